import { type Cell, cellName, groupPoints, tileAt } from 'gemfall-core/internal/board'
import type { Direction } from '../input/direction.ts'
import { t } from '../text/text.ts'
import { announce } from '../ui/announce.tsx'
import type { Selection } from './selection.ts'

const clamp = (value: number, count: number): number => Math.min(count - 1, Math.max(0, value))

/** The keyboard's and gamepad's place on the board. It starts on `a1`. */
export class Cursor {
  readonly #selection: Selection
  #cell: Cell = { col: 0, row: 0 }

  constructor(selection: Selection) {
    this.#selection = selection
    selection.round.view.grid.moveCursor(this.#cell)
  }

  /** Moves the cursor, or swaps if a gem is held. */
  move(direction: Direction): void {
    const selection = this.#selection
    const from = selection.cellOf(selection.held)
    const { cols, rows } = selection.round.view.size
    const step = ({ col, row }: Cell) => ({
      col: clamp(col + direction.col, cols),
      row: clamp(row + direction.row, rows),
    })
    if (!from) {
      this.goTo(step(this.#cell))
      return
    }
    const moves = selection.round.session.moveCount
    selection.push(direction)
    // The cursor stays with the gem: it goes along with a swap, and not with a swap back.
    this.goTo(selection.round.session.moveCount > moves ? step(from) : from)
  }

  confirm(): void {
    const selection = this.#selection
    selection.round.wake()
    if (!selection.round.live) return
    const tile = tileAt(selection.round.session.state.board, this.#cell)
    if (selection.picks) {
      selection.point(this.#cell)
      selection.pick(this.#cell)
      this.#tellGroup()
    } else if (selection.held !== null) {
      this.letGo()
    } else if (tile) {
      selection.touch(tile.id)
      announce(t().speech.selected(cellName(this.#cell)))
    }
  }

  /** Says whether anything was held. */
  letGo(): boolean {
    if (this.#selection.held === null) return false
    this.#selection.hold(null)
    announce(t().speech.deselected)
    return true
  }

  goTo(cell: Cell): void {
    this.#cell = cell
    this.#selection.round.view.grid.moveCursor(cell)
    this.#selection.point(cell)
    this.#tellGroup()
  }

  #tellGroup(): void {
    const group = this.#selection.lit.peek()
    if (group) announce(t().speech.group(group.size, groupPoints(group.size)))
  }
}
