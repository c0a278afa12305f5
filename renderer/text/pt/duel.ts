import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const duel: Catalogue['duel'] = {
  swapsEach: (count) =>
    format.plural(count, { one: '# troca para cada', other: '# trocas para cada' }),
  turn: 'Vez',
  yourTurn: 'Sua vez',
  turnOf: (name) => `Vez de ${name}`,
  swapOf: (swap, of) => `Troca ${swap} de ${of}`,
  oneSwap: 'Uma troca',
  lastSwap: 'Última troca',
  swapsLeft: (count) => format.plural(count, { one: 'Resta # troca', other: 'Restam # trocas' }),
  scoreOf: (name) => `Pontos de ${name}`,
  winCount: (count) => format.plural(count, { one: '# vitória', other: '# vitórias' }),
  headStart: (count) => `Vantagem ${format.number(count)}`,
  level: 'Empate',
  youLead: (count) => `Você lidera por ${format.number(count)}`,
  leads: (name, count) => `${name} lidera por ${format.number(count)}`,
  lastTurn: (name) => `O que ${name} jogou`,
  rated: 'Valendo rating',
  unrated: 'Sem rating',
  takeBack: 'Voltar jogada',
  unrateQuestion: 'Continuar sem valer rating?',
  unrateHelp: 'Com ajuda, seu rating não muda. Vencer ainda libera o próximo robô.',
  giveUp: 'Desistir',
  giveUpQuestion: 'Desistir?',
  giveUpHelp: (name) => `Você perde este duelo, e ${name} vence.`,
  givingUpIsRated: 'Isso conta no seu rating.',
  whoGivesUp: 'Quem desiste?',
  whoeverGivesUp: 'Quem desiste perde este duelo.',
  givesUp: (name) => `${name} desiste`,
  stuck: (name) => `${name} não achou uma jogada. Continue para tentar de novo.`,
  practiceOver: 'Foi só um treino.',

  swaps: (name, from, to) => `${name} troca ${from} com ${to}.`,
  scores: (name, count) => `${name} faz ${format.number(count)}.`,
  says: (name, line) => `${name}: “${line}”`,
  takenBack: 'Jogada desfeita.',

  youWin: 'Você venceu!',
  wins: (name) => `${name} venceu!`,
  drawn: 'Empate!',
  byPoints: (count) => format.plural(count, { one: 'por # ponto', other: 'por # pontos' }),
  replayTurningPoint: (story) => `Ver o momento decisivo de novo. ${story}`,
  rating: 'Rating',
  aHeadStart: 'vantagem',
  aTakeBack: 'jogada desfeita',
  runningScore: 'Duelos vencidos',
  opened: 'Novo rival!',
  play: (name) => `Desafiar ${name}`,
  rematch: 'Revanche',

  rules: {
    aim: (each) => `Cada um tem ${each} trocas. Vence quem fizer mais pontos.`,
    turns:
      'Um turno tem duas trocas: a primeira pode preparar a segunda. O primeiro turno e o último têm só uma.',
    sight: (count) => `Cada coluna mostra suas próximas ${count} joias. Só elas caem numa cadeia.`,
    leave: 'Cuidado: seu rival pode pegar o que você deixar.',
    rated:
      'Jogar contra um robô muda seu rating, a não ser com ajuda. Desistir é perder, mas você pode sair e voltar.',
  },
}
