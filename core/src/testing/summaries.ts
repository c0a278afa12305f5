import { newDeal } from '../game/deal.ts'
import type { Seat } from '../game/versus.ts'
import type { BySide } from '../rules/sides.ts'
import { type Summary, summarise } from '../progress/summary.ts'

/** A plain game that earns nothing. Its id, its order and its time follow from `number`. */
export function summary(number: number, change: Partial<Summary> = {}): Summary {
  const game = {
    id: `game-${number}`,
    name: 'Ada',
    owner: 'ada',
    order: number,
    playedAt: new Date(Date.UTC(2026, 0, 1, number)).toISOString(),
    assists: [],
    daily: null,
    replay: { deal: newDeal(change.mode ?? 'blitz', number, change.options), moves: [], end: 0 },
  }
  const outcome = {
    score: 100,
    largest: 2,
    left: 30,
    complete: true,
    largestWave: 3,
    made: { line: 0, bomb: 0, wild: 0 },
    pairs: [],
  }
  return { ...summarise(game, outcome), ...change }
}

/** A duel that Ada opened, and that ran to its end. */
export function duelSummary(
  number: number,
  against: Seat,
  scores: BySide<number>,
  change: Partial<Summary> = {},
): Summary {
  return summary(number, { mode: 'duel', versus: { side: 0, against }, scores, ...change })
}
