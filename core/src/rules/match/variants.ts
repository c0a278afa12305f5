// The variants that a deal can ask for, whatever its mode: a level, and a puzzle.
import { Rng } from '../../base/rng.ts'
import { cellAt, indexOf } from '../../board/cell.ts'
import { neighbours } from '../../board/groups.ts'
import { isPlainGem } from '../../board/terrain.ts'
import type { Tile } from '../../board/board.ts'
import { afterGrowth, isDecided, isWon } from '../goals.ts'
import type { Step } from '../mode.ts'
import { BURST_MS, GROW_MS } from '../timing.ts'
import { endNow, endStuck, finale, shuffled } from './at-rest.ts'
import { shuffleLevel } from './layout.ts'
import type { Hooks, MatchRules, MatchState } from './state.ts'
import { hasMatchingSwap, hasSwap } from './swaps.ts'

/** Moss takes one plain gem beside it; `null` if it has none. */
function growMoss(state: MatchState, at: number): Step<MatchState> | null {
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
function burst(state: MatchState, at: number): Step<MatchState> | null {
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

/** Only a win has a finale, so nothing that the player did not do can turn a loss. */
function settleLevel(rules: MatchRules, state: MatchState, at: number): Step<MatchState> {
  if (isWon(state)) {
    const ending: MatchState = { ...state, phase: state.phase === 'play' ? 'ending' : state.phase }
    // One at a time, or the lines would overlap and a tenth move left would be worth nothing.
    const bare = !state.board.tiles.some((tile) => tile?.special)
    return (bare && burst(ending, at)) || finale(rules, ending, at)
  }
  if (state.movesLeft === 0) return endNow(state, at)
  const grown = state.mossDue && growMoss(state, at)
  if (grown) return grown
  const still = { ...state, mossDue: false }
  if (hasMatchingSwap(state.board, false)) return { state: still, events: [] }
  const rng = new Rng(state.rng)
  const board = shuffleLevel(state.board, state.colours, rng)
  return board ? shuffled(still, board, rng, at) : endStuck(still, at)
}

export const LEVEL: Partial<Hooks> = { atRest: settleLevel }

/** No new gems fall, so there is no shuffle and no finale. */
export const PUZZLE: Partial<Hooks> = {
  refill: (board) => ({ board, shifts: [] }),
  atRest: ({ freeSwaps }, state, at) =>
    !isDecided(state) && hasSwap(state.board, freeSwaps)
      ? { state, events: [] }
      : endNow(state, at),
}
