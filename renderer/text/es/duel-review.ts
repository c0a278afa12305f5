import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# punto', other: '# puntos' })

export const duelReview: Catalogue['duelReview'] = {
  lead: 'La ventaja',
  unnamed: { 0: 'Primer bando', 1: 'Segundo bando' },
  upTo: (lead) => `hasta ${lead}`,
  ledBy: (name, count) => `${name} llegó a ganar por ${points(count)}.`,
  neverLed: (name) => `${name} nunca fue por delante.`,
  turningPoint: 'Momento decisivo',
  turnedAt: (swap) => `El momento decisivo llegó en la jugada ${format.number(swap)}.`,
  turned: {
    'took-lead': (name, count) => `${name} se puso por delante con ${points(count)}.`,
    'pulled-away': (name, count) => `${name} se escapó con ${points(count)}.`,
    'caught-up': (name, count) => `${name} recortó ${points(count)}.`,
  },
}
