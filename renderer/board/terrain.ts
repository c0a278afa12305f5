import {
  type Board,
  type Ground,
  type Size,
  cellAt,
  indexOf,
  isCell,
} from 'gemfall-core/internal/board'
import type { WaveEvent } from 'gemfall-core/internal/rules'
import { CAGE_ART, EXIT_ART, frostArt } from './art/obstacles.ts'
import type { Pen } from './pen.ts'

export function hasHoles({ terrain }: Board): boolean {
  return terrain?.some(({ hole }) => hole) ?? false
}

/** The frost and cages of a board, at any game time. */
export class Terrain {
  readonly #size: Size
  readonly #grounds: Ground[]
  /** What a cell still looks like, until the blast that has struck it gets there. */
  readonly #lingering = new Map<number, { readonly ground: Ground; readonly until: number }>()

  constructor({ cols, rows, terrain = [] }: Size & Pick<Board, 'terrain'>) {
    this.#size = { cols, rows }
    this.#grounds = [...terrain]
  }

  get isLevel(): boolean {
    return this.#grounds.length > 0
  }

  wear({ at, struck = [] }: WaveEvent): void {
    for (const { obstacle, cell, left, delay } of struck) {
      const index = indexOf(this.#size, cell)
      const ground = this.#grounds[index]
      if (!ground || obstacle === 'rock') continue
      this.#lingering.set(index, { ground, until: at + delay })
      const frost = obstacle === 'cage' ? ground.frost : left > 0 ? 1 : undefined
      this.#grounds[index] = { frost }
    }
  }

  drawUnder(pen: Pen, time: number): void {
    for (const index of this.#grounds.keys()) {
      const { frost } = this.#seenAt(index, time)
      const { col, row } = cellAt(this.#size, index)
      if (frost) pen(frostArt(frost), col, row)
    }
  }

  /** `relics` are the columns that hold one: each has its way out marked. */
  drawOver(pen: Pen, time: number, relics: Iterable<number>): void {
    for (const index of this.#grounds.keys()) {
      const { col, row } = cellAt(this.#size, index)
      if (this.#seenAt(index, time).cage) pen(CAGE_ART, col, row)
    }
    const shape = { ...this.#size, tiles: [], terrain: this.#grounds }
    for (const col of relics) {
      let row = 0
      while (row < shape.rows && !isCell(shape, { col, row })) row++
      pen(EXIT_ART, col, row)
    }
  }

  #seenAt(index: number, time: number): Ground {
    const before = this.#lingering.get(index)
    return (before && time < before.until ? before.ground : this.#grounds[index]) ?? {}
  }
}
