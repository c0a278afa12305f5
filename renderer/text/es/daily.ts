import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const daily: Catalogue['daily'] = {
  rule: 'Igual para todos. Cuenta tu primer intento (en el nivel, el mejor).',
  lateRule: 'Puedes jugar los retos de días pasados, pero no suman a la racha.',
  backToToday: 'Volver a hoy',
  play: 'Jugar',
  tryAgain: 'Repetir',
  tryAgainHelp: 'Otro intento cuenta como «con ayuda» y no cambia el resultado del día.',
  notPlayed: 'Sin jugar',
  unfinished: 'A medias',
  late: 'Fuera de fecha',
  laterBest: (score) => `Mejor intento extra: ${format.number(score)}`,
  currentStreak: 'Racha actual',
  longestStreak: 'Mejor racha',
  days: (count) => format.plural(count, { one: '# día', other: '# días' }),
  startStreak: 'Juega un reto de hoy para empezar una racha.',
  keepStreak: 'Juega un reto de hoy para mantener la racha.',
  streakSafe: 'Racha a salvo. Nuevos retos a medianoche.',
  previousMonth: 'Mes anterior',
  nextMonth: 'Mes siguiente',
  spoilsTry: 'Ya has visto este tablero, así que otro intento contará como «con ayuda».',
  assistQuestion: '¿Usar ayuda en el reto diario?',
  assistHelp: 'Este es el intento que cuenta. Si usas ayuda, queda marcado y no vale como récord.',
  todaysBoard: 'Este es el tablero de hoy',
  todaysBoardHelp: 'Si miras ahora, tu intento de hoy contará como «con ayuda».',
}
