import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const options: Catalogue['options'] = {
  amounts: {
    cols: 'Spalten',
    rows: 'Reihen',
    colours: 'Farben',
    seconds: 'Sekunden',
    moves: 'Züge',
  },
  limit: 'Was das Spiel beendet',
  limits: { seconds: 'Uhr', moves: 'Zuglimit' },
  switches: {
    specials: 'Spezialsteine',
    closeColumns: 'Leere Spalten schließen',
    clearable: 'Lösbare Bretter',
  },
  off: { specials: 'ohne Spezialsteine', closeColumns: 'mit Lücken', clearable: 'Zufallsbrett' },
  untimed: 'Ohne Uhr',
  presets: 'Vorlagen',
  colourCount: (count) => format.plural(count, { one: '#\u00a0Farbe', other: '#\u00a0Farben' }),
  moveCount: (count) => format.plural(count, { one: '#\u00a0Zug', other: '#\u00a0Züge' }),
  range: (min, max) =>
    `Gib eine ganze Zahl von ${format.number(min)} bis ${format.number(max)} ein.`,
  ownTable: 'Jede Kombination hat eigene Rekorde.',
  reset: 'Standard',
  play: 'Spielen',
}
