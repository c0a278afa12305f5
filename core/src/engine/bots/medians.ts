// Targets that all deals with the same options share: each is the median of its bot's scores.
import type { Deal } from '../../game/deal.ts'
import type { Replay } from '../../game/replay.ts'
import type { Bots, Sample } from './bots.ts'
import { MEDALS, type Medal } from './medals.ts'
import { LEAST_RISE, roundNear, roundUp } from './rounding.ts'

/** The targets' seeds count up from here, far from those that the engine's weights were chosen on. */
const FIRST_SEED = 1_000_001

/** For options that a player has just chosen: a fraction of a second of one core for each bot. */
const QUICK_SAMPLE: Sample = { work: 5_000_000, most: 401 }

export interface BotScore {
  readonly score: number
  /** In the units of `Sample`. */
  readonly work: number
}

export interface BotGame extends BotScore {
  readonly replay: Replay
}

type Play<T> = (deal: Deal, bot: Medal) => T

function scoresOn(
  playGame: Play<BotScore>,
  deal: Deal,
  bot: Medal,
  { work, most }: Sample,
): number[] {
  const scores: number[] = []
  const wantsMore = (spent: number): boolean =>
    scores.length % 2 === 0 || (scores.length < most && spent < work)
  for (let spent = 0; wantsMore(spent);) {
    const game = playGame({ ...deal, seed: FIRST_SEED + scores.length }, bot)
    scores.push(game.score)
    spent += game.work
  }
  return scores
}

/** Each target is the median of its bot's scores, rounded, and above the one before it. */
export function medianTargets(
  scoresOf: (bot: Medal) => readonly number[],
): (medal: Medal) => number {
  const found = new Map<Medal, number>()
  const targetOf = (medal: Medal): number => {
    const known = found.get(medal)
    if (known !== undefined) return known
    const below = MEDALS[MEDALS.indexOf(medal) - 1]
    const least = below ? roundUp(targetOf(below) * LEAST_RISE) : 1
    const scores = scoresOf(medal).toSorted((a, b) => a - b)
    const target = Math.max(least, roundNear(scores[scores.length >> 1] ?? 0))
    found.set(medal, target)
    return target
  }
  return targetOf
}

/** `playForScore` may play the same games by a quicker way. */
export function medianBots(playGame: Play<BotGame>, playForScore: Play<BotScore> = playGame): Bots {
  return {
    play: (deal, bot) => playGame(deal, bot).replay,
    scores: (deal, bot, sample) => scoresOn(playForScore, deal, bot, sample),
    targets: (deal) => medianTargets((bot) => scoresOn(playForScore, deal, bot, QUICK_SAMPLE)),
  }
}
