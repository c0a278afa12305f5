import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const lessons: Catalogue['lessons'] = {
  title: 'Lições',
  intro: 'Aprenda a fazer muitos pontos em poucas jogadas. É só treino: experimente à vontade.',
  place: (place, count) => `Lição ${place} de ${count}`,
  progress: (done, count) => `${done} de ${count} feitas`,
  done: 'Feita',
  decline: 'Não sugerir mais lições',
  declined: 'As lições ficam aqui, para quando você quiser.',
  skip: 'Pular',
  next: 'Próxima lição',
  again: 'Tentar de novo',
  fullSpeed: 'Em velocidade real',
  slowly: 'Em câmera lenta',
  play: (mode) => `Jogar ${mode}`,
  passed: 'É isso!',
  missed: 'Quase',
  held: 'As joias esperam por você',
  tooLate: 'As joias pousaram antes e a cadeia acabou. Ache suas jogadas antes de começar.',
  ways: {
    pointer: 'Arraste uma joia até a vizinha, ou clique nas duas.',
    keys: 'Escolha uma joia com Enter e empurre com as setas.',
    diagonalKeys: (keys) => `Escolha uma joia com Enter e empurre na diagonal com ${keys}.`,
    pad: 'Escolha uma joia com A e empurre com o direcional ou o analógico.',
  },
  taste: {
    title: 'Suas primeiras trocas',
    steps: [
      'Siga a mão: alinhe três iguais.',
      'Boa! Quatro em fila criam algo especial.',
      'Um raio! Combine-o e veja…',
    ],
    forgiven: 'Essa também vale! Mas siga a mão para fazer quatro.',
    cheer: 'Você conseguiu!',
    moral:
      'Uma troca, e uma combinação atrás da outra: isso é uma cadeia. Agora vá buscar suas estrelas.',
    onward: 'Ir para a fase 1',
  },
  each: {
    diagonal: {
      title: 'Diagonais',
      steps: ['Alinhe três rubis. Você vai ter que usar a diagonal.'],
      missed: 'Ache os dois rubis lado a lado. Traga um terceiro pela diagonal.',
      moral: 'No Gem Match também vale trocar na diagonal. É o dobro de opções!',
    },
    line: {
      title: 'O raio',
      steps: [
        'Alinhe quatro safiras para criar um raio.',
        'Agora combine o raio com mais duas safiras.',
      ],
      missed: 'Primeiro alinhe quatro para criar o raio. Depois use o raio numa combinação.',
      moral:
        'Na horizontal, o raio elimina a linha; na vertical, a coluna. Procure quatro primeiro!',
    },
    bomb: {
      title: 'A bomba',
      steps: [
        'Forme um L de cinco rubis e ganhe uma bomba.',
        'Agora combine a bomba com mais dois rubis.',
      ],
      missed: 'Um rubi pode completar uma linha e uma coluna de uma vez. Depois, combine a bomba.',
      moral: 'Uma bomba elimina tudo ao redor da combinação. Ela surge de um L, um T ou uma cruz.',
    },
    wild: {
      title: 'O curinga',
      steps: [
        'Alinhe cinco esmeraldas para criar um curinga.',
        'O curinga vale qualquer cor. Faça uma troca que o deixe em um trio.',
      ],
      missed:
        'Feche o vão entre os dois pares de esmeraldas. Depois alinhe o curinga com duas joias iguais.',
      moral: 'Um curinga elimina todas as joias da cor com que combina. Escolha a que tiver mais!',
    },
    pair: {
      title: 'Um par',
      steps: ['Troque o raio com a bomba. Eles não precisam combinar.'],
      missed: 'As duas joias especiais do meio podem ser trocadas, seja qual for a cor.',
      moral:
        'Duas especiais explodem juntas e eliminam muito mais. Guarde uma até ter outra do lado.',
    },
    chain: {
      title: 'Manter a cadeia',
      steps: [
        'Há quatro jogadas prontas. Faça uma, e a próxima enquanto as joias ainda caem.',
        'As joias estão caindo: combine agora e vale ×2.',
        'De novo, para ×3.',
        'Mais uma, para ×4.',
      ],
      missed: 'Não sobrou jogada para manter a cadeia. Vá de um lado do tabuleiro ao outro.',
      moral:
        'Não espere as joias pousarem! No jogo você tem cerca de meio segundo: ache logo a próxima jogada.',
    },
    colour: {
      title: 'Guardar uma cor',
      steps: [
        'Elimine as outras cores até os doze rubis se tocarem. Então pegue todos de uma vez.',
      ],
      missed: 'Agora não dá para pegar os doze de uma vez. Espere todos se tocarem.',
      moral:
        'Três grupos de quatro valem 12, mas um de doze vale 100! Deixe a cor mais comum para o fim.',
    },
    duel: {
      title: 'Olhe adiante',
      steps: [
        'Sua última troca, e você está atrás. As joias pequenas vão cair. Qual troca marcada vence?',
      ],
      missed: 'Essas joias caíram sem combinar. Procure três da mesma cor acima de cada troca.',
      moral:
        'Os três rubis caíram em linha e também combinaram. No duelo você sempre vê o que vai cair.',
      sequels: [
        {
          steps: ['Agora o rival tem a última troca. Tente a maior combinação: cinco rubis em L.'],
          missed: 'Essa era menor. Um rubi pode completar uma linha e uma coluna de uma vez.',
          moral: 'Você fez 50, mas deixou uma bomba. O rival detonou e fez 150.',
        },
        {
          steps: ['O mesmo tabuleiro. Ache uma combinação pequena que deixe pouco, e vença.'],
          missed:
            'Você deixou uma combinação maior que a sua. Combine três rubis e deixe os outros separados.',
          moral: 'Você fez 30 e deixou só 30. Antes de trocar, veja o que deixa para trás.',
        },
        {
          steps: [
            'Quase todo turno tem duas trocas. Agora faça você a bomba.',
            'Detone antes do rival.',
          ],
          missed:
            'Assim você não alcança. Forme o L de cinco rubis e combine a bomba com mais dois.',
          moral: 'Use a primeira troca para preparar a segunda. E deixe pouco.',
        },
      ],
    },
  },
  trapped: 'Ai!',
  goOn: 'Continuar',
  you: 'Você',
  otherSide: 'Rival',
  marked: (cells) => `Marcada: ${cells.join(' com ')}.`,
  theirSwap: 'Agora é a vez do rival…',
  reply: (cells) => `O rival troca ${cells.join(' com ')}.`,
  yours: 'Do seu jeito',
  untaught: {
    chain: 'Esperando a cada vez',
    colour: 'O maior grupo primeiro',
  },
}

export const rules: Catalogue['rules'] = {
  title: 'Regras',
  of: (mode) => `Regras de ${mode}`,
  swapFreely:
    'Troque uma joia com uma das oito vizinhas para alinhar três ou mais. Ela fica lá mesmo sem combinar.',
  swapToMatch:
    'Troque duas joias lado a lado para alinhar três ou mais. Se nada combinar, elas voltam.',
  points: (points, most) =>
    `Cada joia vale ${points} × o combo, que sobe se as joias combinam ao cair, até ×${most}.`,
  carry: 'Combine enquanto as joias caem para manter a cadeia.',
  wait: 'As trocas esperam tudo cair: cada cadeia começa em ×1.',
  timed: (time) => `Você tem ${time} no relógio.`,
  limited: (moves) => `A partida acaba após ${moves} trocas.`,
  untimed: 'Não há relógio: a partida segue até você parar.',
  finale: 'No fim, as especiais que sobraram explodem.',
  colours: (first, last) => `Novas cores entram durante o jogo, de ${first} até ${last}.`,
  pair: 'Troque duas especiais quaisquer entre si, e a explosão é bem maior.',
  noSpecials: 'Esta partida não cria joias especiais.',
  pick: 'Escolha duas ou mais joias da mesma cor, lado a lado. As de cima caem, e não vêm novas.',
  groupPoints: 'Guarde uma cor: 3 joias valem 1 ponto, mas 10 valem 64! É (joias\u00a0−\u00a02)².',
  columnsClose: 'Quando uma coluna se esvazia, as da direita deslizam.',
  columnsStay: 'Uma coluna vazia fica como um vão que nenhum grupo cruza.',
  lastGroup: (bonus) =>
    `A partida acaba quando não há mais grupos. O tabuleiro limpo soma ${format.number(bonus)}.`,
  clearable: 'Dá para limpar este tabuleiro.',
  maybeClearable: 'Talvez não dê para limpar este.',
}
