import type { Replay } from 'gemfall-core/internal/game'

/** Between two picks of a replay: long enough to see a group lit, cleared and closed over. */
const WATCHED_GAP_MS = { min: 900, max: 1400 }

/** Time is no part of Collapse, so its moves can be spaced for watching. */
export function forWatching(replay: Replay): Replay {
  let end = 0
  const moves = replay.moves.map(({ at, move }, index) => {
    const gap = at - (replay.moves[index - 1]?.at ?? 0)
    end += Math.min(WATCHED_GAP_MS.max, Math.max(WATCHED_GAP_MS.min, gap))
    return { at: end, move }
  })
  return { ...replay, moves, end }
}
