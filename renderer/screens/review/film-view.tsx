import type { JSX } from 'preact'
import { useCallback, useLayoutEffect, useState } from 'preact/hooks'
import {
  type Board,
  type Cell,
  cellAt,
  findTile,
  groupAt,
  isCell,
} from 'gemfall-core/internal/board'
import { type Move, type State, cellsOf } from 'gemfall-core/internal/rules'
import { CELL_ART, trayArt } from '../../board/art/tray.ts'
import { Still } from '../../board/mini-board.tsx'
import { type Mark, MoveMarks } from '../../board/move-marks.tsx'
import type { Pen } from '../../board/pen.ts'
import type { Film } from './film.ts'

const everyCell = (board: Board): Cell[] => board.tiles.map((_, index) => cellAt(board, index))

const cellsMoved = (board: Board, moves: readonly Move[]): Cell[] =>
  moves.flatMap((move) => (move.kind === 'pick' ? groupAt(board, move.cell) : cellsOf(move)))

const movesOf = (marks: readonly Mark[]): Move[] =>
  marks.flatMap(({ move, sequel = [] }) => [move, ...sequel])

/** The middle and the size of what must be in view, in cells from the top left. With no move, all must. */
function framing(board: Board, moves: readonly Move[]): Record<string, number> {
  const moved = cellsMoved(board, moves)
  const cells = moved.length > 0 ? moved : everyCell(board)
  const [xs, ys] = [cells.map(({ col }) => col), cells.map(({ row }) => board.rows - 1 - row)]
  const middle = (all: number[]): number => (Math.min(...all) + Math.max(...all) + 1) / 2
  const span = (all: number[]): number => Math.max(...all) - Math.min(...all) + 1
  return { '--look-x': middle(xs), '--look-y': middle(ys), '--wide': span(xs), '--tall': span(ys) }
}

/** The stage can show only one board at a time, so a film's scene is drawn without it. */
function Reel({ film: { round } }: { film: Film }): JSX.Element {
  const { size, shape, scene } = round.view
  const [frame, setFrame] = useState(0)
  useLayoutEffect(() => round.listen({ frame: () => (setFrame((now) => now + 1), null) }), [])
  const draw = (pen: Pen): void => {
    if (!shape) pen(trayArt(`${size.cols} ${size.rows}`), (size.cols - 1) / 2, (size.rows - 1) / 2)
    else
      for (const cell of everyCell(shape))
        if (isCell(shape, cell)) pen(CELL_ART, cell.col, cell.row)
    scene.draw(pen, round.time)
  }
  return <Still size={size} draw={useCallback(draw, [frame])} />
}

interface Props {
  readonly film: Film
  /** The position and its marks, for while the film stands still. */
  readonly state: State
  readonly marks: readonly Mark[]
}

/** The marks, with the board dimmed but for them and for the match that the good one makes. */
function Spotlight({ film, state, marks }: Props): JSX.Element {
  const { board } = state
  const matched = marks.some(({ tone }) => tone === 'best') ? film.matched : []
  const lit = [
    ...cellsMoved(board, movesOf(marks)),
    ...matched.flatMap((id) => findTile(board, id) ?? []),
  ]
  const holes = new Set(lit.map(({ col, row }) => `M${col} ${board.rows - 1 - row}h1v1h-1z`))
  return (
    <>
      <svg class="shade" viewBox={`0 0 ${board.cols} ${board.rows}`}>
        <path d={`M0 0H${board.cols}V${board.rows}H0z${[...holes].join('')}`} />
      </svg>
      <MoveMarks state={state} marks={marks} />
    </>
  )
}

/** Where the whole board would be too small to read, it shows a part, and follows the moves. */
export function FilmView({ film, state, marks }: Props): JSX.Element {
  const shot = film.shot.value
  const { cols, rows } = state.board
  const good = marks.filter(({ tone }) => tone === 'best')
  const inView = shot
    ? framing(shot.state.board, shot.move ? [shot.move] : [])
    : framing(state.board, movesOf(good))
  return (
    <span class="film on-dark" aria-hidden="true">
      <span class="lens">
        <span class="reel" style={{ '--cols': cols, '--rows': rows, ...inView }}>
          <Reel film={film} />
          {!shot &&
            (good.length > 0 ? (
              <Spotlight film={film} state={state} marks={marks} />
            ) : (
              <MoveMarks state={state} marks={marks} />
            ))}
          {shot?.pointed && shot.move && (
            <Spotlight
              film={film}
              state={shot.state}
              marks={[{ move: shot.move, tone: shot.tone }]}
            />
          )}
        </span>
      </span>
    </span>
  )
}
