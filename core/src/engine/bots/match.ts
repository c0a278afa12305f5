import { Rng } from '../../base/rng.ts'
import type { Deal } from '../../game/deal.ts'
import type { Session } from '../../game/session.ts'
import type { Swap } from '../../rules/move.ts'
import { playEachSecond } from '../autoplay.ts'
import { decodeSwap } from '../look-ahead/codes.ts'
import { rankSwaps } from '../match/ranking.ts'
import type { Candidate } from '../match/shortlist.ts'
import { raterFor } from '../match/swap-rater.ts'
import type { Medal } from './medals.ts'
import { type BotGame, medianBots } from './medians.ts'

/** Trying out a swap costs this much, on top of its board's cells. */
const SWAP_WORK = 100
/** Looking over a board, and playing a move on it, is like trying out a swap for each so many cells. */
const LOOK_CELLS = 16

interface Choice {
  readonly swap: Swap | undefined
  /** How many swaps were tried out. */
  readonly tried: number
}

type Chooser = (session: Session, rng: Rng) => Choice

/** With the size that each has at a glance: a pair of specials, then five in a row, a bend, four, three. */
function matchesIn({ deal, state, time }: Session): Candidate[] {
  const rater = raterFor(deal, state, time)
  return rater ? rater.allowed(rater.matches()) : []
}

function anyOf(matches: readonly Candidate[], rng: Rng): Choice {
  return { swap: matches.length > 0 ? decodeSwap(rng.pick(matches).swap) : undefined, tried: 0 }
}

const anyMatch: Chooser = (session, rng) => anyOf(matchesIn(session), rng)

const biggestMatch: Chooser = (session, rng) => {
  const matches = matchesIn(session)
  const most = Math.max(...matches.map(({ rough }) => rough))
  return anyOf(
    matches.filter(({ rough }) => rough === most),
    rng,
  )
}

const engineMove: Chooser = ({ deal, state, time }) => {
  const ranked = rankSwaps(deal, state, time)
  return { swap: ranked[0]?.swap, tried: ranked.length }
}

const inTurn: Chooser = (session, rng) =>
  (session.moveCount % 2 === 0 ? biggestMatch : engineMove)(session, rng)

interface Habit {
  readonly choose: Chooser
  readonly everyMs: number
}

const AGAINST_THE_CLOCK: Readonly<Record<Medal, Habit>> = {
  bronze: { choose: anyMatch, everyMs: 2000 },
  silver: { choose: biggestMatch, everyMs: 2000 },
  gold: { choose: engineMove, everyMs: 2000 },
  diamond: { choose: engineMove, everyMs: 1000 },
}

/** Pace counts for nothing here, so gold thinks half as often rather than moving half as often. */
const WITH_A_MOVE_LIMIT: Readonly<Record<Medal, Habit>> = {
  bronze: { choose: anyMatch, everyMs: 1000 },
  silver: { choose: biggestMatch, everyMs: 1000 },
  gold: { choose: inTurn, everyMs: 1000 },
  diamond: { choose: engineMove, everyMs: 1000 },
}

function playGame(deal: Deal, bot: Medal): BotGame {
  const habits = deal.options.moves === undefined ? AGAINST_THE_CLOCK : WITH_A_MOVE_LIMIT
  const { choose, everyMs } = habits[bot]
  const rng = new Rng(~deal.seed)
  let work = 0
  let played: Session | undefined
  const replay = playEachSecond(deal, (session) => {
    played = session
    const { settled, movesLeft, board } = session.state
    if (session.time % everyMs !== 0 || (movesLeft !== undefined && !settled)) return undefined
    const choice = choose(session, rng)
    work += (board.tiles.length / LOOK_CELLS + choice.tried) * (SWAP_WORK + board.tiles.length)
    if (choice.swap || !settled) return choice.swap
    // Gem Match does not shuffle a board that has no match, so the bot has to stir it.
    const moves = session.moves()
    return moves.length > 0 ? rng.pick(moves) : undefined
  })
  return { replay, score: played?.state.score ?? 0, work }
}

export const matchBots = medianBots(playGame)
