import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const results: Catalogue['results'] = {
  title: 'Resultados',
  sessionBest: 'Récord de sesión',
  allTimeBest: 'Récord absoluto',
  largestCombo: 'Mayor combo',
  largestGroup: 'Mayor grupo',
  newRecord: '¡Nuevo récord absoluto!',
  newSessionRecord: '¡Tu mejor partida de la sesión!',
  assistedBy: (reasons) => `Con ayuda (${format.list(reasons)}): se guarda, pero sin récord.`,
  assists: {
    gentle: 'Tranquilo',
    'show-me': 'Enséñame',
    undo: 'deshacer',
    hint: 'pista',
    seen: 'tablero ya visto',
  },
  notStored: 'Estos puntos aún no se han guardado. Gemfall sigue probando mientras esté abierto.',
  rival: (name, score) =>
    `${name} hizo ${format.plural(score, { one: '# punto', other: '# puntos' })}.`,
  bestMove: 'Mejor jugada',
  replayBestMove: (move, points) =>
    `Repetir la mejor jugada: la ${format.number(move)}, que sumó ${format.number(points)}`,
  won: (name) => `¡Has ganado a ${name}!`,
  lost: (name) => `Esta vez gana ${name}.`,
  drawn: '¡Empate!',
  playAgain: 'Otra partida',
  sameDeal: 'Mismo tablero',
  share: 'Compartir',
  more: 'Más',
  lesson: (title) => `Lección: ${title}`,
  tipFor: (name) => `Un consejo para ${name}`,
  thinking: 'Mirando tus jugadas…',
  noAdvice: 'Esta vez no hay consejo.',
  notRecorded: 'No has movido nada, así que no se guarda.',
}
