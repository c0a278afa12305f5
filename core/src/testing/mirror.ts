import type { Board, Slot } from '../board/board.ts'
import { type Cell, cellName, indexOf } from '../board/cell.ts'
import type { GameEvent, Placed, Struck } from '../rules/events.ts'

/** A view that knows only the events. It throws if one would lose a tile, or put two in a cell. */
export class Mirror {
  board: Board = { cols: 0, rows: 0, tiles: [] }
  score = 0
  #tiles: Slot[] = []
  readonly #ids = new Set<number>()

  hear(events: readonly GameEvent[]): void {
    for (const event of events) {
      if ('board' in event) {
        this.#tiles = [...event.board.tiles]
        this.board = { ...event.board, tiles: this.#tiles }
        for (const tile of this.#tiles) if (tile) this.#ids.add(tile.id)
      } else if ('shifts' in event) {
        for (const { tile, from } of event.shifts) {
          if (from.row < this.board.rows) this.#take({ tile, cell: from })
          else this.#create(tile.id)
        }
        for (const { tile, to } of event.shifts) this.#put({ tile, cell: to })
      } else if (event.kind === 'grow' || event.kind === 'burst') {
        this.#take(event)
        this.#put(event)
      } else if (event.kind === 'wave') {
        for (const struck of event.struck ?? []) this.#wear(struck)
        for (const placed of event.cleared) this.#take(placed)
        for (const placed of event.made) {
          this.#create(placed.tile.id)
          this.#put(placed)
        }
      }
      if ('points' in event) this.score += event.points
    }
  }

  #wear({ obstacle, cell, left }: Struck): void {
    const index = indexOf(this.board, cell)
    const { hard: _hard, ...cracked } = this.#tiles[index]!
    const { frost } = this.board.terrain![index]
    const layers = obstacle === 'frost' ? left : frost
    if (obstacle === 'rock') this.#tiles[index] = cracked
    else
      this.board = {
        ...this.board,
        terrain: this.board.terrain!.with(index, layers ? { frost: layers } : {}),
      }
  }

  #at(cell: Cell): Slot | undefined {
    return this.#tiles[indexOf(this.board, cell)]
  }

  #create(id: number): void {
    if (this.#ids.has(id)) throw new Error(`id ${id} is used twice`)
    this.#ids.add(id)
  }

  #take({ tile, cell }: Placed): void {
    if (this.#at(cell)?.id !== tile.id) throw new Error(`${tile.id} is not in ${cellName(cell)}`)
    this.#tiles[indexOf(this.board, cell)] = null
  }

  #put({ tile, cell }: Placed): void {
    if (this.#at(cell) !== null) throw new Error(`${cellName(cell)} is not free`)
    this.#tiles[indexOf(this.board, cell)] = tile
  }
}
