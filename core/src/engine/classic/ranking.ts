import { COLOURS } from '../../board/board.ts'
import type { Deal } from '../../game/deal.ts'
import { stageNumber } from '../../rules/match/stages.ts'
import { type MatchState, gemPoints } from '../../rules/match/state.ts'
import type { State } from '../../rules/mode.ts'
import { classic } from '../../rules/modes/classic.ts'
import type { Move, Swap } from '../../rules/move.ts'
import { encodeSwap } from '../look-ahead/codes.ts'
import { LookAhead } from '../look-ahead/look-ahead.ts'
import { type RatedSwap, rankSwaps, rateSwap } from '../match/ranking.ts'
import { isMatchState } from '../match/swap-rater.ts'

// The late risk and its shares were chosen by the scores of games on seeds from 10,001, which no
// benchmark reports.

/** The risk of leaving one move in sight, in tiles. With six colours the refill soon brings more. */
const ONE_MOVE_RISK = { early: 80, late: 400 }
/** Each further move leaves this share of the risk. */
const RISK_KEPT = 0.85
/** No move in sight is this many times as bad as one. */
const NO_MOVE_RISK = 3
/** So many new gems count as one move. */
const BLANKS_A_MOVE = 10

/** All in points, at the stage's multiplier. */
export interface WeighedSwap {
  readonly swap: Swap
  /** The moves that it leaves among the gems in sight. */
  readonly leaves: number
  /** Its points, and the specials that it makes and spends. */
  readonly gain: number
  /** The gain, less the risk that the game ends. It is often below 0. */
  readonly worth: number
}

function riskOf(moves: number): number {
  let risk = moves === 0 ? NO_MOVE_RISK : 1
  // A power could differ in its last digit from one machine to the next.
  for (let move = 1; move < moves; move++) risk *= RISK_KEPT
  return risk
}

/** Weighs the swaps of one position. It reads only what a player can see, and never the generator. */
export class Scales {
  /** What a tile scores here. */
  readonly tile: number
  /** The risk of leaving one move, in points. */
  readonly stake: number
  readonly #deal: Deal
  readonly #state: MatchState
  readonly #at: number
  readonly #ahead: LookAhead

  constructor(deal: Deal, state: State, at: number) {
    if (!isMatchState(state)) throw new RangeError('swaps are weighed on a match board')
    this.tile = gemPoints(classic.rules, state)
    this.stake = this.tile * ONE_MOVE_RISK[state.colours < COLOURS.length ? 'early' : 'late']
    this.#deal = deal
    this.#state = state
    this.#at = at
    const specials = state.options.specials === true
    this.#ahead = new LookAhead({ diagonals: false, specials }).load(state.board)
  }

  /** Best first. Empty if no swap can be made just now. */
  rank(): WeighedSwap[] {
    return rankSwaps(this.#deal, this.#state, this.#at)
      .map((rated) => this.#weigh(rated))
      .toSorted((a, b) => b.worth - a.worth)
  }

  /** Throws if the rules refuse it. */
  weigh(move: Move): WeighedSwap {
    const rated = move.kind === 'swap' && rateSwap(this.#deal, this.#state, move, this.#at)
    if (!rated) throw new RangeError('that swap cannot be made here')
    return this.#weigh(rated)
  }

  #weigh({ swap, worth, made }: RatedSwap): WeighedSwap {
    const ahead = this.#ahead
    ahead.restore(0)
    const blanks = ahead.play(encodeSwap(swap)).cleared - made.length
    const leaves = ahead.countMatchingSwaps()
    const risk = this.stake * riskOf(leaves + Math.floor(blanks / BLANKS_A_MOVE))
    const gain = Math.round(worth * stageNumber(this.#state))
    return { swap, leaves, gain, worth: gain - Math.round(risk) }
  }
}

export function bestClassicSwap(deal: Deal, state: State, at: number): Swap | undefined {
  return state.settled ? new Scales(deal, state, at).rank()[0]?.swap : undefined
}
