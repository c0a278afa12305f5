// Candidates for the bank. Most are thrown away: only the search can say which are puzzles.
import type { Rng } from '../base/rng.ts'
import { type Board, COLOURS, type Colour, makeBoard, tileAt } from '../board/board.ts'
import { boardToRows } from '../board/rows.ts'
import type { Goal } from '../rules/goals.ts'
import { refill } from '../rules/match/refill.ts'
import { findRuns } from '../rules/match/runs.ts'
import { allSwaps, swapTiles } from '../rules/match/swaps.ts'
import { duelCandidate } from './make-duel.ts'
import type { Puzzle, PuzzleKind } from './puzzle.ts'

const EMPTY_BOARD: Goal = { kind: 'clear', count: 1 }
const MAX_HEIGHT = 7
/** On a larger board, three swaps ahead are found only by trying them all. */
const GEMS_IN_THREE = 30

/** Each bottom first. Those that are empty at either side are left out. */
function boardOf(columns: readonly (readonly Colour[])[]): Board {
  const filled = (column: readonly Colour[]): boolean => column.length > 0
  const kept = columns.slice(columns.findIndex(filled), columns.findLastIndex(filled) + 1)
  const size = { cols: kept.length, rows: Math.max(...kept.map(({ length }) => length)) }
  return makeBoard(size, ({ col, row }, id) => {
    const colour = kept[col]?.[row]
    return colour ? { id, colour, special: null } : null
  })
}

/** Pushes a run in, from which the gems above would fall back to where they were. */
function insertRun(columns: Colour[][], colour: Colour, rng: Rng): void {
  const length = rng.below(5) === 0 ? 4 : 3
  const flat = rng.below(3) > 0 && length <= columns.length
  const first = rng.below(columns.length - (flat ? length - 1 : 0))
  const taken = columns.slice(first, first + (flat ? length : 1))
  const row = rng.below(Math.min(...taken.map((column) => column.length)) + 1)
  for (const column of taken)
    column.splice(row, 0, ...new Array<Colour>(flat ? 1 : length).fill(colour))
}

/** Played backwards: runs go in, and a swap is undone so that none is left. */
function clear(rng: Rng, hardness: number): Puzzle | null {
  const runs = 3 + Math.floor(hardness * 3.5) + rng.below(3)
  const palette = rng.shuffled(COLOURS).slice(0, Math.min(runs - 1, 3 + rng.below(3)))
  const columns = Array.from({ length: 3 + Math.ceil(runs / 4) + rng.below(2) }, (): Colour[] => [])
  for (let run = 0; run < runs; run++) {
    insertRun(columns, palette[run] ?? rng.pick(palette), rng)
    const offset = columns.findIndex((column) => column.length > 0)
    const board = boardOf(columns)
    const swap = rng
      .shuffled([...allSwaps(board, false)])
      .find(
        (each) =>
          tileAt(board, each.from) &&
          tileAt(board, each.to) &&
          findRuns(swapTiles(board, each)).length === 0,
      )
    for (const [cell, other] of swap
      ? ([
          [swap.from, swap.to],
          [swap.to, swap.from],
        ] as const)
      : []) {
      columns[offset + cell.col]?.splice(cell.row, 1, tileAt(board, other)?.colour ?? 1)
    }
  }
  const board = boardOf(columns)
  const whole = board.tiles.every((tile, index) => tile || index % board.rows > 0)
  if (!whole || board.rows > MAX_HEIGHT || findRuns(board).length > 0) return null
  return { kind: 'clear', mode: 'blitz', board: boardToRows(board), goal: EMPTY_BOARD }
}

function endgame(rng: Rng, hardness: number): Puzzle {
  const cols = 3 + Math.round(hardness * 2) + rng.below(2)
  const rows = 3 + Math.round(hardness * 1.4) + rng.below(2)
  const palette = rng.shuffled(COLOURS).slice(0, 2 + Math.round(hardness * 0.9) + rng.below(2))
  const columns = Array.from({ length: cols }, () =>
    Array.from({ length: rows - rng.below(3) }, () => rng.pick(palette)),
  )
  return {
    kind: 'endgame',
    mode: 'collapse',
    board: boardToRows(boardOf(columns)),
    goal: EMPTY_BOARD,
  }
}

function find(rng: Rng, hardness: number): Puzzle {
  const moves = Math.min(3, 1 + Math.floor(hardness * 2.6 + rng.below(10) / 10))
  // Three swaps that need not match are too many to search, or to see.
  const mode = moves < 3 && rng.below(3) === 0 ? 'gemmatch' : 'blitz'
  // With a swap to spare, a chain of two comes by accident, and there is nothing to aim at.
  const leastChain = moves > 1 ? 3 : 2
  const goal = rng.pick<Goal>([
    { kind: 'make', special: 'line', count: 1 },
    { kind: 'make', special: 'bomb', count: 1 },
    { kind: 'make', special: 'wild', count: 1 },
    {
      kind: 'combo',
      count: Math.max(leastChain, 2 + Math.floor(hardness * 2 + rng.below(10) / 10)),
    },
    ...(moves > 1 ? [{ kind: 'pair', count: 1 } as const] : []),
  ])
  const side = (): number => 5 + (mode === 'blitz' ? rng.below(2) + Math.round(hardness * 0.7) : 0)
  const cols = moves < 3 ? side() : 5 + rng.below(2)
  const rows = moves < 3 ? side() : GEMS_IN_THREE / cols
  const empty = makeBoard({ cols, rows }, () => null)
  const { board } = refill(empty, { rng, colours: 4 + rng.below(2), nextId: 0, calm: true })
  return { kind: 'find', mode, board: boardToRows(board), goal, moves }
}

const MAKERS: Readonly<Record<PuzzleKind, (rng: Rng, hardness: number) => Puzzle | null>> = {
  clear,
  endgame,
  find,
  duel: duelCandidate,
}

/** `hardness`, from 0 to 1, sets only the size of the board and the length of the way. */
export function candidate(kind: PuzzleKind, rng: Rng, hardness: number): Puzzle | null {
  return MAKERS[kind](rng, hardness)
}
