import type { JSX } from 'preact'
import { type Size, columnName } from 'gemfall-core/internal/board'
import './coordinates.css'

/** Column letters and row numbers on the board's frame, for where moves are named by their cells. */
export function Coordinates({ size: { cols, rows } }: { size: Size }): JSX.Element {
  return (
    <div class="coordinates" aria-hidden="true">
      <div>
        {Array.from({ length: cols }, (_, col) => (
          <span key={col}>{columnName(col)}</span>
        ))}
      </div>
      <div>
        {Array.from({ length: rows }, (_, row) => (
          <span key={row}>{rows - row}</span>
        ))}
      </div>
    </div>
  )
}
