import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# point', other: '# points' })

export const duelReview: Catalogue['duelReview'] = {
  lead: 'L’avance',
  unnamed: { 0: 'Premier camp', 1: 'Second camp' },
  upTo: (lead) => `jusqu’à ${lead}`,
  ledBy: (name, count) => `${name} a eu jusqu’à ${points(count)} d’avance.`,
  neverLed: (name) => `${name} n’a jamais mené.`,
  turningPoint: 'Tournant',
  turnedAt: (swap) => `Le tournant est arrivé au coup ${format.number(swap)}.`,
  turned: {
    'took-lead': (name, count) => `${name} a pris la tête avec ${points(count)}.`,
    'pulled-away': (name, count) => `${name} a creusé l’écart avec ${points(count)}.`,
    'caught-up': (name, count) => `${name} a rattrapé ${points(count)}.`,
  },
}
