import { Rng } from '../../base/rng.ts'
import type { Deal } from '../../game/deal.ts'
import type { Session } from '../../game/session.ts'
import type { Move } from '../../rules/move.ts'
import { playEachSecond } from '../autoplay.ts'
import { bestClassicSwap } from '../classic/ranking.ts'
import { decodeSwap, fromOf, rowOf, toOf } from '../look-ahead/codes.ts'
import { LookAhead } from '../look-ahead/look-ahead.ts'
import { type BotGame, medianBots } from './medians.ts'
import type { Medal } from './medals.ts'

/** Gold stops to think with this many moves on the board, or fewer. */
const WARY_SWAPS = 4
/** Of one move, in the units of `Sample`. */
const MOVE_WORK = 1500

/** It is asked only on a still board that has a move. */
type Chooser = (session: Session, rng: Rng) => Move | undefined

/** Any of the matches that lie best, by their height. */
function byHeight(liking: number): Chooser {
  const ahead = new LookAhead({ diagonals: false, specials: false })
  const likingOf = (swap: number): number => liking * (rowOf(fromOf(swap)) + rowOf(toOf(swap)))
  return ({ state }, rng) => {
    const swaps = ahead.load(state.board).matchingSwaps().toArray()
    const most = Math.max(...swaps.map(likingOf))
    return decodeSwap(rng.pick(swaps.filter((swap) => likingOf(swap) === most)))
  }
}

const highest = byHeight(1)
const engineMove: Chooser = ({ deal, state, time }) => bestClassicSwap(deal, state, time)

/** The medals' bots, and one that is worse than chance, to measure them against. */
const CHOOSERS: Readonly<Record<Medal | 'lowest', Chooser>> = {
  lowest: byHeight(-1),
  bronze: byHeight(0),
  silver: highest,
  gold: (session, rng) =>
    ((session.state.swapsOpen ?? 0) > WARY_SWAPS ? highest : engineMove)(session, rng),
  diamond: engineMove,
}

/** Plays until no move is left. */
export function playClassic(deal: Deal, bot: keyof typeof CHOOSERS): BotGame {
  const rng = new Rng(~deal.seed)
  let played: Session | undefined
  const replay = playEachSecond(deal, (session) => {
    played = session
    const { settled, over } = session.state
    return settled && !over ? CHOOSERS[bot](session, rng) : undefined
  })
  return { replay, score: played?.state.score ?? 0, work: replay.moves.length * MOVE_WORK }
}

export const classicBots = medianBots(playClassic)
