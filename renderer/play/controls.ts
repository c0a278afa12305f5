import type { ReadonlySignal } from '@preact/signals'
import { type Cell, groupAt, tileAt } from 'gemfall-core/internal/board'
import type { Move } from 'gemfall-core/internal/rules'
import type { Grid } from '../board/grid.ts'
import type { Action } from '../input/actions.ts'
import type { Direction } from '../input/direction.ts'
import type { Cursor } from './cursor.ts'
import type { Round, Source } from './round.ts'

/** Words about what is pointed at, to be shown beside this cell. */
export interface CellLabel {
  readonly cell: Cell
  readonly text: string
}

/** A round with any source. */
export type Playable = Round<Source>

/** Turns the pointer, the keyboard and the gamepad into one ruleset's moves. */
export interface Controls {
  readonly diagonals: boolean
  readonly cursor: Cursor
  readonly label?: ReadonlySignal<CellLabel | null>
  move(direction: Direction): void
  confirm(): void
  /** Says whether anything was held. */
  letGo(): boolean
}

/** A game, a puzzle or a lesson, as the screen that shows it needs it. */
export interface Played {
  readonly round: Playable
  readonly controls: Controls
  /** The board is no longer in play, and the keys are the buttons'. It may read signals. */
  readonly isOver?: boolean
}

/** Gives the board the actions that are its own, and says whether this was one. */
export function steerBoard({ round, controls, isOver }: Played, action: Action): boolean {
  if (isOver) return false
  if (action.kind === 'back') return controls.letGo()
  const onButton = document.activeElement instanceof HTMLButtonElement
  if (action.kind !== 'move' && (action.kind !== 'confirm' || onButton)) return false
  round.view.grid.element.focus()
  if (action.kind === 'move') controls.move(action)
  else controls.confirm()
  return true
}

/** Lights the group that a move would pick, and gives its size: 0 if there is none. */
export function lightGroup({ session, view }: Playable, move: Move | null): number {
  const { board } = session.state
  const group = move?.kind === 'pick' ? groupAt(board, move.cell) : []
  const lit = group.length >= 2 ? group : []
  view.light(lit.flatMap((cell) => tileAt(board, cell)?.id ?? []))
  return lit.length
}

type PointerHandlers = Partial<
  Record<
    'pointerdown' | 'pointermove' | 'pointerup' | 'pointercancel' | 'pointerleave',
    (event: PointerEvent, point: Cell) => void
  >
>

/** Mouse, pen and touch on the board. The listeners go when the grid does. */
export function followPointer(grid: Grid, handlers: PointerHandlers): void {
  for (const [type, handler] of Object.entries(handlers)) {
    grid.element.addEventListener(type, (event) => {
      if (!(event instanceof PointerEvent) || event.button > 0) return
      if (type === 'pointerdown' && event.isTrusted) grid.element.setPointerCapture(event.pointerId)
      handler(event, grid.pointAt(event.clientX, event.clientY))
    })
  }
}
