import type { Deal } from 'gemfall-core/internal/game'
import type { Rating } from 'gemfall-core/internal/progress'
import type { AttemptEnding, Puzzle, RatedPuzzle } from 'gemfall-core/internal/puzzles'
import { plural } from '../../output.ts'
import type { Results } from '../results.ts'
import { bold } from '../style.ts'
import { arcade } from './arcade.ts'
import type { Kind } from './kind.ts'

const ENDINGS: Readonly<Record<AttemptEnding, string>> = {
  'first-try': 'Solved at the first try!',
  helped: 'Solved, though not at the first try.',
  repeated: 'Solved!',
  shown: 'That was the solution.',
  lost: 'Not solved.',
}

export function describeGoal({ goal, moves }: Partial<Pick<Puzzle, 'goal' | 'moves'>>): string {
  const limit = moves ? ` in ${plural(moves, 'swap')}` : ''
  if (goal?.kind === 'make') return `Make a ${goal.special}${limit}`
  if (goal?.kind === 'pair') return `Set off a pair${limit}`
  return goal?.kind === 'combo' ? `Reach a chain of ${goal.count}${limit}` : 'Empty the board'
}

function advice({ mode, options }: Deal): string[] {
  if (mode === 'collapse') return ['Empty columns close, and no new gems come.']
  return [options.specials ? 'No new gems fall.' : 'No new gems fall, and no specials are made.']
}

/** The question mark is that of a rating which has not settled. */
export function describeRating({ rating, provisional }: Rating): string {
  return `${Math.round(rating)}${provisional ? '?' : ''}`
}

/** Of a try, which is no game and has no score. Themes would give the answer away, so they come last. */
export function tryResults(ending: AttemptEnding | null, { themes }: RatedPuzzle): Results {
  return ending
    ? { headline: ENDINGS[ending], notes: [`Themes: ${themes.join(', ')}`] }
    : { headline: 'The puzzle waits for you.' }
}

export const puzzle: Kind = {
  ...arcade,
  opening: advice,
  rules: ({ deal }) => [
    ...advice(deal),
    'A wrong move, a hint or the solution makes the try a miss.',
  ],
  panel: ({ deal, state: { movesLeft } }) => ({
    above: [
      bold(describeGoal({ goal: deal.goals?.[0], moves: deal.options.moves })) +
        (movesLeft === undefined ? '' : `   Swaps left: ${movesLeft}`),
    ],
  }),
}
