// A level's board: dealing it, and shuffling it. Replays depend on every draw here.
import type { Rng } from '../../base/rng.ts'
import { type Board, makeBoard } from '../../board/board.ts'
import { type Size, cellAt } from '../../board/cell.ts'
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
  const plans = rows.map((row) => row.split(' ').map(readPlan)).toReversed()
  const whole = plans.every((row) => row.length === size.cols && !row.includes(null))
  if (!whole || plans.length !== size.rows) return null
  const board = makeBoard(size, ({ col, row }, id) => {
    const tile = plans[row]?.[col]?.tile
    return tile ? { id, ...tile } : null
  })
  const terrain = board.tiles.map((_, index) => {
    const { col, row } = cellAt(size, index)
    return plans[row]?.[col]?.ground ?? {}
  })
  return { ...board, terrain }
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
  const { tiles } = refill(board, { rng, colours, nextId: 0, calm: true }).board
  return { ...board, tiles: tiles.map((tile, id) => tile && { ...tile, id }) }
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
    if (isPlayable({ ...board, tiles })) return { ...board, tiles }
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
