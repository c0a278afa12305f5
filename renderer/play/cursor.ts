import { tileAt } from '../../core/src/board.ts'
import { type Cell, cellName } from '../../core/src/cell.ts'
import { groupPoints } from '../../core/src/groups.ts'
import { announce } from '../app/announce.tsx'
import type { Direction } from '../input/direction.ts'
import { t } from '../text/text.ts'
import type { Hand } from './hand.ts'

const clamp = (value: number, count: number): number => Math.min(count - 1, Math.max(0, value))

/** The keyboard's and gamepad's place on the board. It starts on `a1`. */
export class Cursor {
  readonly #hand: Hand
  #cell: Cell = { col: 0, row: 0 }

  constructor(hand: Hand) {
    this.#hand = hand
    hand.round.view.grid.moveCursor(this.#cell)
  }

  /** Moves the cursor, or swaps if a gem is held. */
  move(direction: Direction): void {
    const hand = this.#hand
    const from = hand.cellOf(hand.held)
    const { cols, rows } = hand.round.view.size
    const step = ({ col, row }: Cell) => ({
      col: clamp(col + direction.col, cols),
      row: clamp(row + direction.row, rows),
    })
    if (!from) {
      this.goTo(step(this.#cell))
      return
    }
    const moves = hand.round.session.moveCount
    hand.push(direction)
    // The cursor stays with the gem: it goes along with a swap, and not with a swap back.
    this.goTo(hand.round.session.moveCount > moves ? step(from) : from)
  }

  confirm(): void {
    const hand = this.#hand
    hand.round.wake()
    if (!hand.round.live) return
    const tile = tileAt(hand.round.session.state.board, this.#cell)
    if (hand.picks) {
      hand.point(this.#cell)
      hand.pick(this.#cell)
      this.#tellGroup()
    } else if (hand.held !== null) {
      this.letGo()
    } else if (tile) {
      hand.touch(tile.id)
      announce(t().speech.selected(cellName(this.#cell)))
    }
  }

  /** Says whether anything was held. */
  letGo(): boolean {
    if (this.#hand.held === null) return false
    this.#hand.hold(null)
    announce(t().speech.deselected)
    return true
  }

  goTo(cell: Cell): void {
    this.#cell = cell
    this.#hand.round.view.grid.moveCursor(cell)
    this.#hand.point(cell)
    this.#tellGroup()
  }

  #tellGroup(): void {
    const group = this.#hand.lit.peek()
    if (group) announce(t().speech.group(group.size, groupPoints(group.size)))
  }
}
