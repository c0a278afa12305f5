import type { JSX } from 'preact'
import { useCallback, useLayoutEffect, useMemo, useRef } from 'preact/hooks'
import {
  type Board,
  type Cell,
  cellAt,
  contains,
  groundAt,
  indexOf,
  sameCell,
  tileAt,
} from 'gemfall-core/internal/board'
import { type Stroke, cellsOnTheWay, mirrored } from 'gemfall-core/internal/workshop'
import { gemArt } from '../../board/art/gems.ts'
import { HOLE_SIGN } from '../../board/art/obstacles.ts'
import { Grid, describeCell } from '../../board/grid.ts'
import { Still } from '../../board/mini-board.tsx'
import type { Pen } from '../../board/pen.ts'
import { ShapedTray } from '../../board/shaped-tray.tsx'
import { Terrain } from '../../board/terrain.ts'
import { type Action, isDoubled, useActions } from '../../input/actions.ts'
import { t } from '../../text/text.ts'
import { announce } from '../../ui/announce.tsx'
import type { Bench } from './bench.ts'
import { ANY_GEM_ART, BrushPicture } from './brushes.tsx'

/** The right button, and the back of a pen. */
const ERASING_BUTTONS = [2, 5]

function drawPlan(pen: Pen, board: Board): void {
  const terrain = new Terrain(board)
  const relics = new Set<number>()
  terrain.drawUnder(pen, 0)
  for (const [index, tile] of board.tiles.entries()) {
    const { col, row } = cellAt(board, index)
    if (tile) pen(gemArt(tile), col, row)
    else if (groundAt(board, index).hole) pen(HOLE_SIGN, col, row, { alpha: 0.22 })
    else pen(ANY_GEM_ART, col, row, { alpha: 0.2 })
    if (tile?.obstacle === 'relic') relics.add(col)
  }
  terrain.drawOver(pen, 0, relics)
}

function sayCell(bench: Bench): void {
  const [board, cell] = [bench.board.peek(), bench.cursor.peek()]
  const ground = groundAt(board, indexOf(board, cell))
  announce(describeCell(cell, tileAt(board, cell), ground, t().editor.anyGem))
}

const erase = (bench: Bench): Stroke => bench.beginStroke({ ...bench.brush.peek(), kind: 'eraser' })

export function eraseAtCursor(bench: Bench): void {
  erase(bench)
  sayCell(bench)
}

/** Painting by mouse, pen and finger. A second finger is left out of it. */
function listenToPointer(grid: Grid, bench: Bench): void {
  const { element } = grid
  let drag: { readonly pointer: number; readonly stroke: Stroke; at: Cell } | null = null
  const cellUnder = ({ clientX, clientY }: PointerEvent): Cell => {
    const { col, row } = grid.pointAt(clientX, clientY)
    return { col: Math.round(col) || 0, row: Math.round(row) || 0 }
  }
  const showBrush = (shown: boolean): boolean => element.toggleAttribute('data-hover', shown)
  element.addEventListener('pointerleave', () => showBrush(false))
  element.addEventListener('contextmenu', (event) => event.preventDefault())
  element.addEventListener('pointerdown', (event) => {
    const erases = ERASING_BUTTONS.includes(event.button)
    if (drag || (event.button !== 0 && !erases)) return
    element.setPointerCapture(event.pointerId)
    element.focus()
    showBrush(false)
    bench.aimAt(cellUnder(event))
    const stroke = erases ? erase(bench) : bench.beginStroke()
    drag = { pointer: event.pointerId, stroke, at: bench.cursor.peek() }
  })
  element.addEventListener('pointermove', (event) => {
    // A resting mouse is reported too when the board moves under it, and must not take the cursor.
    if (drag ? drag.pointer !== event.pointerId : !event.movementX && !event.movementY) return
    const cell = cellUnder(event)
    if (!sameCell(cell, bench.cursor.peek())) {
      bench.aimAt(cell)
      showBrush(!drag && event.pointerType !== 'touch')
    }
    if (!drag) return
    const cells: Cell[] = []
    for (const to of [...event.getCoalescedEvents().map(cellUnder), cell]) {
      cells.push(...cellsOnTheWay(drag.at, to))
      drag.at = to
    }
    if (cells.length > 0) bench.paint(drag.stroke, cells)
  })
  element.addEventListener('lostpointercapture', ({ pointerId }) => {
    if (drag?.pointer === pointerId) drag = null
  })
}

/** Painting by keys and by pad. At the board's edge, a fresh press of an arrow leaves it. */
function useSteering(grid: Grid, bench: Bench): void {
  const stroke = useRef<Stroke | null>(null)
  useActions((action: Action) => {
    if (document.activeElement !== grid.element) return false
    if (action.kind === 'confirm') {
      if (isDoubled()) return true
      stroke.current = bench.beginStroke()
      sayCell(bench)
      return true
    }
    if (action.kind !== 'move') return false
    const { col, row } = bench.cursor.peek()
    const to = { col: col + action.col, row: row + action.row }
    const isOnBoard = contains(bench.board.peek(), to)
    // Shift begins a stroke by itself, and a change of brush or mirror begins another.
    const { brush, mirror } = stroke.current ?? {}
    const goesOn = brush === bench.brush.peek() && mirror === bench.mirror.peek()
    if (!action.sweeps) stroke.current = null
    else if (!goesOn) stroke.current = bench.beginStroke()
    if (!isOnBoard) return Boolean(action.sweeps || action.repeats)
    bench.aimAt(to)
    if (stroke.current) bench.paint(stroke.current, [{ col, row }, to])
    return true
  })
}

const placed = ({ col, row }: Cell): Record<string, number> => ({ '--col': col, '--row': row })

/** The brush over the cell that it would paint, and over that cell's mirror images. */
function Tips({ bench }: { bench: Bench }): JSX.Element {
  const cursor = bench.cursor.value
  return (
    <>
      {mirrored(cursor, bench.board.value, bench.mirror.value).map((cell, index) => (
        <span key={index} class="on-cell brush-tip" style={placed(cell)}>
          <BrushPicture brush={bench.brush.value} />
        </span>
      ))}
    </>
  )
}

function Marks({ bench }: { bench: Bench }): JSX.Element {
  const isDead = bench.mistakes.value.some(({ cause }) => cause === 'no-move')
  // With no move, every cell is out of reach.
  const cells = isDead ? [] : bench.faultyCells.value
  return (
    <div key={bench.refusals.value} class="mistake-marks">
      {isDead && <span class="mistake-mark whole" />}
      {cells.map((cell) => (
        <span key={`${cell.col} ${cell.row}`} class="on-cell mistake-mark" style={placed(cell)} />
      ))}
    </div>
  )
}

/** The board that is painted on, as large as fits its box. */
export function Easel({ bench }: { bench: Bench }): JSX.Element {
  const board = bench.board.value
  const { cols, rows } = board
  const { leftRight, upDown } = bench.mirror.value
  const cells = useRef<HTMLDivElement>(null)
  const grid = useMemo(() => new Grid({ cols, rows }), [cols, rows])
  const hadFocus = useRef(true)
  useSteering(grid, bench)
  useLayoutEffect(() => {
    const { element } = grid
    listenToPointer(grid, bench)
    grid.setBusy(false)
    cells.current?.append(element)
    const stopFollowing = bench.cursor.subscribe((cell) => grid.moveCursor(cell))
    if (hadFocus.current) element.focus()
    return () => {
      stopFollowing()
      hadFocus.current = document.activeElement === element
      element.remove()
    }
  }, [grid])
  useLayoutEffect(() => grid.show(board, t().editor.anyGem), [grid, board])
  const draw = useCallback((pen: Pen) => drawPlan(pen, board), [board])
  return (
    <div class="board easel" style={{ '--cols': cols, '--rows': rows }}>
      <div class="board-frame">
        <ShapedTray board={board} />
        <div class="board-cells" ref={cells}>
          <Still size={board} draw={draw} />
        </div>
        <div class="board-overlay" aria-hidden="true">
          {leftRight && <span class="mirror-line leftRight" />}
          {upDown && <span class="mirror-line upDown" />}
          <Marks bench={bench} />
          <Tips bench={bench} />
        </div>
      </div>
    </div>
  )
}
