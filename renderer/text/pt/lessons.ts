import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const lessons: Catalogue['lessons'] = {
  title: 'Lições',
  intro:
    'Poucas jogadas em cada uma, sobre o que decide seus pontos. Nada é contado: experimente à vontade.',
  place: (place, count) => `Lição ${place} de ${count}`,
  progress: (done, count) => `${done} de ${count} feitas`,
  done: 'Feita',
  offer: 'Aprenda a pontuar',
  offerAfterGame: 'Pontue mais com uma lição curta:',
  decline: 'Não oferecer mais lições',
  declined: 'As lições continuam no rodapé do menu.',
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
    keys: 'Escolha uma joia com Espaço e empurre-a com as setas.',
    diagonalKeys: (keys) => `Escolha uma joia com Espaço e empurre-a na diagonal com ${keys}.`,
    pad: 'Escolha uma joia com A e empurre-a com o direcional ou o analógico.',
  },
  each: {
    diagonal: {
      title: 'Diagonais',
      steps: ['Alinhe três rubis. É preciso uma troca na diagonal.'],
      missed: 'Há dois rubis lado a lado. Um terceiro toca o fim da fileira por um canto.',
      moral: 'Em Gem Match cada joia tem oito vizinhas: o dobro das trocas de costume.',
    },
    line: {
      title: 'O raio',
      steps: [
        'Alinhe quatro safiras para criar um raio.',
        'Agora combine o raio com mais duas safiras.',
      ],
      missed: 'Primeiro quatro em fila para criar o raio, depois uma combinação que o inclua.',
      moral: 'Um raio elimina a linha ou coluna da sua combinação. Procure quatro antes de três.',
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
      moral: 'Um curinga elimina todas as joias da cor com que combina. Escolha a mais numerosa.',
    },
    pair: {
      title: 'Um par',
      steps: ['Troque o raio com a bomba. Eles não precisam combinar.'],
      missed: 'As duas joias especiais do meio podem ser trocadas, seja qual for a cor.',
      moral:
        'Duas especiais explodem juntas e eliminam muito mais. Guarde uma até ela ter uma vizinha.',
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
        'Nunca espere o tabuleiro. No jogo você tem meio segundo: ache a próxima jogada antes de fazer esta.',
    },
    colour: {
      title: 'Guardar uma cor',
      steps: [
        'Elimine as outras cores até os doze rubis se tocarem. Então pegue todos de uma vez.',
      ],
      missed: 'Os doze já não podem sair juntos. Deixe os rubis até formarem um só grupo.',
      moral:
        'Três grupos de quatro valem 12; um de doze, 100. Escolha a cor mais comum e deixe-a para o fim.',
    },
    duel: {
      title: 'Olhe adiante',
      steps: [
        'Sua última troca, e você está atrás. As joias pequenas vão cair. Qual troca marcada vence?',
      ],
      missed:
        'Essas joias caíram sem combinar. Olhe acima de cada troca: onde esperam três da mesma cor?',
      moral:
        'Os três rubis caíram em linha e também combinaram. No duelo você sempre vê o que vai cair.',
      sequels: [
        {
          steps: ['Agora o rival tem a última troca. Tente a maior combinação: cinco rubis em L.'],
          missed: 'Essa era menor. Um rubi pode completar uma linha e uma coluna de uma vez.',
          moral: 'Você fez 50, mas deixou uma bomba. O rival a detonou e fez 150.',
        },
        {
          steps: ['O mesmo tabuleiro. Ache uma combinação pequena que deixe pouco, e vença.'],
          missed:
            'Você deixou uma combinação maior que a sua. Pegue três rubis de modo que os outros fiquem separados.',
          moral: 'Você fez 30 e deixou só 30. Antes de trocar, veja o que deixa para trás.',
        },
        {
          steps: [
            'Quase todo turno tem duas trocas. Agora a bomba é sua: crie-a.',
            'Detone-a antes do rival.',
          ],
          missed:
            'Assim você não alcança. Forme o L de cinco rubis e combine a bomba com mais dois.',
          moral: 'Que a primeira troca prepare a segunda, e que a segunda deixe pouco.',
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
    'Troque uma joia com uma das oito vizinhas para alinhar três ou mais. A troca vale mesmo sem combinar.',
  swapToMatch:
    'Troque duas joias lado a lado para alinhar três ou mais. Se nada combinar, elas voltam.',
  points: (points, most) =>
    `Cada joia vale ${points} × o combo, que sobe a cada onda de uma cadeia, até ×${most}.`,
  carry: 'Troque enquanto as joias caem, e sua jogada mantém a cadeia.',
  wait: 'Só se troca com o tabuleiro parado: cada cadeia começa em ×1.',
  timed: (time) => `A partida acaba quando o relógio, que começa em ${time}, zera.`,
  limited: (moves) => `A partida acaba após ${moves} trocas.`,
  untimed: 'Não há relógio: a partida segue até você encerrá-la.',
  finale: 'Então as especiais que sobraram explodem.',
  colours: (first, last) => `Novas cores entram durante o jogo, de ${first} até ${last}.`,
  pair: 'Duas especiais sempre podem ser trocadas entre si, com uma explosão bem maior.',
  noSpecials: 'Esta partida não cria joias especiais.',
  pick: 'Escolha um grupo de duas ou mais da mesma cor, lado a lado. As de cima caem, e não vêm novas.',
  groupPoints:
    'Um grupo de n vale (n\u00a0−\u00a02)². Então guarde uma cor e pegue tudo de uma vez.',
  columnsClose: 'Quando uma coluna se esvazia, as da direita deslizam.',
  columnsStay: 'Uma coluna vazia fica como um vão que nenhum grupo cruza.',
  lastGroup: (bonus) =>
    `A partida acaba quando não há mais grupos. O tabuleiro limpo soma ${format.number(bonus)}.`,
  clearable: 'Este tabuleiro pode ser limpo.',
  maybeClearable: 'Talvez este não possa ser limpo.',
}
