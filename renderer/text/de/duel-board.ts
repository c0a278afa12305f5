import type { Catalogue } from '../en/index.ts'

export const duelBoard: Catalogue['duelBoard'] = {
  sight: 'Kommende Steine',
  column: (column, gems) => `Spalte ${column}: ${gems.join(', ') || 'keine mehr'}`,
  howToRead:
    'Nach oben in der obersten Reihe liest die kommenden Steine einer Spalte vor, den nächsten zuerst.',
  place: (swap, swaps) => `Nach Zug ${swap} von ${swaps}.`,
  readKey: 'Duell: kommende Steine hören, in der obersten Reihe',
}
