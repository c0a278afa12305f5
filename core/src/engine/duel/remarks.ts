// Which swaps of a duel are worth a word from the bot that plays it.
import type { Timeline } from '../../game/timeline.ts'
import { sameMove } from '../../rules/move.ts'
import { type Side, duelOf } from '../../rules/sides.ts'
import { DuelSearch } from './search.ts'
import { viewOf } from './view.ts'

/** As the bot sees it: `goodMove` and `blunder` are its own. */
export type Remark = 'goodMove' | 'yourGoodMove' | 'blunder' | 'yourBlunder'

/** Between three plain matches and ten, a swap is notable if it is so many times the duel's mean. */
export const NOTABLE = { least: 90, most: 300, times: 2 }

/** Beginners never score what is ordinary at the top, and their bots should not be silent for that. */
function notablePoints(timeline: Timeline, index: number): number {
  const mean = timeline.stateBefore(index).score / Math.max(1, index)
  return Math.min(NOTABLE.most, Math.max(NOTABLE.least, NOTABLE.times * mean))
}

const moverOf = (timeline: Timeline, index: number): Side =>
  duelOf(timeline.stateBefore(index)).mover

/** For a turn's last swap: it left a notable one in plain sight, where another would have done far better. */
function isBlunder(timeline: Timeline, index: number): boolean {
  const made = timeline.replay.moves[index]?.move
  const view = viewOf(timeline.stateBefore(index))
  const all = new DuelSearch(view, { depth: 2, width: Infinity, trust: 1, spite: 1 }).weighAll()
  const [best, played] = [all[0], all.find(({ move }) => made && sameMove(move, made))]
  if (!best || !played) return false
  return Math.min(played.points, best.worth) - played.worth >= notablePoints(timeline, index)
}

/** On the last swap so far, by the bot on this side. A blunder gets its word once it is punished. */
export function remarkOn(timeline: Timeline, bot: Side): Remark | null {
  const last = timeline.replay.moves.length - 1
  if (last < 0) return null
  const points = timeline.stateBefore(last + 1).score - timeline.stateBefore(last).score
  if (points < notablePoints(timeline, last)) return null
  const mover = moverOf(timeline, last)
  const wasLeft = last > 0 && moverOf(timeline, last - 1) !== mover && isBlunder(timeline, last - 1)
  if (wasLeft) return mover === bot ? 'yourBlunder' : 'blunder'
  return mover === bot ? 'goodMove' : 'yourGoodMove'
}
