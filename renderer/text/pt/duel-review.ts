import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# ponto', other: '# pontos' })

export const duelReview: Catalogue['duelReview'] = {
  lead: 'A vantagem',
  unnamed: { 0: 'Primeiro lado', 1: 'Segundo lado' },
  upTo: (lead) => `até ${lead}`,
  ledBy: (name, count) => `${name} chegou a liderar por ${points(count)}.`,
  neverLed: (name) => `${name} nunca liderou.`,
  turningPoint: 'Momento decisivo',
  turnedAt: (swap) => `O momento decisivo veio na jogada ${format.number(swap)}.`,
  turned: {
    'took-lead': (name, count) => `${name} passou à frente com ${points(count)}.`,
    'pulled-away': (name, count) => `${name} abriu vantagem com ${points(count)}.`,
    'caught-up': (name, count) => `${name} recuperou ${points(count)}.`,
  },
}
