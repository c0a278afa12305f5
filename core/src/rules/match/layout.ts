// A level's board: dealing it, and shuffling it. Replays depend on every draw here.
import type { Rng } from '../../base/rng.ts'
import { type Board, type Ground, type Slot, holding } from '../../board/board.ts'
import { type Size, indexOf } from '../../board/cell.ts'
import { arrivedRelics, countObstacles, isPlainGem, isSwappable } from '../../board/terrain.ts'
import type { Goal } from '../goals.ts'
import { type Level, readPlan } from '../level.ts'
import { refill } from './refill.ts'
import { findRuns } from './runs.ts'
import { hasMatchingSwap } from './swaps.ts'

const SHUFFLES = 50
/** Enough to find the one swap that a nearly closed board may still allow. */
const RECOLOURINGS = 1000

/** With a blank wherever the seed is to deal a gem; `null` if the rows are not those of this size. */
export function plannedBoard({ rows }: Pick<Level, 'rows'>, size: Size): Board | null {
  const marks = rows.map((row) => row.split(' '))
  if (marks.length !== size.rows || marks.some((row) => row.length !== size.cols)) return null
  const tiles: Slot[] = []
  const terrain: Ground[] = []
  for (let col = 0; col < size.cols; col++) {
    for (let row = size.rows - 1; row >= 0; row--) {
      const plan = readPlan(marks[row]?.[col] ?? '')
      if (!plan) return null
      tiles.push(plan.tile ? { id: tiles.length, ...plan.tile } : null)
      terrain.push(plan.ground)
    }
  }
  return { cols: size.cols, rows: size.rows, tiles, terrain }
}

/** Nothing in it goes off before the first move, and each goal to remove counts what is there. */
export function isSoundLayout(board: Board, goals: readonly Goal[]): boolean {
  return (
    findRuns(board).length === 0 &&
    arrivedRelics(board).length === 0 &&
    goals.every(
      (goal) => goal.kind !== 'remove' || goal.count === countObstacles(board, goal.obstacle),
    )
  )
}

function isPlayable(board: Board): boolean {
  return findRuns(board).length === 0 && hasMatchingSwap(board, false)
}

/** Deals into the blanks. A tile's id is its index, as on any board that is dealt. */
function filled(board: Board, colours: number, rng: Rng): Board {
  const { shifts } = refill(board, { rng, colours, nextId: 0, calm: true })
  const tiles = [...board.tiles]
  for (const { tile, to } of shifts) {
    const id = indexOf(board, to)
    tiles[id] = { id, colour: tile.colour, special: null }
  }
  return holding(board, tiles)
}

/** A first board with no run and a move, or `null` if the level leaves no room for one. */
export function dealLevel(planned: Board, colours: number, rng: Rng): Board | null {
  for (let attempt = 0; attempt < RECOLOURINGS; attempt++) {
    const board = filled(planned, colours, rng)
    if (isPlayable(board)) return board
  }
  return null
}

/** Moves only the gems that are free, and failing that recolours them; `null` if that gives no move. */
export function shuffleLevel(board: Board, colours: number, rng: Rng): Board | null {
  const places = [...board.tiles.keys()]
  const free = places.filter((index) => isSwappable(board, index) && !board.tiles[index]?.obstacle)
  for (let attempt = 0; attempt < SHUFFLES; attempt++) {
    const sources = rng.shuffled(free)
    const tiles = [...board.tiles]
    for (const [turn, index] of free.entries())
      tiles[index] = board.tiles[sources[turn] ?? index] ?? null
    const shuffled = holding(board, tiles)
    if (isPlayable(shuffled)) return shuffled
  }
  const bare = {
    ...board,
    tiles: board.tiles.map((tile, index) => (isPlainGem(board, index) ? null : tile)),
  }
  const dealt = dealLevel(bare, colours, rng)
  return (
    dealt && {
      ...board,
      tiles: board.tiles.map(
        (tile, index) => tile && { ...tile, colour: dealt.tiles[index]?.colour ?? null },
      ),
    }
  )
}
