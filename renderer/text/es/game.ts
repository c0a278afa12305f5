import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# punto', other: '# puntos' })
const tiles = (count: number): string => format.plural(count, { one: '# gema', other: '# gemas' })

export const game: Catalogue['game'] = {
  time: 'Tiempo',
  combo: 'Combo',
  tilesLeft: 'Gemas',
  par: 'Par',
  daily: 'Reto diario',
  pause: 'Pausa',
  paused: 'En pausa',
  resume: 'Continuar',
  saveAndLeave: 'Guardar y salir',
  restart: 'Reiniciar',
  endGame: 'Terminar',
  hint: 'Pista',
  undo: 'Deshacer',
  redo: 'Rehacer',
  showMe: 'Enséñame',
  thinking: 'Pensando…',
  enginePlays: 'Mira cómo juega.',
  engineScored: (score) => `El ordenador hizo ${format.number(score)}.`,
  backToGame: 'Me toca',
  keepPlaying: 'Seguir jugando',
  restartQuestion: '¿Empezar de nuevo?',
  restartHelp: 'Perderás esta partida.',
  restartDailyHelp: 'Este intento cuenta igual para el día, con los puntos que llevas.',
  endQuestion: '¿Terminar aquí?',
  endHelp: 'Te quedas con tus puntos.',
  noHint: 'Ahora no hay pistas.',
  lead: (lead) =>
    lead === 0 ? 'Empate con tu récord' : `${format.signed(lead)} frente a tu récord`,
  goalsOf: (name, met) =>
    met ? `Objetivos cumplidos por ${name}` : `Objetivos sin cumplir por ${name}`,
  leadOver: (lead, name) =>
    lead === 0 ? `Empate con ${name}` : `${format.signed(lead)} frente a ${name}`,
  group: (size, worth) => `${tiles(size)} · +${format.number(worth)}`,
  newColour: (colour) => `Nueva gema: ${colour}`,
  reshuffle: 'Sin jugadas: ¡mezclo!',
  timeUp: '¡Tiempo!',
  cleared: '¡Tablero vacío!',
  noGroups: 'No quedan grupos',
  anyKey: 'Haz clic o pulsa una tecla para empezar',
  anyButton: 'Pulsa un botón para empezar',
  eachColour: 'Gemas de cada color',
  colourCount: (colour, count) => `${colour}: ${format.number(count)}`,
  loneTile: (colour) => `Solo queda una gema de color ${colour}: ya no puedes vaciar el tablero.`,
  leavesOne: 'deja una sola de su color',
  undoLastMove: 'Deshacer la última jugada',
  chainOver: 'terminada',
  lastMove: '¡Última jugada!',
  practice: 'Práctica',
  practiceOver: (score) => `Has llegado a ${points(score)}. Solo era para practicar.`,
  backToReview: 'Volver al análisis',
}

export const tips: Catalogue['tips'] = {
  line: '¡Un rayo! Combínalo para eliminar toda una fila o columna.',
  bomb: '¡Una bomba! Combínala para eliminar todo alrededor.',
  wild: '¡Un comodín! Combínalo para eliminar todas las gemas de ese color.',
  wildNeeds:
    'El comodín tiene que combinar: alinéalo con dos gemas de un color o cámbialo por otra especial.',
}

export const speech: Catalogue['speech'] = {
  chain: (gained, combo, score) =>
    `${points(gained)}${combo > 1 ? `, combo ${format.number(combo)}` : ''}. Total: ${format.number(score)}.`,
  pick: (size, gained, score) =>
    `${tiles(size)}, ${points(gained)}. Total: ${format.number(score)}.`,
  made: (cell) => `Has creado ${cell}.`,
  group: (size, worth) => `Grupo de ${format.number(size)}, ${points(worth)}.`,
  selected: (cell) => `${cell} seleccionada.`,
  deselected: 'Selección anulada.',
  swapped: 'Cambio hecho.',
  noMatch: 'No combina.',
  noGroup: 'Aquí no hay grupo.',
  undone: (score) => `Jugada deshecha. Total: ${format.number(score)}.`,
  secondsLeft: (seconds) =>
    format.plural(seconds, { one: 'Queda # segundo.', other: 'Quedan # segundos.' }),
  hintSwap: (from, to) => `Pista: cambia ${from} por ${to}.`,
  hintOneWay: (from, to) => `Pista: mueve ${from} a ${to}.`,
  hintPick: (cell) => `Pista: elige ${cell}.`,
  movesLeft: (moves) =>
    format.plural(moves, { one: 'Queda # jugada.', other: 'Quedan # jugadas.' }),
}
