import { signal } from '@preact/signals'
import { type Board, type Cell, type Size, findTile } from 'gemfall-core/internal/board'
import type { GameEvent, State, Swap } from 'gemfall-core/internal/rules'
import { t } from '../text/text.ts'
import type { BoardLook } from './art/art.ts'
import { Grid } from './grid.ts'
import { loadStage } from './load-stage.ts'
import { Scene } from './scene.ts'
import { SightView } from './sight-view.ts'
import type { Stage } from './stage.ts'
import { hasHoles } from './terrain.ts'

const MAX_SHAKE_PX = 8

/** One game's board on screen: its scene, its grid and, while it is mounted, the stage. */
export class BoardView {
  readonly size: Size
  readonly scene: Scene
  readonly grid: Grid
  /** In a duel, the gems to come. */
  readonly sight: SightView | null
  /** Settles once the board can be drawn. */
  readonly ready: Promise<Stage>
  /** A board of this one's shape, if it has holes. */
  readonly shape: Board | null
  /** How far the tray has swept in, from 0 to 1. */
  readonly swept = signal(1)
  #stage: Stage | null = null
  #board: Board
  #time = -Infinity
  /** All that a still board's picture depends on, as it was last drawn. */
  #drawn: readonly unknown[] = []

  constructor(state: State) {
    const { board } = state
    this.size = { cols: board.cols, rows: board.rows }
    this.shape = hasHoles(board) ? board : null
    this.ready = loadStage(this.shape !== null)
    this.scene = new Scene(this.size, t().cheers)
    this.grid = new Grid(this.size)
    this.sight = state.duel ? new SightView(this.size, this.grid) : null
    this.#board = board
    this.reset(state)
  }

  /** Jumps to a board at rest. */
  reset(state: State): void {
    this.scene.reset(state.board)
    if (state.duel) this.sight?.reset(state.duel.sight)
    this.#drawn = []
    this.apply([], state)
  }

  /** The state is what the rules have after these events. */
  apply(events: readonly GameEvent[], { board, duel, over }: State): void {
    this.scene.apply(events)
    if (duel) this.sight?.apply(events, duel.sight)
    this.#board = board
    this.grid.show(board)
    this.select(over ? null : this.scene.selected)
    if (this.scene.movingUntil > this.#time) this.grid.setBusy(true)
  }

  swapBack(grabbed: number, other: number, at: number): void {
    this.scene.swapBack(grabbed, other, at)
    this.grid.setBusy(true)
  }

  strain(swap: Swap, at: number): void {
    this.scene.strain(swap, at)
    this.grid.setBusy(true)
  }

  /** A selection follows its tile, and goes when the tile does. */
  select(id: number | null): void {
    const cell = id === null ? null : findTile(this.#board, id)
    this.scene.selected = cell && id
    this.grid.select(cell)
    this.sight?.light('held', cell?.col)
  }

  moveCursor(cell: Cell): void {
    this.grid.moveCursor(cell)
    this.sight?.light('under-cursor', cell.col)
  }

  /** Lights these tiles alone. The same ones again cost no drawing. */
  light(ids: readonly number[]): void {
    const { lit } = this.scene
    if (ids.length !== lit.size || ids.some((id) => !lit.has(id))) this.scene.lit = new Set(ids)
  }

  letGo(): void {
    this.select(null)
    this.light([])
  }

  /** Draws this game time. `settling` keeps the grid busy between the waves of a chain. */
  draw(time: number, settling = false): void {
    const { selected, lit, countdown, calm, busyUntil, turningUntil, movingUntil } = this.scene
    const still = [this.#board, selected, lit, countdown, calm]
    const unchanged =
      Math.min(time, this.#time) >= Math.max(busyUntil, turningUntil) &&
      still.every((part, i) => part === this.#drawn[i])
    this.#time = time
    this.#drawn = still
    this.grid.setBusy(settling || time < movingUntil)
    if (!unchanged) this.redraw()
    this.sight?.draw(time)
  }

  /** Whether a later time would look different. */
  isBusy(time: number): boolean {
    const { busyUntil, turningUntil } = this.scene
    return time < Math.max(busyUntil, turningUntil, this.sight?.busyUntil ?? -Infinity)
  }

  redraw(): void {
    const time = this.#time
    if (time === -Infinity) {
      this.#stage?.render(() => {}, [0, 0])
      return
    }
    const [x, y] = this.scene.shake(time)
    const reach = MAX_SHAKE_PX * devicePixelRatio
    this.#stage?.render((pen) => this.scene.draw(pen, time), [x * reach, y * reach])
  }

  attach(stage: Stage, px: number, look: BoardLook): void {
    this.#stage = stage
    stage.fit(this.size, px, look)
    this.sight?.fit(px, look)
    this.redraw()
  }

  detach(): void {
    this.#stage = null
  }
}
