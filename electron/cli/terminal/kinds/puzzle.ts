import type { Deal } from 'gemfall-core/internal/game'
import type { Rating } from 'gemfall-core/internal/progress'
import {
  type AttemptEnding,
  type Puzzle,
  type RatedPuzzle,
  isOwnSwap,
  ownFirst,
} from 'gemfall-core/internal/puzzles'
import type { BySide } from 'gemfall-core/internal/rules'
import { plural } from '../../output.ts'
import type { Results } from '../results.ts'
import { bold } from '../style.ts'
import { arcade } from './arcade.ts'
import type { Kind, Panel } from './kind.ts'

const ENDINGS: Readonly<Record<AttemptEnding, string>> = {
  'first-try': 'Solved on the first try!',
  helped: 'Solved, though not on the first try.',
  repeated: 'Solved!',
  shown: 'That was the solution.',
  lost: 'Not solved.',
}

export function describeGoal({ goal, moves }: Partial<Pick<Puzzle, 'goal' | 'moves'>>): string {
  const limit = moves ? ` in ${plural(moves, 'swap')}` : ''
  if (goal?.kind === 'win') return `Win the duel, with ${plural(moves ?? 0, 'swap')} left`
  if (goal?.kind === 'make') return `Make a ${goal.special}${limit}`
  if (goal?.kind === 'pair') return `Set off a pair${limit}`
  return goal?.kind === 'combo' ? `Reach a chain of ${goal.count}${limit}` : 'Empty the board'
}

/** Who makes the swap that follows so many, in a duel of this length. */
export function nameMover(puzzle: Pick<Puzzle, 'moves'>, played: number): string {
  return isOwnSwap(puzzle, played) ? 'you' : 'rival'
}

export function describeScores(puzzle: Pick<Puzzle, 'moves'>, scores: BySide<number>): string {
  const [own, rivals] = ownFirst(puzzle, scores)
  const gap = Math.abs(own - rivals)
  const lead = gap === 0 ? 'tied' : `you are ${gap} ${own > rivals ? 'ahead' : 'behind'}`
  return `You ${bold(`${own}`)}, rival ${bold(`${rivals}`)}: ${lead}.`
}

function duelPanel({ options }: Deal, scores: BySide<number>, swapsLeft: number): Panel {
  const first = (options.moves ?? 0) - swapsLeft
  const order = Array.from({ length: swapsLeft }, (_, place) => nameMover(options, first + place))
  return {
    above: [bold('Win the duel')],
    below: [describeScores(options, scores), `Swaps left, in order: ${order.join(', ')}`],
  }
}

function advice({ mode, options, sight }: Deal): string[] {
  if (sight)
    return [
      'Finish ahead, whatever your rival does: a draw is not enough.',
      'Only gems you can see fall. Each scores 10, then 20, 30… as a chain goes on.',
    ]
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
  rules: ({ deal }) => [...advice(deal), 'A wrong move, a hint or the solution counts as a miss.'],
  panel: ({ deal, state: { movesLeft, duel } }) =>
    duel
      ? duelPanel(deal, duel.scores, movesLeft ?? 0)
      : {
          above: [
            bold(describeGoal({ goal: deal.goals?.[0], moves: deal.options.moves })) +
              (movesLeft === undefined ? '' : `   Swaps left: ${movesLeft}`),
          ],
        },
}
