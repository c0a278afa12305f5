// A head start that makes the next duel of two people an even one.
import { type BySide, type Side, leadOf } from '../rules/sides.ts'
import type { OwnDuel } from './duels.ts'

/** People improve, so older duels are left out. */
const LATEST_DUELS = 10
export const HEAD_START_STEP = 100
/** Four in five duels between equals end closer than this. What chance explains earns no head start. */
const CHANCE = 1000
/** One great chain says little of who is stronger. */
const WIDEST_MARGIN = 3000

/**
 * From a player's duels against one other. The points are the player's if above 0, and the other's
 * if below; 0 if the two are close.
 */
export function suggestedHeadStart(duels: readonly OwnDuel[]): number {
  const margins = duels
    .filter(({ game }) => game.complete)
    .slice(-LATEST_DUELS)
    .map(({ game: { scores = [0, 0], headStart = [0, 0] }, side }) => {
      const behind = leadOf(side, headStart) - leadOf(side, scores)
      return Math.max(-WIDEST_MARGIN, Math.min(WIDEST_MARGIN, behind))
    })
  // A first duel is not taken at its word.
  const usual = margins.reduce((sum, margin) => sum + margin, 0) / Math.max(margins.length, 1.5)
  if (Math.abs(usual) * Math.sqrt(margins.length) < CHANCE) return 0
  return Math.sign(usual) * HEAD_START_STEP * Math.round(Math.abs(usual) / HEAD_START_STEP)
}

/** Such points as a deal holds them, for a player on this side. */
export function headStartFor(side: Side, points: number): BySide<number> | undefined {
  if (points === 0) return undefined
  const isOpeners = points > 0 === (side === 0)
  return isOpeners ? [Math.abs(points), 0] : [0, Math.abs(points)]
}
