import type { Catalogue } from '../en/index.ts'

export const duelBoard: Catalogue['duelBoard'] = {
  sight: 'Próximas gemas',
  column: (column, gems) => `Columna ${column}: ${gems.join(', ') || 'no queda ninguna'}`,
  howToRead:
    'Pulsa Arriba en la fila superior para oír, en orden, las próximas gemas de la columna.',
  place: (swap, swaps) => `Tras el cambio ${swap} de ${swaps}.`,
  readKey: 'Duelo: oír las próximas gemas, desde la fila superior',
}
