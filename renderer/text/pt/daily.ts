import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const daily: Catalogue['daily'] = {
  rule: 'Igual para todos. Vale a primeira tentativa (na fase, a melhor).',
  lateRule: 'Você pode jogar os desafios passados, mas eles não contam para a sequência.',
  backToToday: 'Voltar para hoje',
  play: 'Jogar',
  tryAgain: 'Repetir',
  tryAgainHelp: 'As outras tentativas contam como “com ajuda” e não mudam o resultado do dia.',
  notPlayed: 'Não jogado',
  unfinished: 'Em andamento',
  late: 'Fora do dia',
  laterBest: (score) => `Melhor tentativa extra: ${format.number(score)}`,
  currentStreak: 'Sequência atual',
  longestStreak: 'Maior sequência',
  days: (count) => format.plural(count, { one: '# dia', other: '# dias' }),
  startStreak: 'Jogue um desafio de hoje para começar uma sequência.',
  keepStreak: 'Jogue um desafio de hoje para manter a sequência.',
  streakSafe: 'Sequência garantida. Novos desafios à meia-noite.',
  previousMonth: 'Mês anterior',
  nextMonth: 'Próximo mês',
  spoilsTry: 'Você já viu este tabuleiro, então outra tentativa conta como “com ajuda”.',
  assistQuestion: 'Usar ajuda no desafio diário?',
  assistHelp: 'Esta é a tentativa que vale. Com ajuda, ela fica marcada e não vale recorde.',
  todaysBoard: 'Este é o tabuleiro de hoje',
  todaysBoardHelp: 'Se espiar agora, sua tentativa de hoje conta como “com ajuda”.',
}
