import { type Board, holding } from '../../board/board.ts'
import { type Cell, cellAt, indexOf } from '../../board/cell.ts'
import { arrivedRelics } from '../../board/terrain.ts'
import type { Cleared, Placed, WaveEvent } from '../events.ts'
import { Blasts, type SwappedPair, pairedIndices } from './blasts.ts'
import { joinRuns, rewardFor } from './matches.ts'
import { wearDown } from './obstacles.ts'
import { findRuns } from './runs.ts'

export const MAX_COMBO = 20

export interface WaveCause {
  /** Indices of the cells swapped since the last wave, oldest first. */
  readonly swapped: readonly number[]
  readonly pairs: readonly SwappedPair[]
  /** The index of a special that goes off by itself, in the finale. */
  readonly lone?: number
  readonly makesSpecials: boolean
  /** For the first special made. */
  readonly nextId: number
}

export interface Wave extends Pick<WaveEvent, 'cleared' | 'made' | 'blasts' | 'pairs' | 'struck'> {
  /** With holes where tiles were, and the new specials in place; nothing has fallen yet. */
  readonly board: Board
}

/** A wild that goes off with another special is used up by that, and joins no run. */
function withoutPairedWilds(board: Board, pairs: readonly SwappedPair[]): Board {
  if (pairs.length === 0) return board
  const tiles = [...board.tiles]
  for (const index of pairedIndices(pairs))
    if (tiles[index]?.special === 'wild') tiles[index] = null
  return holding(board, tiles)
}

/** What the next wave clears and makes, or `null` if the board is settled. Blanks are allowed. */
export function resolveWave(board: Board, cause: WaveCause): Wave | null {
  const matches = joinRuns(findRuns(withoutPairedWilds(board, cause.pairs), cause.swapped))
  const quiet = matches.length === 0 && cause.pairs.length === 0 && cause.lone === undefined
  if (quiet && arrivedRelics(board).length === 0) return null
  const blasts = new Blasts(board)
  blasts.resolve(matches, cause.pairs, cause.lone)

  const worn = board.terrain && wearDown(board, matches, blasts.hits)
  const gone = worn?.gone ?? blasts.hits

  const made: Placed[] = []
  const gathered = new Array<Cell | undefined>(board.tiles.length)
  for (const match of cause.makesSpecials ? matches : []) {
    const reward = rewardFor(match, cause.swapped)
    // A gem that was caged stays, so the special needs another cell.
    const place = reward && [reward.index, ...match.indices].find((index) => gone.has(index))
    if (!reward || typeof place !== 'number') continue
    const cell = cellAt(board, place)
    const { colour, special } = reward
    made.push({ tile: { id: cause.nextId + made.length, colour, special }, cell })
    for (const index of match.indices) gathered[index] = cell
  }

  const tiles = [...(worn?.board ?? board).tiles]
  const cleared: Cleared[] = []
  for (const index of gone.indices) {
    const delay = gone.delayOf(index)
    const tile = tiles[index]
    if (tile)
      cleared.push({ tile, cell: cellAt(board, index), delay, into: gathered[index] ?? null })
    tiles[index] = null
  }
  for (const { tile, cell } of made) tiles[indexOf(board, cell)] = tile
  return {
    board: holding(worn?.board ?? board, tiles),
    cleared,
    made,
    blasts: blasts.blasts,
    pairs: blasts.pairs,
    struck: worn?.struck,
  }
}
