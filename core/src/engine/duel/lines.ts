// What the hint and the review see of a duel: the rest of this turn, and the other side's next.
import type { Swap } from '../../rules/move.ts'
import { sideToMove, swapsInTurn } from '../../rules/sides.ts'
import { encodeSwap, specialsOf } from '../look-ahead/codes.ts'
import { playWithTrail } from '../look-ahead/trail.ts'
import { duel } from '../../rules/modes/duel.ts'
import type { Choice, Foreseen, Foretold } from '../verdict.ts'
import { DuelAhead } from './duel-ahead.ts'
import { DuelSearch } from './search.ts'
import type { DuelView } from './view.ts'

export interface Line extends Choice {
  readonly move: Swap
  readonly foreseen: Foreseen
  /** Of its first swap: the waves of the chain, and the gems that the first of them takes. */
  readonly waves: number
  readonly gems: number
}

/** How many swaps are looked at. Deeper gains little, and could not be shown as one line. */
function horizonOf({ swapsLeft }: DuelView): number {
  const own = swapsInTurn(swapsLeft)
  return own + swapsInTurn(swapsLeft - own)
}

/** It leaves no swap out, so what it says is left for the other side is the most in sight. */
export function bestSwap(view: DuelView, depth = horizonOf(view)): Swap | undefined {
  return new DuelSearch(view, { depth, width: Infinity, trust: 1, spite: 1 }).best()?.move
}

export const pointsOf = (swaps: readonly Foretold[]): number =>
  swaps.reduce((sum, { points }) => sum + points, 0)

/** This swap, and the best in sight after it for both sides. Its worth is what the lead gains. */
export function lineAfter(view: DuelView, move: Swap): Line {
  const game = new DuelAhead().load(view)
  const play = (swap: Swap): Omit<Line, 'sequel' | 'worth' | 'foreseen'> => {
    const trail = playWithTrail(game.ahead, encodeSwap(swap), undefined, game.supply)
    const { points, waves } = game.ahead.tally
    return {
      move: swap,
      points: points * duel.rules.pointsPerTile,
      made: specialsOf(trail.made),
      spent: specialsOf(trail.spent),
      waves,
      gems: trail.clearedAtOnce.length,
    }
  }
  const first = play(move)
  const [own, horizon] = [swapsInTurn(view.swapsLeft), horizonOf(view)]
  const later: Foretold[] = []
  for (let made = 1; made < horizon; made++) {
    const { seen } = game
    // Loaded anew, the replies count as spent only the specials that this turn leaves.
    if (made === own) game.load(seen)
    const next = bestSwap({ ...view, ...seen, swapsLeft: view.swapsLeft - made }, horizon - made)
    if (!next) break
    const { points, spent } = play(next)
    later.push({ move: next, points, spent })
  }
  const foreseen = { own: later.slice(0, own - 1), replies: later.slice(own - 1) }
  const worth = first.points + pointsOf(foreseen.own) - pointsOf(foreseen.replies)
  return { ...first, sequel: [], worth, foreseen }
}

/**
 * Whether after this swap the mover is sure to win, or is sure not to, whatever gems come. Nothing
 * is sure of a line in which a column runs out before the last swap is over, or the board is shuffled.
 */
export function isSure(view: DuelView, move: Swap, toWin: boolean): boolean {
  if (horizonOf(view) < view.swapsLeft) return false
  const game = new DuelAhead().load(view)
  const isFull = (): boolean => !game.ahead.position.toBoard().tiles.includes(null)
  const holds = (swapsLeft: number, lead: number): boolean => {
    if (swapsLeft === 0) return lead > 0 === toWin
    const isOwn = sideToMove(swapsLeft) === sideToMove(view.swapsLeft)
    game.save(swapsLeft)
    const swaps = game.swaps(swapsLeft).toArray()
    const holdsAfter = (swap: number): boolean => {
      game.restore(swapsLeft)
      const points = game.play(swap)
      return isFull() && holds(swapsLeft - 1, isOwn ? lead + points : lead - points)
    }
    return isOwn === toWin ? swaps.some(holdsAfter) : swaps.length > 0 && swaps.every(holdsAfter)
  }
  const lead = view.lead + game.play(encodeSwap(move))
  return (view.swapsLeft === 1 || isFull()) && holds(view.swapsLeft - 1, lead)
}
