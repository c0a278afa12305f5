import type { Timeline } from '../../game/timeline.ts'
import type { Habit } from '../coaching.ts'
import { rateSwap } from './ranking.ts'

/** The time for a look at a still board. Only waiting beyond it counts as slow. */
const LOOK_MS = 1000
/** A swap made this soon after a chain was within the player's reach while it ran. */
const NEARLY_MS = 1500

/** At the game's own rate of scoring, what the time spent waiting would have paid. */
function slowness(timeline: Timeline, clock: number): Habit {
  const { lulls, replay } = timeline
  const waits = lulls.map(({ from, to }) => to - from - LOOK_MS).filter((ms) => ms > 0)
  const idle = waits.reduce((sum, ms) => sum + ms, 0)
  const points = idle < clock ? (timeline.scoreAt(replay.end) * idle) / (clock - idle) : 0
  return { kind: 'pace', points: Math.round(points) }
}

/** What more this swap would have scored if made while the last gems of the chain before it fell. */
function gainFromChain(timeline: Timeline, index: number): number {
  const { deal, moves } = timeline.replay
  const [before, made] = [moves[index - 1], moves[index]]
  const state = timeline.stateBefore(index)
  if (!before || made?.move.kind !== 'swap' || !state.settled) return 0
  const fall = timeline.eventsBetween(before.at, made.at).findLast(({ kind }) => kind === 'fall')
  if (!fall || made.at - fall.at - fall.duration > NEARLY_MS) return 0
  const sooner = rateSwap(deal, timeline.stateAt(fall.at), made.move, fall.at)
  const later = rateSwap(deal, state, made.move, made.at)
  return sooner && later ? sooner.points - later.points : 0
}

/** What waiting cost. With no clock it costs nothing, and with a move limit no swap joins a chain. */
export function habitsOfPace(timeline: Timeline, hinted: ReadonlySet<number>): Habit[] {
  const { deal, moves, end } = timeline.replay
  const { seconds } = deal.options
  if (seconds === null) return []
  const gains = moves
    .map((_, index) => (hinted.has(index) ? 0 : gainFromChain(timeline, index)))
    .filter((gain) => gain > 0)
  return [
    slowness(timeline, Math.min(end, seconds * 1000)),
    { kind: 'chains', points: gains.reduce((sum, gain) => sum + gain, 0) },
  ]
}
