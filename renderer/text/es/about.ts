import type { Catalogue } from '../en/index.ts'

export const about: Catalogue['about'] = {
  intro:
    'Juegos de gemas para volver a ver tus partidas, aprender, competir y compartir. Gemfall funciona sin conexión y no envía nada.',
  version: (version) => `Versión ${version}`,
  gems: 'Las gemas',
  specials: 'Gemas especiales',
  special: {
    line: { title: 'Rayo', text: 'Alinea cuatro. Elimina una fila o una columna.' },
    bomb: {
      title: 'Bomba',
      text: 'Forma una L, T o +. Elimina todo alrededor de su combinación.',
    },
    wild: {
      title: 'Comodín',
      text: 'Alinea cinco. Combina con cualquier color y lo elimina.',
    },
  },
  pairs: 'Intercambia dos especiales',
  pair: {
    'line+line': 'Una fila y una columna',
    'line+bomb': 'Tres filas y tres columnas',
    'line+wild': 'Cada gema de ese color es un rayo',
    'bomb+bomb': 'Una explosión de 5×5',
    'bomb+wild': 'Cada gema de ese color es una bomba',
    'wild+wild': 'Todo el tablero',
  },
}
