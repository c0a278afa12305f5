import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const history: Catalogue['history'] = {
  allModes: 'Todos',
  levels: 'Niveles',
  today: 'Hoy',
  yesterday: 'Ayer',
  empty: 'Aún no hay partidas. Termina una y podrás verla o analizarla aquí.',
  boardFile: 'Tablero de un archivo',
  accuracy: (percent) => `${format.percent(percent)} de precisión`,
  reviewGame: (score) =>
    `Analizar la partida de ${format.plural(score, { one: '# punto', other: '# puntos' })}`,
  deleteGame: (score) =>
    `Borrar la partida de ${format.plural(score, { one: '# punto', other: '# puntos' })}`,
  month: 'Ir al mes',
  newer: 'Partidas más recientes',
  older: 'Partidas más antiguas',
  range: (first, last, total) =>
    `${format.number(first)}–${format.number(last)} de ${format.number(total)}`,
}
