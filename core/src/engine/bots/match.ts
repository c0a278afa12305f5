import { Rng } from '../../base/rng.ts'
import type { Deal } from '../../game/deal.ts'
import type { Session } from '../../game/session.ts'
import { MOVE_MS, playEachSecond } from '../autoplay.ts'
import { decodeSwap, encodeSwap } from '../look-ahead/codes.ts'
import { rankedBy } from '../match/ranking.ts'
import type { Candidate } from '../match/shortlist.ts'
import { SwapRater, raterFor } from '../match/swap-rater.ts'
import type { Medal } from './medals.ts'
import { type BotGame, type BotScore, medianBots } from './medians.ts'
import { QuickGame, canBeQuick } from './quick-game.ts'

/** Trying out a swap costs this much, on top of its board's cells. */
const SWAP_WORK = 100
/** Looking over a board, and playing a move on it, is like trying out a swap for each so many cells. */
const LOOK_CELLS = 16

interface Choice {
  readonly swap: number | undefined
  /** How many swaps were tried out. */
  readonly tried: number
}

type Chooser = (rater: SwapRater, rng: Rng, moveCount: number) => Choice

function anyOf(swaps: readonly Pick<Candidate, 'swap'>[], rng: Rng): Choice {
  return { swap: swaps.length > 0 ? rng.pick(swaps).swap : undefined, tried: 0 }
}

const anyMatch: Chooser = (rater, rng) => anyOf(rater.allowed(rater.matches()), rng)

/** By its size at a glance: a pair of specials, then five in a row, a bend, four, three. */
const biggestMatch: Chooser = (rater, rng) => {
  const matches = rater.allowed(rater.matches())
  const most = matches.reduce((biggest, { rough }) => Math.max(biggest, rough), 0)
  return anyOf(
    matches.filter(({ rough }) => rough === most),
    rng,
  )
}

const engineMove: Chooser = (rater) => {
  const ranked = rankedBy(rater)
  const best = ranked.at(0)
  return { swap: best && encodeSwap(best.swap), tried: ranked.length }
}

const inTurn: Chooser = (rater, rng, moveCount) =>
  (moveCount % 2 === 0 ? biggestMatch : engineMove)(rater, rng, moveCount)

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

/** One bot in one game, whether that is played by the rules or on the look-ahead. */
class Bot {
  /** In the units of `Sample`. */
  work = 0
  readonly #habit: Habit
  readonly #waitsForRest: boolean
  readonly #cells: number
  readonly #rng: Rng

  constructor({ options, seed }: Deal, medal: Medal) {
    this.#waitsForRest = options.moves !== undefined
    this.#habit = (this.#waitsForRest ? WITH_A_MOVE_LIMIT : AGAINST_THE_CLOCK)[medal]
    this.#cells = options.cols * options.rows
    this.#rng = new Rng(~seed)
  }

  looksAt(time: number, settled: boolean): boolean {
    return time % this.#habit.everyMs === 0 && (settled || !this.#waitsForRest)
  }

  /** With no rater, the game is over. That look counts as work too, and the targets depend on it. */
  choose(rater: SwapRater | null, settled: boolean, moveCount: number): number | undefined {
    const choice = rater && this.#habit.choose(rater, this.#rng, moveCount)
    this.work += (this.#cells / LOOK_CELLS + (choice?.tried ?? 0)) * (SWAP_WORK + this.#cells)
    if (!rater || choice?.swap !== undefined || !settled) return choice?.swap
    // Gem Match does not shuffle a board that has no match, so the bot has to stir it.
    return anyOf(rater.allowed(rater.restingSwaps().map((swap) => ({ swap }))), this.#rng).swap
  }
}

export function playByTheRules(deal: Deal, medal: Medal): BotGame {
  const bot = new Bot(deal, medal)
  let played: Session | undefined
  const replay = playEachSecond(deal, (session) => {
    played = session
    const { state, time, moveCount } = session
    if (!bot.looksAt(time, state.settled)) return undefined
    const swap = bot.choose(raterFor(deal, state, time), state.settled, moveCount)
    return swap === undefined ? undefined : decodeSwap(swap)
  })
  return { replay, score: played?.state.score ?? 0, work: bot.work }
}

/** The same game, with no replay. */
export function playForScore(deal: Deal, medal: Medal): BotScore {
  if (!canBeQuick(deal)) return playByTheRules(deal, medal)
  const bot = new Bot(deal, medal)
  const game = new QuickGame(deal)
  for (let time = MOVE_MS, moveCount = 0; !game.over; time += MOVE_MS) {
    game.advance(time)
    if (game.msLeft <= 0 || !bot.looksAt(game.time, game.settled)) continue
    const swap = bot.choose(game.over ? null : new SwapRater(game), game.settled, moveCount)
    if (swap === undefined) continue
    game.play(swap)
    moveCount++
  }
  return { score: game.score, work: bot.work }
}

export const matchBots = medianBots(playByTheRules, playForScore)
