import { COLOURS } from '../../board/board.ts'
import { endNow, endStuck } from '../match/at-rest.ts'
import { kindRefill, meanRefill } from '../match/refill.ts'
import type { MatchMode } from '../match/ruleset.ts'
import { stageNumber, stagedMode } from '../match/stages.ts'
import { type MatchState, addColour } from '../match/state.ts'
import { countMatchingSwaps } from '../match/swaps.ts'
import { isDecided } from '../goals.ts'
import type { Stage, State } from '../mode.ts'

export const SEVENTH_COLOUR_STAGE = 4
/** From here on, each stage draws the new gems twice as often, and drops those that leave fewest moves. */
export const FIRST_MEAN_STAGE = 8
/** By this many doublings the worst draw is all but sure to be found. */
const MOST_DOUBLINGS = 6
const FEW_SWAPS = 3

/** A stage's points are multiplied by its number, so its bar is too. */
function stageAt(score: number): Stage {
  for (let number = 1, from = 0; ; number++) {
    const to = from + number * (1000 + 250 * number)
    if (score < to) return { number, from, to }
    from = to
  }
}

/** The game could end soon, and has not yet. */
export function hasFewSwaps({ swapsOpen = Infinity, over }: State): boolean {
  return swapsOpen <= FEW_SWAPS && !over
}

function withSwapsCounted(state: MatchState): MatchState {
  return { ...state, swapsOpen: countMatchingSwaps(state.board) }
}

export const classic: MatchMode = stagedMode(
  {
    version: 1,
    title: 'Classic',
    summary: 'No clock. Play on for as long as there is a move.',
    emblem: { colour: 2, rows: ['7 2 5 1 6', '2 3 2! 7 4', '6 1 4 3 5'] },
  },
  {
    stageAt,
    begin: withSwapsCounted,
    multiplier: stageNumber,
    refill(board, supply, state) {
      const stage = stageNumber(state)
      if (stage === 1) return kindRefill(board, supply)
      const doublings = Math.min(MOST_DOUBLINGS, Math.max(0, stage - FIRST_MEAN_STAGE + 1))
      return meanRefill(board, supply, 1 << doublings)
    },
    atRest(_, before, at) {
      const state = withSwapsCounted(before)
      if (isDecided(state)) return endNow(state, at)
      // There is no finale: it would stir the board, and leave moves on it that cannot be made.
      if (state.swapsOpen === 0) return endStuck(state, at)
      const isColourDue =
        stageNumber(state) >= SEVENTH_COLOUR_STAGE && state.colours < COLOURS.length
      return isColourDue ? addColour(state, at) : { state, events: [] }
    },
  },
)
