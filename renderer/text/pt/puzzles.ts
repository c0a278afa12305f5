import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const swaps = (count: number): string =>
  format.plural(count, { one: 'uma troca', other: '# trocas' })
const gems = (count: number): string => format.plural(count, { one: '# joia', other: '# joias' })
const SPECIAL = { line: 'um raio', bomb: 'uma bomba', wild: 'um curinga' }

export const puzzles: Catalogue['puzzles'] = {
  title: 'Problemas',
  puzzle: 'Problema',
  yourRating: 'Seu rating',
  ratingOf: (rating) => `Rating ${rating}`,
  invitation: 'Sem relógio nem sorte',
  estimates:
    'O rating de cada problema é uma estimativa: vem da análise de todas as jogadas, não de partidas de pessoas.',
  estimated: 'Estimativa',
  provisional: 'A interrogação some quando o seu rating se estabiliza.',
  solvedCount: (solved, tried) => `${format.number(solved)} de ${format.number(tried)} de primeira`,
  overTime: 'Evolução do rating',
  chartSummary: (tries, first, last) =>
    `De ${first} a ${last} em ${format.plural(tries, { one: '# problema', other: '# problemas' })}.`,
  noChart: 'Resolva um problema para começar a sua curva.',
  play: 'Resolver problemas',
  difficulty: 'Dificuldade',
  difficulties: { easier: 'Fácil', normal: 'Normal', harder: 'Difícil' },
  allSeen: 'Você já tentou todos os problemas deste tipo.',

  goals: {
    clear: 'Esvazie o tabuleiro',
    make: (special, moves) => `Crie ${SPECIAL[special]} em ${swaps(moves)}`,
    pair: (moves) => `Ative um par em ${swaps(moves)}`,
    chain: (waves, moves) => `Faça uma cadeia de ${format.number(waves)} em ${swaps(moves)}`,
  },
  manners: {
    match: 'toda troca precisa combinar',
    free: 'também na diagonal, combinando ou não',
    collapse: 'escolha grupos de duas ou mais',
  },
  advice: {
    clear: 'Não caem joias novas nem surgem especiais. Uma troca precisa de duas joias.',
    endgame: 'As joias caem e as colunas vazias se fecham. Não chegam joias novas.',
    line: 'Quatro em linha criam um raio. Não caem joias novas.',
    bomb: 'Duas fileiras cruzadas em L, T ou + criam uma bomba. Não caem joias novas.',
    wild: 'Cinco em linha criam um curinga. Não caem joias novas.',
    pair: 'Troque duas especiais entre si. Não caem joias novas.',
    chain: 'Uma só troca deve iniciar todas as ondas, uma após a outra. Não caem joias novas.',
  },
  stages: {
    asking: 'Sua vez',
    right: 'Certo!',
    goOn: 'Continue assim.',
    wrong: 'Essa não',
    takenBack: 'A jogada é desfeita.',
    solved: 'Resolvido!',
    firstTry: 'De primeira.',
    withHelp: 'Não foi de primeira, mas você conseguiu.',
    shown: 'Essa era a solução',
    broken: 'O motor não conseguiu analisar este problema.',
  },
  reasons: {
    atBest: 'Dali, até o melhor jogo falha.',
    stranded: (colour, count) =>
      count === 1
        ? `Sobra uma joia isolada (${colour}), sem outra da sua cor.`
        : `Sobram duas joias isoladas (${colour}): são precisas três.`,
    stuck: (count) => `Isso deixa ${gems(count)} e nenhuma jogada.`,
    noWay: (left) => `Dali não se chega ao objetivo em ${swaps(left)}.`,
    notMade: {
      line: 'Era a última troca, e ela não criou nenhum raio.',
      bomb: 'Era a última troca, e ela não criou nenhuma bomba.',
      wild: 'Era a última troca, e ela não criou nenhum curinga.',
    },
    shortChain: (waves, needed) =>
      `A cadeia parou em ${format.number(waves)}, e precisa chegar a ${format.number(needed)}.`,
    notMet: 'Era a última troca, e ela não cumpriu o objetivo.',
  },
  hints: {
    gem: (cell) => `Mova a joia de ${cell}.`,
    colour: (colour) => `Escolha um grupo desta cor: ${colour}.`,
    swap: (from, to) => `Troque ${from} com ${to}.`,
    onto: (from, to) => `Mova ${from} para ${to}.`,
    pick: (cell) => `Escolha o grupo em ${cell}.`,
  },
  showMove: 'Ver jogada',
  solution: 'Solução',
  next: 'Próximo',
  again: 'Repetir',
  atStake: 'Só a primeira tentativa conta. Um erro, uma dica ou a solução valem como falha.',
  unrated: 'Este não muda o seu rating.',
  ratingNow: (rating, change) => `Seu rating é ${rating} (${format.signed(change)}).`,
  shareTitle: 'Compartilhar este problema',
  shareHelp: 'Quem receber digita este código em Abrir, no menu.',

  daily: 'Problema do dia',
  dailyHelp: 'O mesmo para todos. Mantém a sua sequência.',
  states: { passed: 'Resolvido de primeira', solved: 'Resolvido', shown: 'Solução vista' },
  solve: 'Resolver',
  look: 'Rever',

  rush: {
    title: 'Sprint',
    help: 'Três minutos de problemas cada vez mais difíceis. Três erros e acabou.',
    start: 'Começar sprint',
    solved: 'Resolvidos',
    mistakes: (made, most) => `Erros: ${format.number(made)} de ${format.number(most)}`,
    end: 'Encerrar sprint',
    hidden: 'O tabuleiro fica oculto enquanto o relógio está parado.',
    out: 'Três erros',
    ended: 'Sprint encerrado',
    result: (solved) =>
      format.plural(solved, { one: '# problema resolvido', other: '# problemas resolvidos' }),
    record: 'Seu melhor sprint!',
    lookBack: 'Escolha um para repetir sem relógio.',
    kept: 'Seu último sprint fica em Melhores sprints.',
    entry: (place, solved) =>
      `Problema ${format.number(place)}: ${solved ? 'resolvido' : 'errado'}`,
    again: 'Outro sprint',
    table: 'Melhores sprints',
    date: 'Data',
  },

  misses: {
    title: 'Meus erros',
    help: 'Os erros claros das suas partidas voltam como problemas, até você resolvê-los de primeira.',
    none: 'Nenhum ainda. Eles são procurados nas suas partidas, mas nem todas têm algum.',
    due: (count) => format.plural(count, { one: '# pendente', other: '# pendentes' }),
    play: 'Treinar meus erros',
    returns: (date) => `Volta em ${date}`,
    ready: 'Pendente',
    mastered: 'Dominado',
    from: (mode, date, move) => `${mode}, ${date}, jogada ${format.number(move)}`,
    seeGame: 'Ver a partida',
    dismiss: 'Descartar este erro',
    dismissed: 'Erro descartado.',
  },

  themesTitle: 'Pratique um tema',
  strongest: 'Pontos fortes',
  weakest: 'Pontos fracos',
  noStrengths: 'Depois de alguns problemas, seus temas mais fortes e mais fracos aparecem aqui.',
  untried: 'Ainda não tentado',
  themes: {
    cascade: { name: 'Cascata', line: 'As joias que caem combinam por você.' },
    double: { name: 'Dobradinha', line: 'Uma troca combina duas cores de uma vez.' },
    quiet: { name: 'Jogada calma', line: 'A primeira jogada tira pouco ou nada.' },
    apart: {
      name: 'Separar um par',
      line: 'Deixe duas vizinhas: cada uma faz falta em outro lugar.',
    },
    join: { name: 'Unir uma cor', line: 'Junte uma cor espalhada e tire-a inteira.' },
    column: { name: 'Fechar coluna', line: 'Esvazie uma coluna para unir as vizinhas.' },
    diagonal: { name: 'Diagonal', line: 'A troca decisiva passa por um canto.' },
    line: { name: 'Raio', line: 'Alinhe quatro.' },
    bomb: { name: 'Bomba', line: 'Cruze duas fileiras em L, T ou +.' },
    wild: { name: 'Curinga', line: 'Alinhe cinco.' },
    pair: { name: 'Duas especiais', line: 'Aproxime duas especiais e troque-as.' },
    chain: { name: 'Cadeia', line: 'Provoque onda após onda com uma só troca.' },
    order: { name: 'Ordem', line: 'As jogadas certas só funcionam na ordem certa.' },
  },
}
