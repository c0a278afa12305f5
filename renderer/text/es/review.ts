import type { Grade } from 'gemfall-core/internal/engine'
import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const grades: Record<Grade, string> = {
  best: 'Excelente',
  good: 'Buena',
  'set-up': 'Preparación',
  weak: 'Floja',
  miss: 'Error',
}
const several: Record<Grade, string> = {
  best: 'Excelentes',
  good: 'Buenas',
  'set-up': 'Preparaciones',
  weak: 'Flojas',
  miss: 'Errores',
}

export const review: Catalogue['review'] = {
  working: 'El motor está repasando la partida…',
  failed: 'El motor no pudo terminar el análisis.',
  noMoves: 'Esta partida no tiene jugadas que analizar.',
  accuracy: 'Precisión',
  pace: 'Jugadas/min',
  waiting: 'Espera',
  ofPar: 'Del par',
  moves: 'Jugadas',
  moveOf: (move, moves) => `Jugada ${format.number(move)} de ${format.number(moves)}`,
  move: (move) => `Jugada ${format.number(move)}`,
  grades,
  counted: (grade, count) => format.plural(count, { one: grades[grade], other: several[grade] }),
  proved: 'La mejor',
  nextOfGrade: 'Ir a la siguiente jugada de este tipo',
  played: 'Realizada',
  showOnBoard: 'Mostrar en el tablero',
  swap: (from, to) => `${from} por ${to}`,
  setUp: (first, second) => `${first}, luego ${second}`,
  pick: (cell, size) => `${format.plural(size, { one: '# gema', other: '# gemas' })} en ${cell}`,
  makes: (specials) => `Crea ${format.list(specials)}`,
  missed: (specials) => `Perdiste ${format.list(specials)}`,
  better: (move) => `Mejor: ${move}`,
  gameOf: (moves) => `Ver las ${format.number(moves)} jugadas`,
  midChain: 'En plena cadena',
  specials: { line: 'un rayo', bomb: 'una bomba', wild: 'un comodín' },
  worth: 'Valor',
  leadsTo: 'Lleva a',
  noneBetter: 'El motor no encontró nada mejor.',
  noneExists: 'No hay jugada mejor.',
  wasSetUp: 'Preparó la combinación siguiente.',
  lost: (count) => format.plural(count, { one: '# punto perdido', other: '# puntos perdidos' }),
  misses: 'Errores más caros',
  noMisses: 'Sin errores: el motor no encontró ninguna jugada mejor en toda la partida.',
  tryIt: 'Probar',
  playFromHere: 'Jugar desde aquí',
  watchFromHere: 'Ver desde aquí',
  clearing: {
    cleared: 'El tablero quedó vacío.',
    'still-open': 'Aún se podía vaciar el tablero.',
    never: 'El motor no encuentra cómo vaciar este tablero.',
  },
  clearingLost: (move) =>
    `Tras la jugada ${format.number(move)}, el motor ya no encuentra cómo vaciar el tablero.`,
  aboutSwaps:
    'Un cambio vale lo que darían las gemas a la vista, más un extra por las especiales. La suerte de las gemas nuevas nunca cuenta.',
  aboutPicks: 'Una jugada lleva a la mayor puntuación final que el motor encuentra tras ella.',
}
