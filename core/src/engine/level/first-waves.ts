// What each swap of a level does before anything falls. It chooses the swaps to play out.
import type { Special } from '../../board/board.ts'
import {
  ACROSS,
  ANY_COLOUR,
  BESIDE,
  MOSS,
  RELIC,
  ROCK,
  SPECIAL,
  UP,
  WILD,
  colOf,
  colourOf,
  fromOf,
  reversed,
  rowOf,
  specialOf,
  toOf,
} from '../look-ahead/codes.ts'
import { List } from '../look-ahead/list.ts'
import type { LookAhead } from '../look-ahead/look-ahead.ts'
import type { Position } from '../look-ahead/position.ts'
import { runLength, specialFor } from '../look-ahead/swaps.ts'
import { type Aims, hitWorth, wayDown } from './aims.ts'

export interface WaveWorth {
  /** For the goals. */
  readonly gain: number
  /** The worth of the specials that it makes, less those that it spends. */
  readonly stock: number
}

export interface FirstWave extends WaveWorth {
  readonly swap: number
}

/** Of the wave that the look-ahead has found. */
export function weighWave({ position, wave }: LookAhead, aims: Aims): WaveWorth {
  const { cleared, struck, made } = wave
  let gain = wave.pairs * aims.pair
  let stock = 0
  for (let i = 0; i < cleared.length; i++) {
    gain += hitWorth(position, cleared.at(i), aims)
    const special = specialOf(position.tile(cleared.at(i)))
    if (special) stock -= aims.standing[special]
  }
  for (let i = 0; i < struck.length; i++) gain += hitWorth(position, struck.at(i), aims)
  for (let i = 0; i < made.length; i++) {
    const special = specialOf(made.at(i))
    gain += special ? aims.make[special] : 0
    stock += special ? aims.standing[special] : 0
  }
  return { gain, stock }
}

/** How many cells nearer to the bottom the swap itself takes a relic. */
export function relicStep(position: Position, swap: number): number {
  const from = fromOf(swap)
  const to = toOf(swap)
  const way = Math.sign((position.tile(from) & RELIC) - (position.tile(to) & RELIC))
  return way && way * (wayDown(position, from) - wayDown(position, to))
}

/** The depth under which the position is kept meanwhile. */
const KEPT = 1

/** A bit for its row, and one for its column. */
const linesOf = (place: number): number => (1 << rowOf(place)) | (0x10000 << colOf(place))

/**
 * Weighs the first wave of every matching swap. Runs of plain gems are read straight off the board.
 * Their worths add up in another order than a wave's, which decides between near equals: the bots'
 * games depend on it.
 */
export class FirstWaves {
  readonly #ahead: LookAhead
  readonly #hits = new List()

  constructor(ahead: LookAhead) {
    this.#ahead = ahead
  }

  /** Of the look-ahead's position, which is at rest and may have blanks. */
  weigh(aims: Aims): FirstWave[] {
    const ahead = this.#ahead
    const { position } = ahead
    const { places } = position
    let wildLines = 0
    for (let i = 0; i < places.length; i++)
      if (position.tile(places.at(i)) & WILD) wildLines |= linesOf(places.at(i))
    ahead.save(KEPT)
    const swaps = ahead.matchingSwaps(KEPT)
    const found: FirstWave[] = []
    for (let i = 0; i < swaps.length; i++) {
      const swap = swaps.at(i)
      const nearWild = wildLines & (linesOf(fromOf(swap)) | linesOf(toOf(swap)))
      const first = (!nearWild && this.#plain(swap, aims)) || this.#any(swap, aims)
      if (first) found.push(first)
      // A pair goes off where the dragged gem lands, so the two ways differ.
      const other = position.isPair(swap) && this.#any(reversed(swap), aims)
      if (other) found.push(other)
    }
    return found
  }

  #any(swap: number, aims: Aims): FirstWave | null {
    const ahead = this.#ahead
    ahead.begin(swap)
    const worth = ahead.findWave() && weighWave(ahead, aims)
    ahead.restore(KEPT)
    if (!worth) return null
    const step = aims.obstacle.relic * relicStep(ahead.position, swap)
    return { swap, gain: worth.gain + step, stock: worth.stock }
  }

  /** `null` if a special or a relic has a part in it. */
  #plain(swap: number, aims: Aims): FirstWave | null {
    const { position } = this.#ahead
    const hits = this.#hits
    const from = fromOf(swap)
    const to = toOf(swap)
    if ((position.tile(from) | position.tile(to)) & (SPECIAL | RELIC)) return null
    hits.clear()
    position.exchange(from, to)
    const madeHere = this.#matchAt(from)
    const madeThere = this.#matchAt(to)
    position.exchange(from, to)
    let gain = 0
    for (let i = 0, inRuns = hits.length; i < inRuns; i++) {
      const place = hits.at(i)
      if (position.tile(place) & SPECIAL) return null
      // The worths are those of the gems before the swap.
      if (place === from || place === to) {
        const come = aims.gem[colourOf(position.tile(from + to - place))] ?? 0
        gain += come - (aims.gem[colourOf(position.tile(place))] ?? 0)
      }
      for (const step of BESIDE)
        if (position.tile(place + step) & (ROCK | MOSS)) this.#hit(place + step)
    }
    for (let i = 0; i < hits.length; i++) gain += hitWorth(position, hits.at(i), aims)
    gain += madeHere ? aims.make[madeHere] : 0
    gain += madeThere ? aims.make[madeThere] : 0
    const stock =
      (madeHere ? aims.standing[madeHere] : 0) + (madeThere ? aims.standing[madeThere] : 0)
    return { swap, gain, stock }
  }

  #hit(place: number): void {
    if (!this.#hits.includes(place)) this.#hits.push(place)
  }

  #matchAt(place: number): Special | null {
    return specialFor(this.#hitRun(place, ACROSS), this.#hitRun(place, UP))
  }

  /** Gives the run's length, or 0. */
  #hitRun(place: number, step: number): number {
    const { position } = this.#ahead
    const gem = position.tile(place) & ANY_COLOUR
    const length = runLength(position, place, step, gem)
    let first = place
    while (length > 0 && position.tile(first - step) & gem) first -= step
    for (let i = 0; i < length; i++) this.#hit(first + i * step)
    return length
  }
}
