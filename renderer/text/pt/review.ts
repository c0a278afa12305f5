import type { Grade } from 'gemfall-core/internal/engine'
import type { Catalogue } from '../en/index.ts'
import type { Whose } from '../en/review.ts'
import { format } from './format.ts'
import { moments } from './moments.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# ponto', other: '# pontos' })

export const whoseSwap = (name: Whose): string => (name ? `A troca de ${name}` : 'Sua troca')
const whoseMove = (name: Whose): string => (name ? `A jogada de ${name}` : 'Sua jogada')
const theirs = (name: Whose): string => (name ? `a de ${name}` : 'a sua')

const grades: Record<Grade, string> = {
  best: 'Excelente',
  good: 'Boa',
  'set-up': 'Preparação',
  weak: 'Fraca',
  miss: 'Erro',
  hinted: 'Com dica',
}
const several: Record<Grade, string> = {
  best: 'Excelentes',
  good: 'Boas',
  'set-up': 'Preparações',
  weak: 'Fracas',
  miss: 'Erros',
  hinted: 'Com dica',
}

export const review: Catalogue['review'] = {
  moments,
  yourMove: whoseMove(null),
  working: 'Analisando a partida…',
  failed: 'Não deu para terminar a análise.',
  noMoves: 'Esta partida não tem jogadas para analisar.',
  accuracy: 'Precisão',
  pace: 'Jogadas/min',
  waiting: 'Espera',
  ofPar: 'Do par',
  moves: 'Jogadas',
  moveOf: (move, moves) => `Jogada ${format.number(move)} de ${format.number(moves)}`,
  move: (move) => `Jogada ${format.number(move)}`,
  grades,
  counted: (grade, count) => format.plural(count, { one: grades[grade], other: several[grade] }),
  proved: 'A melhor',
  nextOfGrade: 'Ir para a próxima jogada deste tipo',
  played: 'A sua',
  showOnBoard: 'Mostrar no tabuleiro',
  swap: (from, to) => `${from} com ${to}`,
  onto: (from, to) => `de ${from} para ${to}`,
  setUp: (first, second) => `${first}, depois ${second}`,
  pick: (cell, size) => `${format.plural(size, { one: '# joia', other: '# joias' })} em ${cell}`,
  makes: (specials) => `Cria ${format.list(specials)}`,
  gameOf: (moves) => `Ver as ${format.number(moves)} jogadas`,
  midChain: 'Em plena cadeia',
  specials: { line: 'um raio', bomb: 'uma bomba', wild: 'um curinga' },
  severalSpecials: { line: 'raios', bomb: 'bombas', wild: 'curingas' },
  worth: 'Valor',
  leadsTo: 'Leva a',
  noneBetter: 'O computador não viu nada melhor.',
  noneExists: 'Não há jogada melhor.',
  wasSetUp: 'Preparou a combinação seguinte.',
  beganSetUp: 'Começou a melhor preparação encontrada, mas faltou a segunda troca.',
  lost: (count) => format.plural(count, { one: '# ponto perdido', other: '# pontos perdidos' }),
  misses: 'Maiores erros',
  noMisses: 'Sem erros! O computador não achou nenhuma jogada melhor.',
  tryIt: 'Tentar',
  hideAnswers: 'Ocultar respostas',
  playFromHere: 'Jogar daqui',
  watchFromHere: 'Assistir daqui',
  clearing: {
    cleared: 'O tabuleiro ficou limpo.',
    'still-open': 'Ainda dava para limpar o tabuleiro.',
    never: 'O computador não vê como limpar este tabuleiro.',
  },
  clearingLost: (move) =>
    `Após a jogada ${format.number(move)}, o computador não vê como limpar o tabuleiro.`,
  aboutSwaps:
    'O valor é o que a troca rende com as joias que você vê, mais um extra pelas especiais. Sorte com as joias novas não conta.',
  aboutClassic:
    'O valor é o que a troca rende com as joias que você vê, mais um extra pelas especiais, menos o risco de ficar sem jogadas. Sorte com as joias novas não conta.',
  aboutPicks: '“Leva a” é o melhor total que o computador acha após uma jogada.',
  inSight: (count) => format.plural(count, { one: '# ponto à vista', other: '# pontos à vista' }),
  upset: 'As joias novas atrapalham',
  spends: (specials) => `Gasta ${format.list(specials)}`,
  wasHinted: 'Esta jogada veio após uma dica, então não tem nota.',
  hintedLeftOut: 'Jogadas com dica não contam para a precisão.',
  forfeited: (count) => `Parar antes deixou ${points(count)} no tabuleiro.`,
  sights: { plain: 'Fácil de ver', cascade: 'Oculta numa cadeia', ahead: 'Pede um plano' },
  reasons: (by) => ({
    pair: (specials) => `Ativa ${format.list(specials)} de uma vez.`,
    makes: (specials) => `Cria ${format.list(specials)}.`,
    fires: (specials) => `Ativa ${format.list(specials)}.`,
    keeps: (specials) => `Guarda ${format.list(specials)} para depois.`,
    'more-gems': (count, instead) =>
      instead > 0
        ? `Tira ${format.number(count)} joias de uma vez, e não ${format.number(instead)}.`
        : `Tira ${format.number(count)} joias de uma vez.`,
    cascade: (count) => `Faz uma cadeia de ${format.number(count)}.`,
    joins: (count) => `Junta um grupo de ${format.number(count)}.`,
    'saves-colour': (colour, count, instead) =>
      `Guarda a cor ${colour} para um grupo de ${format.number(count)}; ${theirs(by)} leva a um de ${format.number(instead)}.`,
    'larger-group': (colour, count, instead) =>
      `Leva a um grupo de ${format.number(count)} da cor ${colour}; ${theirs(by)}, a um de ${format.number(instead)}.`,
    strands: (colour) =>
      `${whoseMove(by)} deixa uma joia da cor ${colour} sozinha, e não dá mais para limpar o tabuleiro.`,
    'richer-cascade': 'A cadeia dela rende mais pontos.',
    'side-by-side': 'Deixa duas especiais lado a lado, prontas para a troca.',
    refill: 'Dá às joias novas mais chances de combinar.',
    'leaves-moves': (count, instead) => {
      const left = format.plural(count, {
        one: 'Deixa # jogada à vista',
        other: 'Deixa # jogadas à vista',
      })
      return `${left}; ${theirs(by)} ${instead > 0 ? `deixou ${format.number(instead)}` : 'não deixou nenhuma'}.`
    },
    'ends-game': `${whoseSwap(by)} encerrou a partida.`,
    'no-match': `${whoseSwap(by)} não combinou nada.`,
    spoils: `${whoseSwap(by)} tirou da cadeia mais pontos do que somou.`,
    'adds-nothing': `${whoseSwap(by)} não somou pontos à cadeia.`,
    'pays-later': `${whoseSwap(by)} só pontuou mais adiante na cadeia.`,
    blast: (from, to) => `Mova ${from} para ${to}: o centro da explosão é onde essa joia chega.`,
    special: (from, to) => `Mova ${from} para ${to}: a nova especial aparece onde essa joia chega.`,
    'other-end': `${whoseSwap(by)} foi no outro sentido.`,
    slower: 'Leva menos jogadas.',
    clears: 'Mantém um caminho para limpar o tabuleiro.',
    'lesser-groups': 'Aproveita melhor os grupos menores.',
  }),
  habit: 'Para a próxima vez',
  habitCost: (count) => `custou uns ${points(count)}`,
  habitExample: 'Ir para a jogada em que custou mais',
  advice: (title, how) => `${title}: ${how.charAt(0).toLowerCase()}${how.slice(1)}`,
  forGoal: (goal) => `Procure primeiro trocas que ajudem na meta “${goal}”.`,
  noHabit: {
    flawless: { title: 'Continue assim', how: 'O computador não achou nenhuma jogada melhor.' },
    hinted: { title: 'Confie em você', how: 'Tente algumas jogadas sem dica.' },
  },
  habits: {
    pace: {
      title: 'Jogue mais rápido',
      how: 'Uma combinação boa agora vale mais que uma ótima depois.',
    },
    chains: {
      title: 'Troque enquanto caem',
      how: 'O que você combina durante uma cadeia aproveita o combo.',
    },
    'make-specials': {
      title: 'Crie mais especiais',
      how: 'Procure quatro, cinco, um L ou um T antes de juntar três.',
    },
    'use-specials': {
      title: 'Escolha o momento',
      how: 'Ative uma especial quando ela tirar muitas joias, não antes.',
    },
    pairs: { title: 'Junte as especiais', how: 'Aproxime duas e troque uma com a outra.' },
    cascades: {
      title: 'Veja o que vai cair',
      how: 'Procure, acima da sua troca, joias que vão cair em fila.',
    },
    'larger-matches': {
      title: 'Pegue a combinação maior',
      how: 'Olhe o tabuleiro todo antes de trocar.',
    },
    'set-ups': {
      title: 'Prepare a combinação',
      how: 'Uma troca que não combina pode preparar uma especial.',
    },
    'wasted-swaps': {
      title: 'Aproveite cada troca',
      how: 'Cada uma deve combinar ou preparar a seguinte.',
    },
    'save-colour': {
      title: 'Guarde uma cor',
      how: 'Deixe a mais comum crescer até virar um grupo só.',
    },
    'join-groups': {
      title: 'Junte os grupos',
      how: 'Tire primeiro o que separa dois grupos da mesma cor.',
    },
    'clear-board': {
      title: 'Planeje o final',
      how: 'Deixe um par para cada joia, pois limpar o tabuleiro vale 1.000.',
    },
    goals: {
      title: 'Jogue pelas metas',
      how: 'Escolha trocas que ajudem a meta mais atrasada.',
    },
    'keep-moves': {
      title: 'Guarde jogadas',
      how: 'Escolha trocas que não estraguem suas outras jogadas, ou criem novas.',
    },
    'use-moves': { title: 'Use todas as jogadas', how: 'Uma fase pode virar na última troca.' },
    finish: { title: 'Jogue até o fim', how: 'O que fica no tabuleiro não pontua.' },
  },
  attempt: {
    title: (move) => `Tente a jogada ${format.number(move)}`,
    prompt: 'Encontre uma jogada melhor.',
    clockStopped: 'O relógio está parado.',
    midChain: 'Há uma cadeia em andamento, que continua após a sua troca.',
    begun: 'Ainda não combina. Faça agora a troca que ela prepara.',
    checking: 'Conferindo essa jogada…',
    failed: 'Não deu para conferir essa jogada.',
    right: 'Certo!',
    best: 'É a melhor jogada que a análise encontrou.',
    better: 'É ainda melhor que a jogada da análise!',
    equal: 'É tão boa quanto a melhor encontrada.',
    asGood: 'É quase tão boa quanto a melhor encontrada.',
    wrong: 'Ainda não',
    same: 'Essa é a jogada da partida.',
    reversed: 'São as joias certas, mas importa qual você move. Tente ao contrário.',
    yours: 'Sua tentativa',
    answer: 'A resposta',
    again: 'Tentar de novo',
    showAnswer: 'Ver a resposta',
    next: 'Próximo erro',
    back: 'Voltar à análise',
    misses: (count) => `Essa jogada perde ${points(count)}.`,
  },
  earned: (heading, titles) => `${heading}: ${format.list(titles)}`,
  andMore: (count) => `mais ${format.number(count)}`,
}
