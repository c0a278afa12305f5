import { MIN_RUN } from '../../rules/match/runs.ts'
import { ACROSS, ANY_COLOUR, BOMB, LINE, UP, WILD, fromOf, placeAt, toOf } from './codes.ts'
import { List } from './list.ts'
import type { Position } from './position.ts'

/** A run's places go from `first` by `step`, and stop short of `end`. */
export class Run {
  first = 0
  end = 0
  step = UP
  length = 0
  /** The bit of its colour. */
  gem = 0
  /** The next in its match. */
  next: Run | null = null
  /** On the last run of a match, the first. */
  head: Run | null = null

  has(place: number): boolean {
    const within = place >= this.first && place < this.end
    return within && (this.step === UP || (place - this.first) % ACROSS === 0)
  }

  touches(other: Run): boolean {
    for (let place = this.first; place < this.end; place += this.step)
      if (other.has(place)) return true
    return false
  }
}

/** Runs that share a tile. */
export class Match {
  runs: Run
  readonly places = new List()

  constructor(runs: Run) {
    this.runs = runs
  }

  #crossing(): number {
    for (let i = 0; this.runs.next && i < this.places.length; i++) {
      const place = this.places.at(i)
      if (this.#lies(place, ACROSS) && this.#lies(place, UP)) return place
    }
    return 0
  }

  #lies(place: number, step: number): boolean {
    for (let run: Run | null = this.runs; run; run = run.next)
      if (run.step === step && run.has(place)) return true
    return false
  }

  #longest(): Run {
    let longest = this.runs
    for (let run = longest.next; run; run = run.next) if (run.length > longest.length) longest = run
    return longest
  }

  /** The special that it makes, or 0. */
  reward(): number {
    const { length, gem } = this.#longest()
    if (length >= 5) return WILD | ANY_COLOUR
    return this.#crossing() ? BOMB | gem : length === 4 ? LINE | gem : 0
  }

  rewardPlace(swapped: List): number {
    for (let i = swapped.length - 1; i >= 0; i--)
      if (this.places.includes(swapped.at(i))) return swapped.at(i)
    const { first, step, length } = this.#longest()
    return this.#crossing() || first + step * ((length - 1) >> 1)
  }
}

/** Finds a position's matches, in the order that the rules do. It keeps its objects to use again. */
export class Matches {
  length = 0
  readonly #position: Position
  readonly #matches: Match[] = []
  readonly #runs: Run[] = []
  #runCount = 0

  constructor(position: Position) {
    this.#position = position
  }

  at(index: number): Match {
    return (this.#matches[index] ??= new Match(this.#run(0)))
  }

  find(): void {
    const position = this.#position
    this.length = 0
    this.#runCount = 0
    position.clearSuspects()
    const { cols, rows, suspectRows, suspectCols } = position
    if ((suspectRows | suspectCols) === 0) return
    this.#paintPairedWilds(0)
    for (let row = 0; row < rows; row++)
      if (suspectRows & (1 << row)) this.#findAlong(placeAt(0, row), ACROSS, cols)
    for (let col = 0; col < cols; col++)
      if (suspectCols & (1 << col)) this.#findAlong(placeAt(col, 0), UP, rows)
    this.#paintPairedWilds(ANY_COLOUR)
    for (let i = 0; i < this.#runCount; i++) {
      const { head } = this.#run(i)
      if (head) this.#addMatch(head)
    }
  }

  #run(index: number): Run {
    return (this.#runs[index] ??= new Run())
  }

  /** A wild that goes off with another special joins no run, so it goes without its colours. */
  #paintPairedWilds(colours: number): void {
    const position = this.#position
    const { pairs } = position
    for (let i = 0; i < 2 * pairs.length; i++) {
      const place = i & 1 ? toOf(pairs.at(i >> 1)) : fromOf(pairs.at(i >> 1))
      const tile = position.tile(place)
      if (tile & WILD) position.tiles[place] = (tile & ~ANY_COLOUR) | colours
    }
  }

  #findAlong(first: number, step: number, length: number): void {
    const position = this.#position
    const least = MIN_RUN * step
    for (let start = first, end = 0; start < first + step * length; start = end) {
      const gem = position.tile(start) & ANY_COLOUR
      end = start + step
      if (gem === 0 || gem === ANY_COLOUR) continue
      while ((position.tile(end) & ANY_COLOUR) === gem) end += step
      let low = start
      let high = end
      while (position.tile(low - step) & gem) low -= step
      while (position.tile(high) & gem) high += step
      if (high - low < least) continue
      // A wild joins only runs through a swapped cell.
      if (high - low > end - start && this.#isSwappedIn(low, high, step)) {
        this.#addRun(low, high, step, gem)
        end = high
      } else if (end - start >= least) this.#addRun(start, end, step, gem)
    }
  }

  #isSwappedIn(first: number, end: number, step: number): boolean {
    for (let place = first; place < end; place += step)
      if (this.#position.swapped.includes(place)) return true
    return false
  }

  /** It goes behind the runs of every match that it touches, which become one. */
  #addRun(first: number, end: number, step: number, gem: number): void {
    const run = this.#run(this.#runCount)
    run.first = first
    run.end = end
    run.step = step
    run.length = step === UP ? end - first : ((end - first) / ACROSS) | 0
    run.gem = gem
    run.next = null
    run.head = run
    let tail: Run | null = null
    for (let i = 0; i < this.#runCount; i++) {
      const last = this.#run(i)
      let other = last.head
      while (other && !other.touches(run)) other = other.next
      if (!other) continue
      if (tail) tail.next = last.head
      else run.head = last.head
      last.head = null
      tail = last
    }
    if (tail) tail.next = run
    this.#runCount++
  }

  #addMatch(head: Run): void {
    const match = this.at(this.length++)
    const { places } = match
    match.runs = head
    places.clear()
    for (let run: Run | null = head; run; run = run.next)
      for (let place = run.first; place < run.end; place += run.step)
        if (run === head || !places.includes(place)) places.push(place)
  }
}
