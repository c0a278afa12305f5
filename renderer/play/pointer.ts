import { type Cell, contains, sameCell, tileAt } from 'gemfall-core/internal/board'
import { snapDirection } from '../input/direction.ts'
import type { Selection } from './selection.ts'

/** How far, in cells, a press must travel to be a drag. A diagonal needs longer to be told apart. */
const DRAG = { straight: 0.4, diagonal: 0.6 }
/** The second half of a double click would pick a group that the player has not seen yet. */
const DOUBLE_CLICK_MS = 220

interface Press {
  readonly pointerId: number
  readonly point: Cell
  readonly tile: number
  /** It was held already, so letting go without a drag drops it. */
  readonly again: boolean
}

type Handlers = Partial<
  Record<
    'pointerdown' | 'pointermove' | 'pointerup' | 'pointercancel' | 'pointerleave',
    (event: PointerEvent, point: Cell) => void
  >
>

function swapping(selection: Selection): Handlers {
  const { round } = selection
  let press: Press | null = null
  return {
    pointerdown({ pointerId }, point) {
      round.wake()
      const tile = round.live ? round.view.scene.tileSeenAt(point, round.time) : null
      if (tile === null) return
      const again = tile === selection.held
      press = again || !selection.touch(tile) ? { pointerId, point, tile, again } : null
    },
    pointermove({ pointerId }, point) {
      if (press?.pointerId !== pointerId || press.tile !== selection.held) return
      const across = point.col - press.point.col
      const up = point.row - press.point.row
      if (Math.hypot(across, up) < (selection.diagonals ? DRAG.diagonal : DRAG.straight)) return
      const swapped = selection.push(snapDirection(across, up, selection.diagonals))
      press = swapped ? null : { ...press, again: false }
    },
    pointerup({ pointerId }) {
      if (press?.pointerId !== pointerId) return
      if (press.again && press.tile === selection.held) selection.hold(null)
      press = null
    },
    pointercancel: () => (press = null),
  }
}

function picking(selection: Selection): Handlers {
  const { round } = selection
  let last: { cell: Cell; at: number } | null = null
  const cellAt = (point: Cell): Cell | null => {
    const cell = { col: Math.round(point.col) || 0, row: Math.round(point.row) || 0 }
    return contains(round.view.size, cell) ? cell : null
  }
  const pick = (cell: Cell | null) => {
    if (!cell) return
    round.wake()
    const tile = tileAt(round.session.state.board, cell)
    const repeated = last && sameCell(last.cell, cell) && round.time - last.at < DOUBLE_CLICK_MS
    if (repeated && tile && round.view.scene.isMoving(tile.id, round.time)) return
    last = { cell, at: round.time }
    selection.pick(cell)
  }
  // A finger cannot hover, so it lights a group while down and picks it on lifting.
  return {
    pointerdown({ pointerType }, point) {
      selection.point(cellAt(point))
      if (pointerType !== 'touch') pick(cellAt(point))
    },
    pointermove: (_, point) => selection.point(cellAt(point)),
    pointerup({ pointerType }, point) {
      if (pointerType === 'touch') pick(cellAt(point))
    },
    pointerleave: () => selection.point(null),
  }
}

/** Mouse, pen and touch on the board. The listeners go when the grid does. */
export function followPointer(selection: Selection): void {
  const { grid } = selection.round.view
  const handlers = selection.picks ? picking(selection) : swapping(selection)
  for (const [type, handler] of Object.entries(handlers)) {
    grid.element.addEventListener(type, (event) => {
      if (!(event instanceof PointerEvent) || event.button > 0) return
      if (type === 'pointerdown' && event.isTrusted) grid.element.setPointerCapture(event.pointerId)
      handler(event, grid.pointAt(event.clientX, event.clientY))
    })
  }
}
