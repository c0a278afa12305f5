// A duel's gems to come. Here row 0 is the row that would lie just above the board.
import type { Colour, Shift, Tile } from 'gemfall-core/internal/board'
import { type Deal, modeOf } from 'gemfall-core/internal/game'
import { type GameEvent, IN_SIGHT, LAND_MS, dropMs } from 'gemfall-core/internal/rules'
import { RUN_OUT_ART, chuteArt } from './art/chute.ts'
import { gemArt } from './art/gems.ts'
import { easeIn, easeOut, progress } from './easing.ts'
import type { Pen } from './pen.ts'

/** For each column, the next one first. */
export type Sight = readonly (readonly Tile[])[]

const ARRIVE_MS = 240
/** A gem is full size once it has fallen this far from the nearest place, where it meets the board. */
const GROWS_OVER = 0.3

/** The nearest are the largest, since they matter most and six equal rows would dwarf the board. */
const scaleAt = (place: number): number =>
  place < 0 ? Math.min(1, 0.68 - (0.32 * place) / GROWS_OVER) : 0.43 + 0.25 * 0.6 ** place
/** Below the nearest place it is the board's own measure, so a gem crosses the edge in one piece. */
const rowAt = (place: number): number =>
  place < 0 ? place : 0.39 * place + 0.46 * (1 - 0.6 ** place)

/** The sizes at which gems rest, the largest first. */
export const SIGHT_SCALES = Array.from({ length: IN_SIGHT }, (_, place) => scaleAt(place))

/** In cells, from the board's top edge. */
export const sightHeight = (depth = IN_SIGHT): number =>
  rowAt(depth - 1) + scaleAt(depth - 1) / 2 + 0.56

/** The width of a deal's board on screen, over its height. */
export function aspectOf(deal: Deal): number {
  return deal.options.cols / (deal.options.rows + (modeOf(deal).hasSides ? sightHeight() : 0))
}

export interface Coming {
  readonly colour: Colour | null
  /** 0 is the next to fall. It is a fraction on the way down. */
  readonly place: number
  readonly alpha?: number
}

export function drawSight(
  pen: Pen,
  columns: readonly (readonly Coming[])[],
  depth = IN_SIGHT,
): void {
  const height = sightHeight(depth)
  for (const [col, gems] of columns.entries()) {
    pen(chuteArt(height), col, height / 2 - 0.5)
    if (gems.length === 0) pen(RUN_OUT_ART, col, 0)
    for (const { colour, place, alpha } of gems)
      pen(gemArt({ colour, special: null }), col, rowAt(place), { scale: scaleAt(place), alpha })
  }
}

/** Where the gems to come are at any game time: in their places, less what is left of the last fall. */
export class SightScene {
  /** Until when anything changes. */
  busyUntil = -Infinity
  readonly #rows: number
  #sight: Sight = []
  /** When each gem came into sight, by its id. */
  #arrivals = new Map<number, number>()
  #fall: { readonly at: number; readonly shifts: readonly Shift[] } = { at: 0, shifts: [] }
  /** No event tells of new gems. They come when the last one is over. */
  #stillAt = -Infinity

  constructor(rows: number) {
    this.#rows = rows
  }

  reset(sight: Sight): void {
    this.#arrivals.clear()
    this.#fall = { at: 0, shifts: [] }
    this.#stillAt = this.busyUntil = -Infinity
    this.apply([], sight)
  }

  /** `sight` is what the rules have after these events. */
  apply(events: readonly GameEvent[], sight: Sight): void {
    let arriveAt: number | undefined
    for (const [index, event] of events.entries()) {
      const { kind, at, duration } = event
      this.#stillAt = at + duration + LAND_MS
      // The gems that fill a short column follow no wave, and were never in sight.
      if (kind === 'fall' && events[index - 1]?.kind === 'wave')
        this.#fall = { at, shifts: event.shifts.filter(({ from }) => from.row >= this.#rows) }
      else if (kind === 'swap') arriveAt = -Infinity
      else if (kind === 'deal') arriveAt = this.#forget([], at + duration / 2)
      else if (kind === 'restore') arriveAt = this.#forget(sight, at)
    }
    const arrivalOf = (id: number): number => this.#arrivals.get(id) ?? arriveAt ?? this.#stillAt
    this.#arrivals = new Map(sight.flat().map(({ id }) => [id, arrivalOf(id)]))
    this.#sight = sight
    this.busyUntil = Math.max(
      ...this.#fall.shifts.map((shift) => this.#fall.at + dropMs(shift)),
      ...Array.from(this.#arrivals.values(), (at) => at + ARRIVE_MS),
    )
  }

  columnsAt(time: number): Coming[][] {
    return this.#sight.map((gems, col) => {
      const leaving = this.#fall.shifts.filter(({ to }) => to.col === col)
      const [first] = leaving
      const drop = first ? first.from.row - first.to.row : 0
      const fallen = first ? drop * easeIn(progress(time, this.#fall.at, dropMs(first))) : 0
      return [
        ...leaving.map(({ tile }, place) => ({ colour: tile.colour, place: place - fallen })),
        ...gems.map(({ id, colour }, place) => ({
          colour,
          place: place + drop - fallen,
          alpha: easeOut(progress(time, this.#arrivals.get(id) ?? -Infinity, ARRIVE_MS)),
        })),
      ].filter(({ place }) => place > -1)
    })
  }

  /** Each gem that is not where `kept` has it arrives anew, at the time that is given back. */
  #forget(kept: Sight, at: number): number {
    this.#fall = { at, shifts: [] }
    for (const [col, gems] of this.#sight.entries()) {
      for (const [place, { id }] of gems.entries())
        if (kept[col]?.[place]?.id !== id) this.#arrivals.delete(id)
    }
    return at
  }
}
