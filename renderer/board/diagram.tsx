import type { JSX } from 'preact'
import { useCallback, useMemo } from 'preact/hooks'
import { type Board, COLOURS, boardFromRows } from 'gemfall-core/internal/board'
import { parseMove } from 'gemfall-core/internal/rules'
import { MiniBoard, Still, drawBoard } from './mini-board.tsx'
import { MoveMarks } from './move-marks.tsx'
import type { Pen } from './pen.ts'
import { SIGHT_SCALES, drawSight, sightHeight } from './sight.ts'
import './diagram.css'

const depthOf = (sight: readonly string[]): number =>
  Math.max(1, ...sight.map((gems) => gems.length))

interface Sighted {
  readonly board: Board
  /** As a deal has it: each column's gems to come as digits, the next one first. */
  readonly sight: readonly string[]
}

/** A still picture of a duel's board under its gems to come. It fills the box that it is put in. */
export function SightedBoard({ board, sight }: Sighted): JSX.Element {
  const depth = depthOf(sight)
  const draw = (pen: Pen): void => {
    const columns = sight.map((gems) =>
      Array.from(gems, (digit, place) => ({ colour: COLOURS[Number(digit) - 1] ?? null, place })),
    )
    drawBoard(pen, board)
    drawSight((art, col, row, pose) => pen(art, col, row + board.rows, pose), columns, depth)
  }
  return (
    <Still
      size={{ cols: board.cols, rows: board.rows + sightHeight(depth) }}
      scales={SIGHT_SCALES}
      draw={useCallback(draw, [board, sight.join()])}
    />
  )
}

interface Props {
  /** As `boardFromRows` reads them, with a slash between two. */
  readonly rows: string
  /** Each column's gems to come, the next one first, with a slash between two columns. */
  readonly sight?: string
  /** Such as `b2 c1`. */
  readonly move?: string
}

/** A few gems that explain something. Each is 1em wide. */
export function Diagram({ rows, sight, move: name = '' }: Props): JSX.Element {
  const board = useMemo(() => boardFromRows(rows.split('/')), [rows])
  const columns = sight?.split('/')
  const above = columns ? sightHeight(depthOf(columns)) : 0
  const move = parseMove(name)
  return (
    <span
      class="diagram"
      style={{ width: `${board.cols}em`, height: `${board.rows + above}em`, '--rows': board.rows }}
    >
      {columns ? <SightedBoard board={board} sight={columns} /> : <MiniBoard board={board} />}
      {move && <MoveMarks state={{ board }} marks={[{ move, tone: 'best' }]} />}
    </span>
  )
}
