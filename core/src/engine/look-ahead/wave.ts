import { COLOURS } from '../../board/board.ts'
import { MAX_STEPS } from '../../rules/match/blasts.ts'
import {
  ACROSS,
  ANY_COLOUR,
  BOMB,
  CAGE,
  HARD,
  LINE,
  MOSS,
  PLACES,
  RELIC,
  ROCK,
  SPECIAL,
  UP,
  WILD,
  colOf,
  colourOf,
  fromOf,
  gemOf,
  placeAt,
  rowOf,
  toOf,
} from './codes.ts'
import { List } from './list.ts'
import { type Match, Matches, type Run } from './matches.ts'
import type { Position } from './position.ts'

/**
 * What a position's next wave will do. Finding it changes no tile. Every list is in the order of
 * the rules' own wave, since a sum of fractions depends on its order.
 */
export class Wave {
  /** The places whose tiles go. */
  readonly cleared = new List()
  /** The places where a cage opens or a hard rock cracks, and the tile stays. */
  readonly struck = new List()
  /** The specials that it makes, and where. */
  readonly made = new List()
  readonly madeAt = new List()
  /** How many go off. */
  pairs = 0
  /** By how many blasts its last hit follows its start. It holds only where there is no terrain. */
  steps = 0
  readonly #position: Position
  readonly #matches: Matches
  readonly #hits = new List()
  /** For each place that is hit, its step, counting from 1. */
  readonly #hitAt = new Uint8Array(PLACES)
  #step = 1
  readonly #counts = new Int32Array(COLOURS.length + 1)
  readonly #arrived = new List()
  readonly #paired = new List()
  /** No coloured gem is left standing, so a board full of wilds need not be counted for each. */
  #isBare = false

  constructor(position: Position) {
    this.#position = position
    this.#matches = new Matches(position)
  }

  /** `false` if the board is at rest. `lone` is the place of a special that goes off by itself. */
  find(makesSpecials: boolean, lone = 0): boolean {
    const position = this.#position
    const matches = this.#matches
    matches.find()
    this.#findArrived()
    this.cleared.clear()
    this.struck.clear()
    this.made.clear()
    this.madeAt.clear()
    this.pairs = 0
    if (matches.length + position.pairs.length + this.#arrived.length + lone === 0) return false
    this.#hitAndFire(lone)
    if (position.hasTerrain) this.#hitObstacles()
    this.#sortHits()
    for (let i = 0; makesSpecials && i < matches.length; i++) this.#reward(matches.at(i))
    return true
  }

  #findArrived(): void {
    const position = this.#position
    this.#arrived.clear()
    for (let col = 0; position.hasTerrain && col < position.cols; col++) {
      const place = position.footOf(col)
      if (position.tile(place) & RELIC) this.#arrived.push(place)
    }
  }

  #hitAndFire(lone: number): void {
    const position = this.#position
    const { pairs } = position
    const matches = this.#matches
    const hits = this.#hits
    const paired = this.#paired
    paired.clear()
    this.#isBare = false
    this.#step = 1
    for (let i = 0; i < pairs.length; i++) {
      paired.push(fromOf(pairs.at(i)))
      paired.push(toOf(pairs.at(i)))
    }
    this.#hitEach(paired)
    for (let i = 0; i < matches.length; i++) this.#hitEach(matches.at(i).places)
    const direct = hits.length
    this.#hit(lone)
    for (let i = 0; i < pairs.length; i++) this.#firePair(pairs.at(i))
    for (let i = 0; i < matches.length; i++) this.#fireIn(matches.at(i))
    // The list grows as one special sets off another.
    for (let i = direct; i < hits.length; i++) this.#fireAlone(hits.at(i))
  }

  #hit(place: number): void {
    if (this.#hitAt[place] || this.#position.tile(place) === 0) return
    this.#hitAt[place] = this.#step
    this.#hits.push(place)
  }

  /** The hits that follow are those of a blast from here. */
  #blastFrom(place: number): void {
    this.#step = Math.min((this.#hitAt[place] ?? 0) + 1, MAX_STEPS + 1)
  }

  #hitEach(places: List): void {
    for (let i = 0; i < places.length; i++) this.#hit(places.at(i))
  }

  #firePair(pair: number): void {
    const position = this.#position
    if (!position.isPair(pair)) return
    this.pairs++
    const to = toOf(pair)
    const a = position.tile(fromOf(pair))
    const b = position.tile(to)
    const kinds = (a | b) & SPECIAL
    this.#blastFrom(to)
    if (kinds === LINE) this.#cross(to, 0)
    else if (kinds === (LINE | BOMB)) this.#cross(to, 1)
    else if (kinds === BOMB) this.#square(to, 2)
    else if (kinds === WILD) this.#hitEach(position.places)
    else {
      const gem = a & b & ANY_COLOUR
      this.#colour(gem)
      for (let i = 0; i < position.places.length; i++) {
        const place = position.places.at(i)
        if ((position.tile(place) & ANY_COLOUR) !== gem) continue
        this.#blastFrom(place)
        if (kinds & LINE) this.#cross(place, 0)
        else this.#square(place, 1)
      }
    }
  }

  #fireIn({ places, runs }: Match): void {
    for (let i = 0; i < places.length; i++) {
      const place = places.at(i)
      const special = this.#position.tile(place) & SPECIAL
      if (special === 0 || this.#paired.includes(place)) continue
      this.#blastFrom(place)
      if (special === BOMB) {
        for (let each = 0; each < places.length; each++) this.#square(places.at(each), 1)
        continue
      }
      for (let run: Run | null = runs; run; run = run.next) {
        if (!run.has(place)) continue
        if (special === WILD) this.#colour(run.gem)
        else if (run.step === ACROSS) this.#row(rowOf(place))
        else this.#column(colOf(place))
      }
    }
  }

  #fireAlone(place: number): void {
    const tile = this.#position.tile(place)
    if ((tile & SPECIAL) === 0) return
    this.#blastFrom(place)
    if (tile & LINE) this.#cross(place, 0)
    else if (tile & BOMB) this.#square(place, 1)
    else if (!this.#isBare) this.#colour(this.#commonestGem())
  }

  #cross(place: number, spread: number): void {
    for (let i = 0; i <= 2 * spread; i++) {
      this.#row(rowOf(place) - spread + i)
      this.#column(colOf(place) - spread + i)
    }
  }

  #row(row: number): void {
    for (let col = 0; col < this.#position.cols; col++) this.#hit(placeAt(col, row))
  }

  #column(col: number): void {
    for (let row = 0; row < this.#position.rows; row++) this.#hit(placeAt(col, row))
  }

  #square(place: number, radius: number): void {
    const bottom = Math.max(0, rowOf(place) - radius)
    const top = Math.min(this.#position.rows - 1, rowOf(place) + radius)
    for (let col = colOf(place) - radius; col <= colOf(place) + radius; col++)
      for (let row = bottom; row <= top; row++) this.#hit(placeAt(col, row))
  }

  #colour(gem: number): void {
    const position = this.#position
    const { places } = position
    for (let i = 0; i < places.length; i++)
      if ((position.tile(places.at(i)) & ANY_COLOUR) === gem) this.#hit(places.at(i))
  }

  /** Among the tiles still standing. */
  #commonestGem(): number {
    const position = this.#position
    const { places } = position
    const counts = this.#counts.fill(0)
    for (let i = 0; i < places.length; i++) {
      const colour = colourOf(position.tile(places.at(i)))
      if (colour > 0 && !this.#hitAt[places.at(i)]) counts[colour] = (counts[colour] ?? 0) + 1
    }
    let commonest = 1
    for (let colour = 2; colour < counts.length; colour++)
      if ((counts[colour] ?? 0) > (counts[commonest] ?? 0)) commonest = colour
    this.#isBare = counts[commonest] === 0
    return gemOf(commonest)
  }

  #hitObstacles(): void {
    for (let match = 0; match < this.#matches.length; match++) {
      const { places } = this.#matches.at(match)
      for (let i = 0; i < places.length; i++) {
        const place = places.at(i)
        this.#hitBeside(place - ACROSS)
        this.#hitBeside(place + ACROSS)
        this.#hitBeside(place - UP)
        this.#hitBeside(place + UP)
      }
    }
    this.#hitEach(this.#arrived)
  }

  #hitBeside(place: number): void {
    if (this.#position.tile(place) & (ROCK | MOSS)) this.#hit(place)
  }

  #sortHits(): void {
    const position = this.#position
    const hits = this.#hits
    this.steps = 0
    for (let i = 0; i < hits.length; i++) {
      const place = hits.at(i)
      const tile = position.tile(place)
      this.steps = Math.max(this.steps, (this.#hitAt[place] ?? 0) - 1)
      this.#hitAt[place] = 0
      if (tile & RELIC && !this.#arrived.includes(place)) continue
      if (position.ground(place) & CAGE || tile & HARD) this.struck.push(place)
      else this.cleared.push(place)
    }
    hits.clear()
  }

  #reward(match: Match): void {
    const special = match.reward()
    if (special === 0) return
    let place = match.rewardPlace(this.#position.swapped)
    // A gem that was caged stays, so the special needs another cell.
    for (let i = 0; this.#position.ground(place) & CAGE; i++) {
      if (i === match.places.length) return
      place = match.places.at(i)
    }
    this.made.push(special)
    this.madeAt.push(place)
  }
}
