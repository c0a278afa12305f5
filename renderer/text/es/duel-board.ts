import type { Catalogue } from '../en/index.ts'

export const duelBoard: Catalogue['duelBoard'] = {
  sight: 'Próximas gemas',
  column: (column, gems) => `Columna ${column}: ${gems.join(', ') || 'no queda ninguna'}`,
  howToRead:
    'Arriba, desde la fila superior, lee las próximas gemas de una columna, empezando por la siguiente.',
  place: (swap, swaps) => `Tras el cambio ${swap} de ${swaps}.`,
  readKey: 'Duelo: oír las próximas gemas, desde la fila superior',
}
