import { format } from './format.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# point', other: '# points' })

export const duelReview = {
  lead: 'The lead',
  /** For a replay that does not say who played. */
  unnamed: { 0: 'First side', 1: 'Second side' },
  upTo: (lead: string): string => `up to ${lead}`,
  ledBy: (name: string, count: number): string => `${name} led by up to ${points(count)}.`,
  neverLed: (name: string): string => `${name} never led.`,
  turningPoint: 'Turning point',
  turnedAt: (swap: number): string => `The turning point came at swap ${format.number(swap)}.`,
  turned: {
    'took-lead': (name: string, count: number): string =>
      `${name} took the lead with ${points(count)}.`,
    'pulled-away': (name: string, count: number): string =>
      `${name} pulled away with ${points(count)}.`,
    'caught-up': (name: string, count: number): string => `${name} won back ${points(count)}.`,
  },
}
