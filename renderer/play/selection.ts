import { signal } from '@preact/signals'
import { type Cell, contains, findTile, groupAt, tileAt } from 'gemfall-core/internal/board'
import { inReach } from 'gemfall-core/internal/rules'
import type { Direction } from '../input/direction.ts'
import { sound } from '../sound/index.ts'
import type { Round } from './round.ts'

export interface LitGroup {
  readonly size: number
  /** The cell that is pointed at. */
  readonly cell: Cell
}

/** What the player holds or points at, and the moves that come of it, whatever the device. */
export class Selection {
  readonly lit = signal<LitGroup | null>(null)
  readonly round: Round
  #pointed: Cell | null = null

  constructor(round: Round) {
    this.round = round
    round.listen({
      events: (events) => {
        if (events.some(({ kind }) => kind === 'timeUp' || kind === 'over')) round.view.select(null)
        this.#light()
      },
    })
  }

  get picks(): boolean {
    return this.round.session.mode.input === 'pick'
  }

  get diagonals(): boolean {
    return this.round.session.mode.input === 'free-swap'
  }

  get held(): number | null {
    return this.round.view.scene.selected
  }

  cellOf(id: number | null): Cell | null {
    return id === null ? null : findTile(this.round.session.state.board, id)
  }

  hold(id: number | null): void {
    this.round.view.select(id)
    this.round.wake()
  }

  /** Swaps this tile with the held one if it can; else holds it. Says whether a swap was tried. */
  touch(id: number): boolean {
    const from = this.cellOf(this.held)
    const to = this.cellOf(id)
    if (from && to && inReach(from, to, this.diagonals) && this.#swap(from, to)) return true
    this.hold(id)
    sound.cue('select')
    return false
  }

  /** Swaps the held tile with its neighbour that way. Says whether a swap was tried. */
  push({ col, row }: Direction): boolean {
    this.round.wake()
    const from = this.cellOf(this.held)
    const to = from && { col: from.col + col, row: from.row + row }
    if (!from || !to || !contains(this.round.view.size, to) || !inReach(from, to, this.diagonals))
      return false
    return this.#swap(from, to)
  }

  pick(cell: Cell): void {
    this.round.play({ kind: 'pick', cell })
  }

  /** In Collapse, lights the group at this cell, and whatever group comes to lie there. */
  point(cell: Cell | null): void {
    if (!this.picks || (cell?.col === this.#pointed?.col && cell?.row === this.#pointed?.row))
      return
    this.#pointed = cell
    this.#light()
    this.round.wake()
  }

  #swap(from: Cell, to: Cell): boolean {
    if (this.round.play({ kind: 'swap', from, to }) === 'moving') return false
    this.hold(null)
    return true
  }

  #light(): void {
    const { board } = this.round.session.state
    const cell = this.#pointed
    const group = cell ? groupAt(board, cell) : []
    const playable = cell !== null && group.length >= 2
    this.round.view.scene.lit = new Set(
      playable ? group.flatMap((each) => tileAt(board, each)?.id ?? []) : [],
    )
    this.lit.value = playable ? { size: group.length, cell } : null
  }
}
