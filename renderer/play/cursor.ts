import type { Cell } from 'gemfall-core/internal/board'
import type { BoardView } from '../board/board-view.ts'
import type { Direction } from '../input/direction.ts'
import { announce } from '../ui/announce.tsx'

const clamp = (value: number, count: number): number => Math.min(count - 1, Math.max(0, value))

/** The keyboard's and gamepad's place on the board. It starts on `a1`, and the pointer takes it along. */
export class Cursor {
  readonly #view: BoardView
  #cell: Cell = { col: 0, row: 0 }

  constructor(view: BoardView) {
    this.#view = view
    view.moveCursor(this.#cell)
  }

  get cell(): Cell {
    return this.#cell
  }

  goTo(cell: Cell): void {
    this.#cell = cell
    this.#view.moveCursor(cell)
  }

  /** A step up from the top row reads out that column's gems to come. */
  step({ col, row }: Direction): void {
    const { size, sight } = this.#view
    const { cols, rows } = size
    if (sight && this.#cell.row + row >= rows) announce(sight.describe(this.#cell.col))
    this.goTo({ col: clamp(this.#cell.col + col, cols), row: clamp(this.#cell.row + row, rows) })
  }
}
