import { type Cell, cellName, contains, findTile, tileAt } from 'gemfall-core/internal/board'
import { type Swap, asMatchMode, cellsOf, inReach, waitsForRest } from 'gemfall-core/internal/rules'
import { isDoubled } from '../../../input/actions.ts'
import { type Direction, snapDirection } from '../../../input/direction.ts'
import { sound } from '../../../sound/index.ts'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import { type Controls, type Playable, followPointer } from '../../controls.ts'
import { Cursor } from '../../cursor.ts'

/** How far, in cells, a press must travel to be a drag. A diagonal needs longer to be told apart. */
const DRAG = { straight: 0.4, diagonal: 0.6 }

interface Press {
  readonly pointerId: number
  readonly point: Cell
  readonly tile: number
  /** What was selected before. If the press ends as a click, the two are swapped, or one is let go. */
  readonly before: number | null
}

interface Waiting {
  readonly swap: Swap
  /** The ids of the gems that it was made with. */
  readonly gems: readonly number[]
}

/** A gem is selected, then pushed at a neighbour or swapped with the next one clicked. */
export class SwapControls implements Controls {
  readonly diagonals: boolean
  readonly cursor: Cursor
  readonly #round: Playable
  #press: Press | null = null
  /** The swaps that wait for a still board, in turn. Their gems are lit, and letting go takes them back. */
  #waiting: readonly Waiting[] = []

  constructor(round: Playable) {
    this.diagonals = asMatchMode(round.session.mode).rules.freeSwaps
    this.#round = round
    this.cursor = new Cursor(round.view)
    round.listen({
      events(events) {
        if (events.some(({ kind }) => kind === 'timeUp' || kind === 'over')) round.view.select(null)
      },
    })
    round.playersTurn.subscribe((theirs) => {
      if (!theirs) this.#waiting = []
    })
    followPointer(round.view.grid, {
      pointerdown: ({ pointerId }, point) => this.#pressAt(pointerId, point),
      pointermove: ({ pointerId }, point) => this.#dragTo(pointerId, point),
      pointerup: ({ pointerId }) => this.#release(pointerId),
      pointercancel: () => (this.#press = null),
    })
  }

  move(direction: Direction): void {
    const from = this.#cellOf(this.#selected)
    if (!from) return this.cursor.step(direction)
    const [moves, waiting] = [this.#round.session.moveCount, this.#waiting]
    this.#push(direction)
    // The cursor stays with the gem: it goes along with a swap, and not with a swap back.
    this.cursor.goTo(from)
    if (this.#round.session.moveCount > moves || this.#waiting !== waiting)
      this.cursor.step(direction)
  }

  confirm(): void {
    this.#round.wake()
    const { live, dealing } = this.#round
    if (!(live || dealing) || isDoubled() || this.#deselect()) return
    const { cell } = this.cursor
    const tile = tileAt(this.#round.session.state.board, cell)
    if (!tile) return
    this.#select(tile.id)
    sound.cue('select')
    announce(t().speech.selected(cellName(cell)))
  }

  letGo(): boolean {
    if (this.#deselect()) return true
    if (this.#waiting.length === 0) return false
    void this.#playInTurn([])
    announce(t().speech.deselected)
    return true
  }

  #deselect(): boolean {
    if (this.#selected === null) return false
    this.#select(null)
    announce(t().speech.deselected)
    return true
  }

  get #selected(): number | null {
    return this.#round.view.scene.selected
  }

  #cellOf(id: number | null): Cell | null {
    return id === null ? null : findTile(this.#round.session.state.board, id)
  }

  #select(id: number | null): void {
    this.#round.view.select(id)
    this.#round.wake()
  }

  #canReach(from: Cell, to: Cell): boolean {
    return contains(this.#round.view.size, to) && inReach(from, to, this.diagonals)
  }

  /** Says whether the swap was tried, or waits to be. Against a clock, one with a moving gem is neither. */
  #swap(from: Cell | null, to: Cell | null): boolean {
    if (!from || !to || !this.#canReach(from, to)) return false
    const swap: Swap = { kind: 'swap', from, to }
    const isQueued = this.#round.dealing || this.#waiting.length > 0
    if (isQueued || this.#round.play(swap) === 'moving') {
      if (!isQueued && !waitsForRest(this.#round.session.state)) return false
      void this.#playInTurn([...this.#waiting, { swap, gems: this.#gemsOf(swap) }])
    }
    this.#select(null)
    return true
  }

  #gemsOf(swap: Swap): number[] {
    return cellsOf(swap).flatMap((cell) => tileAt(this.#round.session.state.board, cell)?.id ?? [])
  }

  /**
   * A swap is dropped if the chain has taken or moved either gem, since it is then not the one that was
   * meant. So are those after it, which may have counted on it.
   */
  async #playInTurn(waiting: readonly Waiting[]): Promise<void> {
    const round = this.#round
    const [next, ...later] = waiting
    this.#waiting = waiting
    round.view.light(waiting.flatMap(({ gems }) => gems))
    round.wake()
    if (!next) return
    await round.rest(Math.max(0, -round.time))
    if (this.#waiting !== waiting) return
    const isMeant = this.#gemsOf(next.swap).join() === next.gems.join()
    if (!isMeant) sound.cue('knock')
    const goesOn = isMeant && round.play(next.swap) === null && this.#waiting === waiting
    await this.#playInTurn(goesOn ? later : [])
  }

  #push({ col, row }: Direction): boolean {
    this.#round.wake()
    const from = this.#cellOf(this.#selected)
    return this.#swap(from, from && { col: from.col + col, row: from.row + row })
  }

  /** Nothing is swapped yet, since a press beside the selected gem may be the start of a drag. */
  #pressAt(pointerId: number, point: Cell): void {
    const round = this.#round
    round.wake()
    const tile = round.live || round.dealing ? round.view.scene.tileSeenAt(point, round.time) : null
    const cell = this.#cellOf(tile)
    if (tile === null || !cell) return
    const before = this.#selected
    const earlier = this.#cellOf(before)
    this.#press = { pointerId, point, tile, before }
    this.cursor.goTo(cell)
    this.#select(tile)
    if (tile !== before && !(earlier && this.#canReach(earlier, cell))) sound.cue('select')
  }

  #dragTo(pointerId: number, point: Cell): void {
    const press = this.#press
    if (press?.pointerId !== pointerId || press.tile !== this.#selected) return
    const across = point.col - press.point.col
    const up = point.row - press.point.row
    if (Math.hypot(across, up) < (this.diagonals ? DRAG.diagonal : DRAG.straight)) return
    const swapped = this.#push(snapDirection(across, up, this.diagonals))
    this.#press = swapped ? null : { ...press, before: null }
  }

  #release(pointerId: number): void {
    const press = this.#press
    if (press?.pointerId !== pointerId) return
    this.#press = null
    this.#round.wake()
    if (press.tile !== this.#selected) return
    if (press.before === press.tile) this.#select(null)
    else this.#swap(this.#cellOf(press.before), this.#cellOf(press.tile))
  }
}
