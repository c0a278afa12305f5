import type { JSX } from 'preact'
import { type Board, type Cell, contains, groupAt, indexOf } from 'gemfall-core/internal/board'
import { type Move, type Seen, type Swap, cellsOf, oneWayIn } from 'gemfall-core/internal/rules'

export interface Mark {
  readonly move: Move
  /** `best` is green and solid; `played` is pink and dashed; `choice` is blue and dashed. */
  readonly tone: 'best' | 'played' | 'choice'
  /** The swaps that complete a set-up. They are blue and dashed, and all are numbered. */
  readonly sequel?: readonly Move[]
}

/** From its tail to its tip, and back. */
const ARROWS = {
  either: 'M-.34 0l.2-.17v.11h.28v-.11l.2.17-.2.17v-.11h-.28v.11z',
  one: 'M-.36-.07h.42v-.16l.32.23-.32.23v-.16h-.42z',
}
const INK = '#0d0a24'

/** The outer edges of a set of cells, kept `margin` inside the board, off the coordinates beside it. */
function outline(board: Board, cells: readonly Cell[], margin: number): string {
  const within = (value: number, size: number) => Math.min(Math.max(value, margin), size - margin)
  const point = (x: number, y: number) => `${within(x, board.cols)} ${within(y, board.rows)}`
  const across = (x: number, y: number) => `M${point(x, y)}L${point(x + 1, y)}`
  const down = (x: number, y: number) => `M${point(x, y)}L${point(x, y + 1)}`
  const inside = new Set(cells.map((cell) => indexOf(board, cell)))
  const outside = (col: number, row: number) =>
    !contains(board, { col, row }) || !inside.has(indexOf(board, { col, row }))
  return cells
    .flatMap(({ col, row }) => {
      const top = board.rows - 1 - row
      return [
        outside(col, row + 1) ? across(col, top) : '',
        outside(col, row - 1) ? across(col, top + 1) : '',
        outside(col - 1, row) ? down(col, top) : '',
        outside(col + 1, row) ? down(col + 1, top) : '',
      ]
    })
    .join('')
}

interface ArrowProps {
  readonly board: Board
  readonly swap: Swap
  readonly heads: keyof typeof ARROWS
  /** Its place in a set-up. */
  readonly number: number | null
}

function Arrow({ board, swap: { from, to }, heads, number }: ArrowProps): JSX.Element {
  const x = (from.col + to.col + 1) / 2
  const y = board.rows - (from.row + to.row + 1) / 2
  const angle = Math.atan2(from.row - to.row, to.col - from.col)
  const aside = Math.cos(angle) < 0 ? -0.34 : 0.34
  return (
    <g
      transform={`translate(${x} ${y})`}
      fill="currentColor"
      stroke={INK}
      stroke-width="0.08"
      paint-order="stroke"
    >
      <path transform={`rotate(${(angle * 180) / Math.PI})`} d={ARROWS[heads]} data-heads={heads} />
      {number && (
        <g transform={`translate(${aside * Math.sin(angle)} ${-aside * Math.cos(angle)})`}>
          <circle r="0.17" />
          <text transform="scale(0.02)" fill={INK} stroke="none">
            {number}
          </text>
        </g>
      )}
    </g>
  )
}

/**
 * Moves drawn on the board: a group by its outline, a swap by its two cells and an arrow. The arrow has
 * one head where the swap would do something else from its other end.
 */
export function MoveMarks({ state, marks }: { state: Seen; marks: readonly Mark[] }): JSX.Element {
  const { board } = state
  const width = Math.max(0.06, Math.max(board.cols, board.rows) / 180)
  const drawn = marks.flatMap(({ move: first, tone, sequel = [] }) => {
    const line = [first, ...sequel]
    const oneWay = oneWayIn(state, line)
    return line.map((move, place) => ({
      move,
      key: `${tone} ${place}`,
      tone: place > 0 ? 'sequel' : tone,
      heads: move === oneWay?.swap ? ('one' as const) : ('either' as const),
      number: sequel.length > 0 ? place + 1 : null,
    }))
  })
  return (
    <svg class="move-marks" viewBox={`0 0 ${board.cols} ${board.rows}`} aria-hidden="true">
      {drawn.toReversed().map(({ move, key, tone }) => {
        const path = outline(
          board,
          move.kind === 'pick' ? groupAt(board, move.cell) : cellsOf(move),
          width,
        )
        return (
          <g key={key} class={`outline ${tone}`}>
            <path d={path} stroke={INK} stroke-width={width * 1.9} stroke-opacity="0.7" />
            <path
              d={path}
              stroke="currentColor"
              stroke-width={width}
              stroke-dasharray={tone === 'best' ? undefined : '0.14 0.19'}
            />
          </g>
        )
      })}
      {drawn.map(
        ({ move, key, tone, heads, number }) =>
          move.kind === 'swap' && (
            <g key={`arrow ${key}`} class={tone}>
              <Arrow board={board} swap={move} heads={heads} number={number} />
            </g>
          ),
      )}
    </svg>
  )
}
