import {
  type Board,
  type Cell,
  type Ground,
  type Size,
  type Slot,
  cellAt,
  cellName,
  groundAt,
  indexOf,
  tileAt,
} from 'gemfall-core/internal/board'
import { t } from '../text/text.ts'

/** `blank` is the word for a cell with no tile. */
export function describeCell(
  cell: Cell,
  tile: Slot,
  { hole, cage, frost }: Ground = {},
  blank: string = t().board.empty,
): string {
  const { names } = t().journey
  const { colours, specials } = t().board
  const words = tile
    ? [
        tile.colour && colours[tile.colour],
        tile.special && specials[tile.special],
        tile.obstacle && names[tile.obstacle],
        tile.hard && '×2',
      ]
    : [hole ? names.hole : blank]
  const ground = [cage && names.cage, frost && names.frost, frost === 2 && '×2']
  return [cellName(cell), ...words, ...ground].filter(Boolean).join(' ')
}

function part(role: string): HTMLDivElement {
  const element = document.createElement('div')
  element.role = role
  return element
}

/**
 * The board's twin in the page, for screen readers; its cells also draw the keyboard's
 * cursor. It is kept by hand, as only a few of up to 2,500 cells change at a time.
 */
export class Grid {
  readonly element = part('grid')
  readonly #size: Size
  readonly #cells: HTMLElement[]
  #shown: Board | null = null
  #selected: HTMLElement | undefined
  #cursor: HTMLElement | undefined

  constructor(size: Size) {
    this.#size = size
    this.#cells = Array.from({ length: size.cols * size.rows }, (_, index) => {
      const cell = part('gridcell')
      cell.id = `cell-${cellName(cellAt(size, index))}`
      return cell
    })
    for (let row = size.rows - 1; row >= 0; row--) {
      const line = this.element.appendChild(part('row'))
      line.append(...this.#cells.filter((_, index) => index % size.rows === row))
    }
    this.element.ariaLabel = t().board.name
    this.element.ariaBusy = 'true'
    this.element.tabIndex = 0
  }

  show(board: Board, blank?: string): void {
    const before = this.#shown
    if (board === before) return
    this.#shown = board
    for (const [index, element] of this.#cells.entries()) {
      const ground = groundAt(board, index)
      if (
        before &&
        before.tiles[index] === board.tiles[index] &&
        groundAt(before, index) === ground
      )
        continue
      const cell = cellAt(board, index)
      const name = describeCell(cell, tileAt(board, cell), ground, blank)
      if (element.ariaLabel !== name) element.ariaLabel = name
    }
  }

  setBusy(busy: boolean): void {
    if (this.element.ariaBusy !== String(busy)) this.element.ariaBusy = String(busy)
  }

  select(cell: Cell | null): void {
    const element = this.#at(cell)
    if (element === this.#selected) return
    this.#selected?.removeAttribute('aria-selected')
    element?.setAttribute('aria-selected', 'true')
    this.#selected = element
  }

  moveCursor(cell: Cell): void {
    this.#cursor?.classList.remove('cursor')
    this.#cursor = this.#at(cell)
    this.#cursor?.classList.add('cursor')
    this.element.setAttribute('aria-activedescendant', this.#cursor?.id ?? '')
  }

  /** A place on screen in columns and rows, where whole numbers are the middles of cells. */
  pointAt(clientX: number, clientY: number): Cell {
    const { left, bottom, width, height } = this.element.getBoundingClientRect()
    return {
      col: ((clientX - left) / width) * this.#size.cols - 0.5,
      row: ((bottom - clientY) / height) * this.#size.rows - 0.5,
    }
  }

  #at(cell: Cell | null): HTMLElement | undefined {
    return cell ? this.#cells[indexOf(this.#size, cell)] : undefined
  }
}
