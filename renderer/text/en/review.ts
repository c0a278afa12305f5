import type { Grade } from 'gemfall-core/internal/engine'
import { format } from './format.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# point', other: '# points' })

const grades: Record<Grade, string> = {
  best: 'Best found',
  good: 'Good',
  'set-up': 'Set-up',
  weak: 'Weak',
  miss: 'Miss',
}

export const review = {
  working: 'The engine is going through the game…',
  failed: 'The engine could not finish this review.',
  noMoves: 'This game has no moves to review.',
  accuracy: 'Accuracy',
  pace: 'Moves a minute',
  waiting: 'Waiting',
  ofPar: 'Of par',
  moves: 'Moves',
  moveOf: (move: number, moves: number): string =>
    `Move ${format.number(move)} of ${format.number(moves)}`,
  move: (move: number): string => `Move ${format.number(move)}`,
  grades,
  /** Follows a number of moves, with which some languages make it agree. */
  counted: (grade: Grade, _count: number): string => grades[grade],
  /** Only where the search was complete. */
  proved: 'Best',
  nextOfGrade: 'Go to the next such move',
  played: 'Played',
  showOnBoard: 'Show it on the board',
  swap: (from: string, to: string): string => `${from} with ${to}`,
  setUp: (first: string, second: string): string => `${first}, then ${second}`,
  pick: (cell: string, size: number): string =>
    `${format.plural(size, { one: '# tile', other: '# tiles' })} at ${cell}`,
  makes: (specials: readonly string[]): string => `Makes ${format.list(specials)}`,
  specials: { line: 'a line', bomb: 'a bomb', wild: 'a wild' },
  missed: (specials: readonly string[]): string => `Missed ${format.list(specials)}`,
  better: (move: string): string => `Better: ${move}`,
  gameOf: (moves: number): string => `Watch all ${format.number(moves)} moves`,
  midChain: 'Mid-chain',
  worth: 'Worth',
  leadsTo: 'Leads to',
  noneBetter: 'The engine found nothing better.',
  noneExists: 'No move is better.',
  wasSetUp: 'It prepared the match that followed.',
  lost: (count: number): string => `${points(count)} missed`,
  misses: 'Costliest misses',
  noMisses: 'No misses: the engine found no better move in the whole game.',
  tryIt: 'Try it',
  playFromHere: 'Play from here',
  watchFromHere: 'Watch from here',
  clearing: {
    cleared: 'The board was cleared.',
    'still-open': 'The board could still have been cleared.',
    never: 'The engine finds no way to clear this board.',
  },
  clearingLost: (move: number): string =>
    `After move ${format.number(move)} the engine finds no way to clear the board.`,
  aboutSwaps:
    'A swap’s worth is what the gems in sight would score, with an allowance for specials. The luck of the refill never counts.',
  aboutPicks: 'A move leads to the highest final score that the engine finds after it.',
}
