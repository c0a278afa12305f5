import { signal } from '@preact/signals'
import { type Cell, contains, groupPoints, sameCell, tileAt } from 'gemfall-core/internal/board'
import { isDoubled } from '../../../input/actions.ts'
import type { Direction } from '../../../input/direction.ts'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import {
  type CellLabel,
  type Controls,
  type Playable,
  followPointer,
  lightGroup,
} from '../../controls.ts'
import { Cursor } from '../../cursor.ts'
import { countColour } from './colours.tsx'

/** The longest that the systems allow a double click by default. */
const DOUBLE_CLICK_MS = 500

/** A group is lit by pointing at it, and only the lit group is ever picked. */
export class PickControls implements Controls {
  readonly diagonals = false
  readonly label = signal<CellLabel | null>(null)
  readonly cursor: Cursor
  readonly #round: Playable
  /** The cursor's cell is pointed at, so whatever group comes to lie there is lit. */
  #pointing = document.documentElement.dataset.input === 'keys'
  #picked: { readonly cell: Cell; readonly at: number } | null = null

  constructor(round: Playable) {
    const { grid } = round.view
    this.#round = round
    this.cursor = new Cursor(round.view)
    round.state.subscribe(() => this.#light())
    round.playersTurn.subscribe((theirs) => {
      // The Enter that led on to this board, or skipped to it, may well be pressed once more.
      if (!theirs) this.#pointing = false
      this.#light()
    })
    // A finger cannot hover, so it lights a group while down and picks it on lifting.
    followPointer(grid, {
      pointerdown: (event, point) => {
        const cell = this.#pointAt(point)
        if (event.pointerType !== 'touch') this.#pick(cell, event.timeStamp)
      },
      pointermove: (_, point) => this.#pointAt(point),
      pointerup: (event, point) =>
        event.pointerType === 'touch' && this.#pick(this.#pointAt(point), event.timeStamp),
      pointerleave: () => this.#point(null),
    })
  }

  move(direction: Direction): void {
    this.cursor.step(direction)
    this.#pointing = true
    this.#tell()
  }

  confirm(): void {
    this.#round.wake()
    if (!this.#round.live || isDoubled()) return
    if (this.#pointing) this.#pick(this.cursor.cell, performance.now())
    this.#pointing = true
    this.#tell()
  }

  letGo(): boolean {
    return false
  }

  #pointAt(point: Cell): Cell | null {
    const cell = { col: Math.round(point.col) || 0, row: Math.round(point.row) || 0 }
    const inside = contains(this.#round.view.size, cell) ? cell : null
    this.#point(inside)
    return inside
  }

  #point(cell: Cell | null): void {
    if (cell ? this.#pointing && sameCell(cell, this.cursor.cell) : !this.#pointing) return
    if (cell) this.cursor.goTo(cell)
    this.#pointing = cell !== null
    this.#light()
    this.#round.wake()
  }

  /** The second half of a double click or press would pick a group that the player has not yet seen. */
  #pick(cell: Cell | null, at: number): void {
    const last = this.#picked
    if (!cell || (last && sameCell(last.cell, cell) && at - last.at < DOUBLE_CLICK_MS)) return
    if (this.#round.play({ kind: 'pick', cell }) !== null) return
    this.#picked = { cell, at }
    this.#round.stayBusy(DOUBLE_CLICK_MS)
  }

  #light(): number {
    const { cell } = this.cursor
    const pick = this.#pointing ? ({ kind: 'pick', cell } as const) : null
    const size = this.#round.playersTurn.peek() ? lightGroup(this.#round, pick) : 0
    const text = [t().game.group(size, groupPoints(size)), ...this.#caution(size)].join(' · ')
    this.label.value = size > 0 ? { cell, text } : null
    return size
  }

  #tell(): void {
    const size = this.#light()
    this.#round.wake()
    if (size > 0)
      announce([t().speech.group(size, groupPoints(size)), ...this.#caution(size)].join(' '))
  }

  /** Said of a group that has all of its colour but one tile. */
  #caution(size: number): string[] {
    const { board } = this.#round.session.state
    const tile = tileAt(board, this.cursor.cell)
    return tile && countColour(board, tile.colour) === size + 1 ? [t().game.leavesOne] : []
  }
}
