import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const common: Catalogue['common'] = {
  back: 'Voltar',
  cancel: 'Cancelar',
  close: 'Fechar',
  ok: 'OK',
  menu: 'Menu',
  mute: 'Silenciar',
  fullscreen: 'Tela cheia',
  score: 'Pontos',
  best: 'Recorde',
  anonymous: 'Visitante',
  assisted: 'Com ajuda',
  watch: 'Assistir',
  review: 'Análise',
  copied: 'Copiado.',
}

const how = {
  pointer: 'Arraste ou clique nas duas.',
  keys: 'Escolha com Espaço e aperte uma seta.',
  pad: 'Escolha com A e empurre.',
}

export const modes: Catalogue['modes'] = {
  gemmatch: {
    title: 'Gem Match',
    rule: 'Troque à vontade, combinando ou não.',
    tip: 'Troque joias vizinhas, até na diagonal, para alinhar três. Toda troca vale.',
    about:
      'Troque uma joia com qualquer das oito vizinhas. A troca vale mesmo sem combinar, e assim você prepara grandes cadeias. Três cores novas entram ao longo dos dois minutos.',
  },
  blitz: {
    title: 'Blitz',
    rule: 'Match-3 contra o relógio.',
    untimedRule: 'Match-3 sem relógio.',
    tip: 'Troque duas joias vizinhas para alinhar três ou mais.',
    how,
    about:
      'Troque joias na horizontal ou na vertical para alinhar três ou mais. Você tem um minuto. Continue enquanto elas caem: cada onda de uma cadeia vale mais.',
  },
  collapse: {
    title: 'Collapse',
    rule: 'Grupos grandes valem muito mais.',
    tip: `Escolha um grupo de duas ou mais. Os grandes valem muito mais; limpar tudo, ${format.number(1000)}.`,
    about: `Escolha um grupo de duas ou mais joias que se toquem. Um grupo de n vale (n\u00a0−\u00a02)², e o tabuleiro limpo, mais ${format.number(1000)}. Não há relógio: tente superar o par.`,
  },
  classic: {
    title: 'Clássico',
    rule: 'Sem relógio. Não fique sem jogadas.',
    tip: 'Alinhe três ou mais. A partida acaba quando não há jogada, então pense com calma.',
    how,
    about:
      'Troque como no Blitz, sem relógio, enquanto houver jogada. Os pontos enchem uma barra, e cada barra cheia é uma etapa que os multiplica. As últimas etapas deixam menos jogadas.',
  },
  zen: {
    title: 'Zen',
    rule: 'Sem relógio e sem fim. Só joias.',
    tip: 'Alinhe três ou mais. Sempre há uma jogada, e a partida espera por você.',
    how,
    about:
      'Troque como no Blitz, sem relógio e sem fim. Sempre há uma jogada. Cada etapa traz outra paisagem e outra música, e nada é avaliado.',
  },
  duel: {
    title: 'Duelo',
    rule: 'Dois lados, um tabuleiro.',
    tip: 'As joias pequenas vão cair. Na sua vez, troque as grandes.',
    how,
    about:
      'Dois lados se revezam no mesmo tabuleiro. Cada coluna mostra as joias que vão cair nela, então não há sorte numa jogada, e cada jogada é também o que você deixa para trás. Enfrente oito robôs ou outra pessoa.',
  },
}

export const board: Catalogue['board'] = {
  name: 'Tabuleiro',
  empty: 'vazia',
  colours: {
    1: 'rubi',
    2: 'safira',
    3: 'esmeralda',
    4: 'topázio',
    5: 'ametista',
    6: 'âmbar',
    7: 'pérola',
  },
  specials: { line: 'raio', bomb: 'bomba', wild: 'curinga' },
}

export const menu: Catalogue['menu'] = {
  newGame: 'Nova partida',
  continue: 'Continuar',
  options: 'Opções',
  best: (score) => `Recorde ${format.number(score)}`,
  noBest: 'Sem recorde',
  daily: 'Desafio diário',
  scores: 'Recordes',
  history: 'Histórico',
  statistics: 'Estatísticas',
  open: 'Abrir',
  settings: 'Ajustes',
  about: 'Sobre',
  exit: 'Sair',
  whatNext: 'O que vem agora',
  streak: (days) => `${days} de sequência`,
  startStreak: 'Comece uma sequência',
  keepStreak: (days) => `${days} de sequência: continue`,
  dailiesPlayed: (played, count) => `Hoje: ${played} de ${count}`,
  nextMedal: (target) => `Meta: ${target}`,
  saved: (score) => `Salva com ${format.number(score)}`,
  changePlayer: 'Trocar de jogador',
  whoIsPlaying: 'Quem vai jogar?',
  name: 'Nome',
  nameHelp: 'Aparece ao lado dos seus pontos e não sai deste computador. Pode ficar em branco.',
  nameTooLong: (limit) => `Longo demais: no máximo ${format.number(limit)} caracteres.`,
  goodbye: (name) => `Até logo, ${name}!`,
  unfinished: 'Há uma partida em andamento',
  unfinishedHelp: (score) =>
    `Você tem ${format.plural(score, { one: '# ponto', other: '# pontos' })} nela. Uma nova partida vai substituí-la.`,
}
