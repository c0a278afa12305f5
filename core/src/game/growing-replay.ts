import type { TimedMove } from '../rules/move.ts'
import type { Deal } from './deal.ts'
import type { Replay } from './replay.ts'

// Copying a long game's moves for each save would cost more than the save. So the saves of one game
// share a list that is only ever added to, and each copies its part only if someone reads it.

interface Source {
  readonly list: readonly TimedMove[]
  readonly count: number
}

const sources = new WeakMap<Replay, Source>()

/** The replay of the moves that are in `list` now. More may be added to it, but none changed. */
export function replayOver(deal: Deal, list: readonly TimedMove[], end: number): Replay {
  const count = list.length
  let moves: readonly TimedMove[] | undefined
  const replay = {
    deal,
    get moves() {
      return (moves ??= list.slice(0, count))
    },
    end,
  }
  sources.set(replay, { list, count })
  return replay
}

/** Its moves are the first `count` of `list`. */
export function sourceOf(replay: Replay): Source {
  return sources.get(replay) ?? { list: replay.moves, count: replay.moves.length }
}
