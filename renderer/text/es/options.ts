import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const options: Catalogue['options'] = {
  amounts: {
    cols: 'Columnas',
    rows: 'Filas',
    colours: 'Colores',
    seconds: 'Segundos',
    moves: 'Jugadas',
  },
  limit: 'Fin de la partida',
  limits: { seconds: 'Reloj', moves: 'Límite de jugadas' },
  switches: {
    specials: 'Gemas especiales',
    closeColumns: 'Cerrar columnas vacías',
    clearable: 'Tableros con solución',
  },
  off: { specials: 'sin especiales', closeColumns: 'con huecos', clearable: 'al azar' },
  untimed: 'Sin reloj',
  presets: 'Predefinidos',
  colourCount: (count) => format.plural(count, { one: '#\u00a0color', other: '#\u00a0colores' }),
  moveCount: (count) => format.plural(count, { one: '#\u00a0jugada', other: '#\u00a0jugadas' }),
  range: (min, max) => `Usa un número entero de ${format.number(min)} a ${format.number(max)}.`,
  ownTable: 'Si cambias las opciones, hay otros récords.',
  reset: 'Restablecer',
  play: 'Jugar',
}
