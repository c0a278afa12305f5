import type { JSX } from 'preact'
import { type Board, type Cell, contains, groupAt, indexOf } from 'gemfall-core/internal/board'
import { type Move, type Swap, cellsOf } from 'gemfall-core/internal/rules'

export interface Mark {
  readonly move: Move
  /** `best` is green and solid; `played` is pink and `sequel` blue, both dashed. */
  readonly tone: 'best' | 'played' | 'sequel'
}

/** The outer edges of a set of cells. */
function outline(board: Board, cells: readonly Cell[]): string {
  const inside = new Set(cells.map((cell) => indexOf(board, cell)))
  const outside = (col: number, row: number) =>
    !contains(board, { col, row }) || !inside.has(indexOf(board, { col, row }))
  return cells
    .flatMap(({ col, row }) => {
      const top = board.rows - 1 - row
      return [
        outside(col, row + 1) ? `M${col} ${top}h1` : '',
        outside(col, row - 1) ? `M${col} ${top + 1}h1` : '',
        outside(col - 1, row) ? `M${col} ${top}v1` : '',
        outside(col + 1, row) ? `M${col + 1} ${top}v1` : '',
      ]
    })
    .join('')
}

function Arrow({ board, swap: { from, to } }: { board: Board; swap: Swap }): JSX.Element {
  const x = (from.col + to.col + 1) / 2
  const y = board.rows - (from.row + to.row + 1) / 2
  const degrees = (Math.atan2(from.row - to.row, to.col - from.col) * 180) / Math.PI
  return (
    <path
      transform={`translate(${x} ${y}) rotate(${degrees})`}
      d="M-.34 0l.2-.17v.11h.28v-.11l.2.17-.2.17v-.11h-.28v.11z"
      fill="currentColor"
      stroke="#0d0a24"
      stroke-width="0.08"
      paint-order="stroke"
    />
  )
}

/** Moves drawn on the board: a group by its outline, a swap by its two cells and an arrow. */
export function MoveMarks({ board, marks }: { board: Board; marks: readonly Mark[] }): JSX.Element {
  const width = Math.max(0.06, Math.max(board.cols, board.rows) / 180)
  return (
    <svg class="move-marks" viewBox={`0 0 ${board.cols} ${board.rows}`} aria-hidden="true">
      {marks.map(({ move, tone }) => {
        const path = outline(
          board,
          move.kind === 'pick' ? groupAt(board, move.cell) : cellsOf(move),
        )
        return (
          <g key={tone} class={tone}>
            <path d={path} stroke="#0d0a24" stroke-width={width * 1.9} stroke-opacity="0.7" />
            <path
              d={path}
              stroke="currentColor"
              stroke-width={width}
              stroke-dasharray={tone === 'best' ? undefined : '0.14 0.19'}
            />
            {move.kind === 'swap' && <Arrow board={board} swap={move} />}
          </g>
        )
      })}
    </svg>
  )
}
