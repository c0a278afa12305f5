import { format } from './format.ts'

export const rush = {
  camps: {
    shore: 'The shore',
    forest: 'The forest',
    ruins: 'The old ruins',
    glacier: 'The glacier',
    peaks: 'The peaks',
    aurora: 'Northern lights',
    stars: 'The stars',
  },
  newBest: 'A new best!',
  level: 'One more for a new best!',
  toBest: (count: number): string => `${format.number(count)} to reach your best`,
  inARow: (count: number): string => `${format.number(count)} in a row`,
  /** It follows the number, which stands by itself. */
  solved: (count: number): string =>
    format.plural(count, { one: 'puzzle solved', other: 'puzzles solved' }),
  tryMissed: 'Retry missed',
}
