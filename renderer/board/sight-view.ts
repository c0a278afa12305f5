import { type Size, columnName } from 'gemfall-core/internal/board'
import type { GameEvent } from 'gemfall-core/internal/rules'
import { t } from '../text/text.ts'
import type { BoardLook } from './art/art.ts'
import { type Easel, makeEasel } from './canvas-pen.ts'
import { watchForResets } from './graphics-resets.ts'
import type { Grid } from './grid.ts'
import { SIGHT_SCALES, type Sight, SightScene, drawSight, sightHeight } from './sight.ts'

/**
 * A duel's gems to come, in the page. They have a canvas of their own, since they stand still
 * through most of the board's frames.
 */
export class SightView {
  readonly element = document.createElement('div')
  readonly #canvas = watchForResets(document.createElement('canvas'))
  readonly #columns: HTMLElement[]
  readonly #scene: SightScene
  #easel: Easel | null = null
  #time = -Infinity
  /** What is on the canvas. */
  #drawn = ''

  constructor({ cols, rows }: Size, grid: Grid) {
    this.#scene = new SightScene(rows)
    this.#columns = Array.from({ length: cols }, () =>
      Object.assign(document.createElement('div'), { role: 'img' }),
    )
    this.#canvas.ariaHidden = 'true'
    this.element.className = 'sight'
    this.element.role = 'group'
    this.element.ariaLabel = t().duelBoard.sight
    this.element.append(this.#canvas, ...this.#columns)
    grid.element.ariaDescription = t().duelBoard.howToRead
    grid.element.addEventListener('pointermove', ({ clientX, clientY }) =>
      this.light('under-pointer', Math.round(grid.pointAt(clientX, clientY).col)),
    )
    grid.element.addEventListener('pointerleave', () => this.light('under-pointer'))
  }

  get busyUntil(): number {
    return this.#scene.busyUntil
  }

  reset(sight: Sight): void {
    this.#scene.reset(sight)
  }

  apply(events: readonly GameEvent[], sight: Sight): void {
    const { board, duelBoard } = t()
    this.#scene.apply(events, sight)
    for (const [col, element] of this.#columns.entries()) {
      const gems = sight[col]?.flatMap(({ colour }) => (colour ? board.colours[colour] : []))
      element.ariaLabel = duelBoard.column(columnName(col), gems ?? [])
    }
  }

  describe(col: number): string {
    return this.#columns[col]?.ariaLabel ?? ''
  }

  /** Lights this column for that reason, and no other. */
  light(reason: 'held' | 'under-cursor' | 'under-pointer', col?: number): void {
    for (const [each, { classList }] of this.#columns.entries())
      classList.toggle(reason, each === col)
  }

  fit(px: number, look: BoardLook): void {
    this.#easel = makeEasel(px, look, SIGHT_SCALES)
    this.#drawn = ''
    this.draw(this.#time)
  }

  draw(time: number): void {
    this.#time = time
    if (!this.#easel || time === -Infinity) return
    const columns = this.#scene.columnsAt(time)
    const picture = JSON.stringify(columns)
    if (picture === this.#drawn) return
    this.#drawn = picture
    drawSight(this.#easel(this.#canvas, { cols: columns.length, rows: sightHeight() }), columns)
  }
}
