import type { Catalogue } from '../en/index.ts'

export const duelBoard: Catalogue['duelBoard'] = {
  sight: 'Nächste Steine',
  column: (column, gems) => `Spalte ${column}: ${gems.join(', ') || 'keine mehr'}`,
  howToRead:
    'Drück in der obersten Reihe nach oben, dann hörst du die nächsten Steine der Spalte der Reihe nach.',
  place: (swap, swaps) => `Nach Zug ${swap} von ${swaps}.`,
  readKey: 'Duell: nächste Steine hören, in der obersten Reihe',
}
