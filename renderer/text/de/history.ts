import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const history: Catalogue['history'] = {
  allModes: 'Alle',
  levels: 'Level',
  today: 'Heute',
  yesterday: 'Gestern',
  empty: 'Noch keine Spiele. Spiel eins zu Ende, dann kannst du es hier ansehen und analysieren.',
  boardFile: 'Brett aus Datei',
  accuracy: (percent) => `${format.percent(percent)} Präzision`,
  reviewGame: (score) =>
    `Spiel mit ${format.plural(score, { one: '# Punkt', other: '# Punkten' })} analysieren`,
  deleteGame: (score) =>
    `Spiel mit ${format.plural(score, { one: '# Punkt', other: '# Punkten' })} löschen`,
  month: 'Zum Monat',
  newer: 'Neuere Spiele',
  older: 'Ältere Spiele',
  range: (first, last, total) =>
    `${format.number(first)}–${format.number(last)} von ${format.number(total)}`,
}
