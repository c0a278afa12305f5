// What only a level does when its board has come to rest.
import { Rng } from '../../base/rng.ts'
import { cellAt, indexOf } from '../../board/cell.ts'
import { neighbours } from '../../board/groups.ts'
import { isPlainGem } from '../../board/terrain.ts'
import type { Tile } from '../../board/board.ts'
import { afterGrowth } from '../goals.ts'
import type { Step } from '../mode.ts'
import { BURST_MS, GROW_MS } from '../timing.ts'
import type { MatchState } from './state.ts'

/** Moss takes one plain gem beside it; `null` if it has none. */
export function growMoss(state: MatchState, at: number): Step<MatchState> | null {
  const { board } = state
  const ways = board.tiles.flatMap((tile, index) => {
    if (tile?.obstacle !== 'moss') return []
    const from = cellAt(board, index)
    return neighbours(board, from).flatMap((cell) =>
      isPlainGem(board, indexOf(board, cell)) ? { from, cell } : [],
    )
  })
  if (ways.length === 0) return null
  const rng = new Rng(state.rng)
  const { from, cell } = rng.pick(ways)
  const index = indexOf(board, cell)
  const tile: Tile = {
    id: board.tiles[index]?.id ?? 0,
    colour: null,
    special: null,
    obstacle: 'moss',
  }
  return {
    state: {
      ...state,
      ...afterGrowth(state),
      board: { ...board, tiles: board.tiles.with(index, tile) },
      rng: rng.state,
      mossDue: false,
      waveAt: at + GROW_MS,
    },
    events: [{ kind: 'grow', at, duration: GROW_MS, tile, cell, from }],
  }
}

/** One move that is left makes a plain gem a line; `null` if there is no move, or no such gem. */
export function burst(state: MatchState, at: number): Step<MatchState> | null {
  const { board, movesLeft = 0 } = state
  const plain = board.tiles.flatMap((gem, index) =>
    gem && isPlainGem(board, index) ? { gem, index } : [],
  )
  if (movesLeft === 0 || plain.length === 0) return null
  const rng = new Rng(state.rng)
  const { gem, index } = rng.pick(plain)
  const tile: Tile = { ...gem, special: 'line' }
  return {
    state: {
      ...state,
      board: { ...board, tiles: board.tiles.with(index, tile) },
      rng: rng.state,
      movesLeft: movesLeft - 1,
      waveAt: at + BURST_MS,
    },
    events: [{ kind: 'burst', at, duration: BURST_MS, tile, cell: cellAt(board, index) }],
  }
}
