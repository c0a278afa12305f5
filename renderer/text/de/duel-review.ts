import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# Punkt', other: '# Punkte' })

export const duelReview: Catalogue['duelReview'] = {
  lead: 'Der Vorsprung',
  unnamed: { 0: 'Erste Seite', 1: 'Zweite Seite' },
  upTo: (lead) => `bis ${lead}`,
  ledBy: (name, count) => `${name} lag bis zu ${points(count)} vorn.`,
  neverLed: (name) => `${name} lag nie vorn.`,
  turningPoint: 'Wendepunkt',
  turnedAt: (swap) => `Der Wendepunkt kam mit Zug ${format.number(swap)}.`,
  turned: {
    'took-lead': (name, count) => `${name} holte ${points(count)} und ging in Führung.`,
    'pulled-away': (name, count) => `${name} holte ${points(count)} und zog davon.`,
    'caught-up': (name, count) => `${name} holte ${points(count)} auf.`,
  },
}
