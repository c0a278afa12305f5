import type { Cell, Tile } from 'gemfall-core/internal/board'
import { CLEAR_MS } from 'gemfall-core/internal/rules'
import { flashArt, gemArt } from './art/gems.ts'
import { easeIn, easeInOut, hump, overshoot, progress } from './easing.ts'
import type { Pen } from './pen.ts'

const FLASH_MS = 50
export const SQUASH_MS = 80
const POP_MS = 200

export interface Motion {
  /** `lead` is the grabbed tile of a swap, which passes in front. A knock ends where it began. */
  readonly kind: 'lead' | 'slide' | 'fall' | 'knock' | 'lead-knock'
  readonly at: number
  readonly duration: number
  readonly from: Cell
  readonly to: Cell
}

/**
 * One tile on screen. Its place is its cell in the rules, less what is left of each motion, so it
 * ends where the rules say however motions overlap.
 */
export class Actor {
  tile: Tile
  cell: Cell
  bornAt = -Infinity
  leaving: { readonly at: number; readonly into: Cell | null } | null = null
  #motions: Motion[] = []
  #former: { readonly tile: Tile; readonly until: number } | null = null

  constructor(tile: Tile, cell: Cell) {
    this.tile = tile
    this.cell = cell
  }

  move(motion: Motion, now: number): void {
    this.#motions = [
      ...this.#motions.filter((old) => old.at + old.duration + SQUASH_MS > now),
      motion,
    ]
    if (!motion.kind.endsWith('knock')) this.cell = motion.to
  }

  /** It is another tile from then on. */
  become(tile: Tile, at: number): void {
    this.#former = { tile: this.tile, until: at }
    this.tile = tile
  }

  /** When it last has to be drawn differently. */
  get stillAt(): number {
    const ends = this.#motions.map(
      ({ at, duration, kind }) => at + duration + (kind === 'fall' ? SQUASH_MS : 0),
    )
    return Math.max(
      this.bornAt + POP_MS,
      this.#former?.until ?? -Infinity,
      this.goneAt === Infinity ? -Infinity : this.goneAt,
      ...ends,
    )
  }

  get goneAt(): number {
    return this.leaving ? this.leaving.at + CLEAR_MS : Infinity
  }

  isMoving(time: number): boolean {
    return this.#motions.some(({ at, duration }) => time < at + duration)
  }

  isInFront(time: number): boolean {
    return this.#lift(time) > 0 || this.leaving !== null || time < this.bornAt + POP_MS
  }

  place(time: number): Cell {
    let { col, row } = this.cell
    for (const { kind, at, duration, from, to } of this.#motions) {
      const p = progress(time, at, duration)
      if (p === 1) continue
      const share = kind.endsWith('knock')
        ? 0.62 * hump(p) ** 2
        : (kind === 'fall' ? easeIn(p) : easeInOut(p)) - 1
      col += (to.col - from.col) * share
      row += (to.row - from.row) * share
    }
    return { col, row }
  }

  draw(pen: Pen, time: number, calm: boolean): void {
    if (time < this.bornAt) return
    const { col, row } = this.place(time)
    const art = gemArt(this.#former && time < this.#former.until ? this.#former.tile : this.tile)
    if (this.leaving && time >= this.leaving.at) {
      if (calm) pen(art, col, row, { alpha: 1 - progress(time, this.leaving.at, CLEAR_MS) })
      else this.#drawLeaving(pen, { col, row }, time - this.leaving.at)
      return
    }
    const born = progress(time, this.bornAt, POP_MS)
    if (calm) {
      pen(art, col, row, { alpha: born })
      return
    }
    const scale = overshoot(born) * (1 + 0.14 * this.#lift(time))
    const squash = 0.14 * this.#squash(time)
    pen(art, col, row - squash * 0.4, {
      scale: scale * (1 + squash * 0.7),
      scaleY: scale * (1 - squash),
    })
  }

  #drawLeaving(pen: Pen, { col, row }: Cell, elapsed: number): void {
    const into = this.leaving?.into
    const flash = progress(elapsed, 0, FLASH_MS)
    const gone = easeIn(progress(elapsed, FLASH_MS, CLEAR_MS - FLASH_MS))
    const pull = into ? easeInOut(elapsed / CLEAR_MS) : 0
    const x = col + ((into?.col ?? 0) - col) * pull
    const y = row + ((into?.row ?? 0) - row) * pull
    const scale = (1 + 0.12 * flash) * (1 - gone * (into ? 0.5 : 1))
    pen(gemArt(this.tile), x, y, { scale })
    if (this.tile.obstacle) return
    pen(flashArt(this.tile.colour), x, y, { scale, alpha: 0.75 * flash * (1 - 0.5 * gone) })
  }

  #lift(time: number): number {
    const lead = this.#motions.findLast(({ kind }) => kind.startsWith('lead'))
    return lead && time < lead.at + lead.duration ? hump(progress(time, lead.at, lead.duration)) : 0
  }

  #squash(time: number): number {
    const fall = this.#motions.findLast(({ kind }) => kind === 'fall')
    const p = fall ? progress(time, fall.at + fall.duration, SQUASH_MS) : 1
    return p < 1 ? hump(p) : 0
  }
}
