// A player's history of puzzles. It follows from their tries and Rushes, and nothing else is stored for it.
import type { TryOutline, TrySource } from './puzzle-tries.ts'
import { type Rush, type RushMark, rushMark } from './rush.ts'

/** One is `mended` if it was failed, and later solved with no help. `unfinished` is a favourite that is still to do. */
export type PastResult = RushMark | 'mended'

export interface PastPuzzle {
  readonly id: string
  /** The id of a try that holds it whole. One that only a Rush has shown is in the bank. */
  readonly heldBy?: string | undefined
  readonly result: PastResult
  readonly playedAt: string
  readonly way: TrySource['kind'] | 'rush'
}

function resultAfter(before: PastResult | undefined, now: PastResult): PastResult {
  return now === 'solved' && (before === 'missed' || before === 'mended') ? 'mended' : now
}

/**
 * Of one player's tries and Rushes, given in order: each puzzle once, the latest first. Practice can
 * mend a puzzle, but it neither moves it in the list nor spoils it.
 */
export function pastPuzzles(entries: readonly (TryOutline | Rush)[]): PastPuzzle[] {
  const past = new Map<string, PastPuzzle>()
  const note = (met: PastPuzzle): void => {
    const known = past.get(met.id)
    const result = resultAfter(known?.result, met.result)
    if (known && known.result !== 'unfinished' && met.way === 'again') {
      if (met.result === 'solved') past.set(met.id, { ...known, result })
      return
    }
    past.delete(met.id)
    past.set(met.id, { ...met, result })
  }
  for (const entry of entries) {
    if (!('source' in entry)) {
      for (const [place, id] of entry.puzzles.slice(0, entry.solved + entry.mistakes).entries())
        note({ id, result: rushMark(entry, place), playedAt: entry.at, way: 'rush' })
      continue
    }
    const { puzzle, source, result, decidedAt: playedAt = entry.at } = entry
    const met = { id: puzzle.id, heldBy: entry.id, playedAt, way: source.kind }
    if (result) note({ ...met, result: result === 'passed' ? 'solved' : 'missed' })
    else if (source.kind !== 'heart') continue
    else if (source.given && !past.has(puzzle.id)) note({ ...met, result: 'unfinished' })
    else if (!source.given && past.get(puzzle.id)?.result === 'unfinished') past.delete(puzzle.id)
  }
  return [...past.values()].reverse()
}
