import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { boardFromRows } from 'gemfall-core/internal/board'
import { parseMove } from 'gemfall-core/internal/rules'
import { MiniBoard } from './mini-board.tsx'
import { MoveMarks } from './move-marks.tsx'
import './diagram.css'

interface Props {
  /** As `boardFromRows` reads them, with a slash between two. */
  readonly rows: string
  /** Such as `b2 c1`. */
  readonly move?: string
}

/** A few gems that explain something. Each is 1em wide. */
export function Diagram({ rows, move: name = '' }: Props): JSX.Element {
  const board = useMemo(() => boardFromRows(rows.split('/')), [rows])
  const move = parseMove(name)
  return (
    <span class="diagram" style={{ width: `${board.cols}em`, height: `${board.rows}em` }}>
      <MiniBoard board={board} />
      {move && <MoveMarks state={{ board }} marks={[{ move, tone: 'best' }]} />}
    </span>
  )
}
