import { type Board, type Cell, type Size, cellAt, sameCell } from 'gemfall-core/internal/board'
import {
  type BoardEvent,
  type ChangeEvent,
  type GameEvent,
  type ShiftEvent,
  type Swap,
  type WaveEvent,
  dropMs,
} from 'gemfall-core/internal/rules'
import { type Magnitude, magnitudeOf } from '../sound/magnitude.ts'
import type { Catalogue } from '../text/en/index.ts'
import { RARE, acclaim, blaze, praise } from './acclaim.ts'
import { Actor, type Motion, SQUASH_MS } from './actor.ts'
import { flashArt, gemArt } from './art/gems.ts'
import { SELECTION_ART, haloArt, plateArt, sparkArt } from './art/lights.ts'
import { countdownArt } from './art/tray.ts'
import { easeOut, progress } from './easing.ts'
import { type Effect, covers, cutShort, ring, waveEffects } from './effects.ts'
import {
  type Leaving,
  type Passage,
  arrival,
  carried,
  departure,
  ripple,
  sweep,
} from './flourish.ts'
import { obstacleEffects } from './obstacle-effects.ts'
import type { Pen } from './pen.ts'
import { Terrain } from './terrain.ts'
import { TURN_MS, turnedBy, turningArt } from './turning.ts'

const SWAP_BACK_MS = 240
/** How far a tile that is held fast gives, as a share of a swap back. */
const GIVE = 0.2
const SHAKE_MS = 250
/** Nothing may light up the whole board more than three times a second. */
const BLAZE_GAP_MS = 500
/** A new special appears when its match has nearly gathered. */
const GATHER_MS = 110
const STAGE_LIGHT_MS = 900
const GREETING_MS = 500

/** What the board looks like at any game time. It is built from events alone, and knows no renderer. */
export class Scene {
  /** Reduced motion: no shake, shards or squash, and clears fade. */
  calm = false
  /** What goes off is an opponent's doing, and earns the player no praise. */
  plain = false
  /** A deal comes in with a flourish. */
  grand = false
  selected: number | null = null
  /** The seconds left, to stand behind the gems. */
  countdown: number | null = null
  /** The ids of the group that is pointed at. */
  lit: ReadonlySet<number> = new Set()
  /** Until when any tile moves. */
  movingUntil = -Infinity
  /** Until when anything at all changes. */
  busyUntil = -Infinity
  readonly #size: Size
  readonly #cheers: Catalogue['cheers']
  readonly #actors = new Map<number, Actor>()
  #terrain: Terrain
  #leaving: Actor[] = []
  #effects: Effect[] = []
  #shake = { at: -Infinity, strength: 0 }
  /** Those of the effects that celebrate the latest rare wave. */
  #celebration: readonly Effect[] = []
  #blazedAt = -Infinity
  /** A level is won. What goes off now is not the player's doing, and comes too fast to be praised. */
  #closing = false
  #arrival: Passage | null = null
  #departure: Passage | null = null
  /** The selection that was last drawn, and since when. */
  #chosen: { readonly id: number | null; readonly at: number } = { id: null, at: -Infinity }

  constructor(size: Size, cheers: Catalogue['cheers']) {
    this.#cheers = cheers
    this.#size = size
    this.#terrain = new Terrain(size)
  }

  /** Until when the chosen gem turns. Nothing waits for that but the picture. */
  get turningUntil(): number {
    return this.calm || this.#chosen.id === null ? -Infinity : this.#chosen.at + TURN_MS
  }

  /** Shows a board at rest, dropping whatever was going on. */
  reset(board: Board): void {
    this.#actors.clear()
    this.#terrain = new Terrain(board)
    this.#closing = false
    this.#arrival = this.#departure = null
    this.#leaving = []
    this.#effects = []
    this.#shake = { at: -Infinity, strength: 0 }
    this.movingUntil = this.busyUntil = this.#blazedAt = -Infinity
    for (const [index, tile] of board.tiles.entries()) {
      if (tile) this.#actors.set(tile.id, new Actor(tile, cellAt(board, index)))
    }
  }

  apply(events: readonly GameEvent[]): void {
    const now = events[0]?.at ?? 0
    for (const event of events) {
      this.#closing ||= event.kind === 'burst' || (event.kind === 'finale' && this.#terrain.isLevel)
      if (event.kind === 'wave') this.#wave(event)
      else if ('shifts' in event) this.#shift(event, now)
      else if (event.kind === 'deal') this.#deal(event)
      else if ('board' in event) this.#rearrange(event)
      else if ('tile' in event) this.#change(event)
      else if (event.kind === 'bonus') this.#celebrate(this.#cheers.bonus, event, 4)
      else if (event.kind === 'stage') this.#passStage(event.at)
      this.movingUntil = Math.max(
        this.movingUntil,
        event.duration > 0 ? event.at + event.duration : -Infinity,
      )
    }
    if (events.length > 0) this.#noteActors()
  }

  /** A board that was there all along is greeted with a ripple of light. */
  greet(at: number): void {
    this.#ripple(at, GREETING_MS)
  }

  /** The gems go, and stay away until the next reset. */
  leave(at: number, manner: Leaving): void {
    this.#departure = departure(this.#size, at, this.calm ? 'calm' : manner)
    this.busyUntil = Math.max(this.busyUntil, at + this.#departure.duration)
  }

  /** Two tiles try a swap that matches nothing, and go back. */
  swapBack(grabbed: number, other: number, at: number): void {
    const a = this.#actors.get(grabbed)
    const b = this.#actors.get(other)
    if (!a || !b) return
    a.move({ kind: 'lead-knock', at, duration: SWAP_BACK_MS, from: a.cell, to: b.cell }, at)
    b.move({ kind: 'knock', at, duration: SWAP_BACK_MS, from: b.cell, to: a.cell }, at)
    this.movingUntil = Math.max(this.movingUntil, at + SWAP_BACK_MS)
    this.#noteActors()
  }

  /** Two tiles strain at a swap that rock, moss, a cage or a hole forbids. */
  strain({ from, to }: Swap, at: number): void {
    for (const [own, other] of [
      [from, to],
      [to, from],
    ] as const) {
      const towards = {
        col: own.col + (other.col - own.col) * GIVE,
        row: own.row + (other.row - own.row) * GIVE,
      }
      this.#actorAt(own)?.move(
        { kind: 'knock', at, duration: SWAP_BACK_MS, from: own, to: towards },
        at,
      )
    }
    this.movingUntil = Math.max(this.movingUntil, at + SWAP_BACK_MS)
    this.#noteActors()
  }

  /** Takes the words of praise off the board. */
  skipCelebration(time: number): void {
    if (!this.#effects.some((effect) => this.#celebration.includes(effect))) return
    this.#endCelebration(time)
    // Just past `time`, so that the board is drawn once more without them.
    this.busyUntil = time + 1
    this.#add([])
    this.#noteActors()
  }

  isMoving(id: number, time: number): boolean {
    return this.#actors.get(id)?.isMoving(time) ?? false
  }

  /** The tile that is seen at a point, which during a fall is not the one the rules have there. */
  tileSeenAt(point: Cell, time: number): number | null {
    for (const [id, actor] of this.#actors) {
      const { col, row } = actor.place(time)
      if (Math.abs(col - point.col) <= 0.5 && Math.abs(row - point.row) <= 0.5) return id
    }
    return null
  }

  /** How far the whole board is jolted, from -1 to 1 on each axis. */
  shake(time: number): readonly [number, number] {
    const elapsed = time - this.#shake.at
    if (elapsed < 0 || elapsed >= SHAKE_MS) return [0, 0]
    const size = this.#shake.strength * (1 - elapsed / SHAKE_MS)
    return [Math.sin(elapsed / 11) * size * 0.7, Math.cos(elapsed / 14) * size * 0.7]
  }

  draw(pen: Pen, time: number): void {
    this.#leaving = this.#leaving.filter((actor) => time < actor.goneAt)
    this.#effects = this.#effects.filter(({ at, duration }) => time < at + duration)
    const drawEffects = (behind: boolean) => {
      for (const effect of this.#effects) {
        if (effect.depth < 0 === behind && time >= effect.at)
          effect.draw(pen, progress(time, effect.at, effect.duration))
      }
    }
    const mark = (ids: Iterable<number>, draw: (actor: Actor, place: Cell) => void) => {
      for (const id of ids) {
        const actor = this.#actors.get(id)
        if (actor) draw(actor, actor.place(time))
      }
    }

    if (this.selected !== this.#chosen.id) this.#chosen = { id: this.selected, at: time }
    const passage = this.#departure ?? (time < this.#arrivedAt ? this.#arrival : null)
    const cellPen = passage ? carried(pen, passage, time) : pen
    const { cols, rows } = this.#size
    if (this.countdown) {
      pen(countdownArt(`${this.countdown} ${Math.min(cols, rows)}`), (cols - 1) / 2, (rows - 1) / 2)
    }
    mark(this.lit, ({ tile }, { col, row }) => pen(plateArt(tile.colour), col, row))
    this.#terrain.drawUnder(cellPen, time)
    drawEffects(true)
    const front = [...this.#leaving]
    const relics = new Set<number>()
    const chosen = this.calm || this.selected === null ? undefined : this.#actors.get(this.selected)
    for (const actor of this.#actors.values()) {
      if (actor.tile.obstacle === 'relic') relics.add(actor.cell.col)
      if (actor === chosen) continue
      if (actor.isInFront(time)) front.push(actor)
      else actor.draw(cellPen, time, this.calm)
    }
    if (chosen) this.#drawChosen(cellPen, chosen, time)
    for (const actor of front) actor.draw(cellPen, time, this.calm)
    this.#terrain.drawOver(cellPen, time, relics)
    mark(this.lit, ({ tile }, { col, row }) => pen(flashArt(tile.colour), col, row, { alpha: 0.2 }))
    mark(this.selected === null ? [] : [this.selected], (_, { col, row }) =>
      pen(SELECTION_ART, col, row),
    )
    drawEffects(false)
  }

  get #arrivedAt(): number {
    return this.#arrival ? this.#arrival.at + this.#arrival.duration : -Infinity
  }

  /** It turns a few times in its own light, and comes to rest with a star on its shoulder. */
  #drawChosen(pen: Pen, actor: Actor, time: number): void {
    const { tile } = actor
    const { col, row } = actor.place(time)
    const elapsed = time - this.#chosen.at
    const turning = elapsed < TURN_MS
    pen(haloArt(tile.colour), col, row, { scale: 1.15, alpha: 0.75 })
    const turn: Pen = (art, ...place) =>
      pen(turning && art === gemArt(tile) ? turningArt(art, turnedBy(elapsed)) : art, ...place)
    actor.draw(turn, time, false)
    const star = easeOut(progress(elapsed, TURN_MS * 0.75, TURN_MS * 0.25))
    pen(sparkArt(null), col + 0.17, row + 0.17, { scale: 0.8 * star, rotation: 1 - star })
  }

  #ripple(at: number, duration: number): void {
    if (this.calm) return
    const light: Parameters<typeof ripple>[3] = (pen, share) => {
      for (const actor of this.#actors.values()) {
        const { tile, cell } = actor
        // A gem that a move has taken up since is not in its cell.
        if (tile.obstacle || actor.stillAt > at) continue
        pen(flashArt(tile.colour), cell.col, cell.row, { alpha: 0.6 * share(cell) })
      }
    }
    this.#add([ripple(this.#size, at, duration, light)])
  }

  #passStage(at: number): void {
    this.#ripple(at + SQUASH_MS, STAGE_LIGHT_MS)
    if (!this.calm) this.#add([sweep(this.#size, at + SQUASH_MS, STAGE_LIGHT_MS)])
  }

  #add(effects: readonly Effect[]): void {
    const kept = this.#effects.flatMap((earlier) => {
      const over = effects.find((later) => covers(later, earlier))
      return over ? cutShort(earlier, over.at) : earlier
    })
    this.#effects = [...kept, ...effects].toSorted((a, b) => a.depth - b.depth)
    this.busyUntil = Math.max(
      this.busyUntil,
      ...this.#effects.map(({ at, duration }) => at + duration),
    )
  }

  /** There is room for one at a time, so it takes the place of the last. */
  #celebrate(word: string, scored: { at: number; points: number }, magnitude: Magnitude): void {
    this.#endCelebration(scored.at)
    this.#celebration = praise(word, scored, this.#size, magnitude, this.calm)
    this.#add(this.#celebration)
  }

  #endCelebration(time: number): void {
    this.#effects = this.#effects.flatMap((effect) =>
      this.#celebration.includes(effect) ? cutShort(effect, time) : effect,
    )
  }

  #actorAt(cell: Cell): Actor | undefined {
    return [...this.#actors.values()].find((actor) => sameCell(actor.cell, cell))
  }

  #noteActors(): void {
    for (const actor of [...this.#actors.values(), ...this.#leaving]) {
      this.busyUntil = Math.max(this.busyUntil, actor.stillAt)
    }
    this.busyUntil = Math.max(this.busyUntil, this.movingUntil)
  }

  #deal(deal: BoardEvent): void {
    const { board, at, duration } = deal
    this.reset(board)
    this.#arrival = arrival(board, deal, this.calm ? 'calm' : this.grand ? 'grand' : 'brief')
    // It follows the last gems in, and has passed by the first move.
    const lit = this.#arrivedAt - duration * 0.15
    this.#ripple(lit, at + duration - lit)
  }

  #rearrange({ board, at, duration }: BoardEvent): void {
    // A special that was made by a move that is taken back has no place to go to.
    const kept = new Set(board.tiles.map((tile) => tile?.id))
    for (const id of this.#actors.keys()) if (!kept.has(id)) this.#actors.delete(id)
    for (const [index, tile] of board.tiles.entries()) {
      if (!tile) continue
      const to = cellAt(board, index)
      const known = this.#actors.get(tile.id)
      if (known) {
        known.tile = tile
        if (!sameCell(known.cell, to))
          known.move({ kind: 'slide', at, duration, from: known.cell, to }, at)
      } else {
        const actor = new Actor(tile, to)
        actor.bornAt = at
        this.#actors.set(tile.id, actor)
      }
    }
  }

  #shift(event: ShiftEvent, now: number): void {
    for (const [index, shift] of event.shifts.entries()) {
      const { tile, from, to } = shift
      const actor = this.#actors.get(tile.id) ?? new Actor(tile, from)
      const falls = event.kind === 'fall'
      const kind: Motion['kind'] = falls
        ? 'fall'
        : event.kind === 'swap' && index === 0
          ? 'lead'
          : 'slide'
      actor.move(
        { kind, at: event.at, duration: falls ? dropMs(shift) : event.duration, from, to },
        now,
      )
      this.#actors.set(tile.id, actor)
    }
  }

  /** Moss creeps out of its neighbour and over a gem, or a move left over makes a gem a line. */
  #change({ tile, cell, from, at, duration }: ChangeEvent): void {
    const old = this.#actors.get(tile.id)
    if (!old) return
    if (!from) {
      old.become(tile, at)
      if (!this.calm) this.#add([ring(tile.colour, cell, at, 0.9, 260)])
      return
    }
    const moss = new Actor(tile, from)
    moss.bornAt = at
    moss.move({ kind: 'slide', at, duration, from, to: cell }, at)
    old.leaving = { at: at + duration / 3, into: null }
    this.#leaving.push(old)
    this.#actors.set(tile.id, moss)
  }

  #wear(wave: WaveEvent): void {
    this.#terrain.wear(wave)
    for (const { obstacle, cell, delay } of wave.struck ?? []) {
      const at = wave.at + delay
      const rock = obstacle === 'rock' ? this.#actorAt(cell) : undefined
      if (rock) {
        const { hard: _hard, ...cracked } = rock.tile
        rock.become(cracked, at)
      }
      this.busyUntil = Math.max(this.busyUntil, at + 1)
    }
    if (!this.calm) this.#add(obstacleEffects(wave))
  }

  #wave(wave: WaveEvent): void {
    if (wave.struck) this.#wear(wave)
    for (const { tile, delay, into } of wave.cleared) {
      const actor = this.#actors.get(tile.id)
      if (!actor) continue
      actor.leaving = { at: wave.at + delay, into }
      this.#actors.delete(tile.id)
      this.#leaving.push(actor)
    }
    for (const { tile, cell } of wave.made) {
      const actor = new Actor(tile, cell)
      actor.bornAt = wave.at + GATHER_MS
      this.#actors.set(tile.id, actor)
    }
    const magnitude = this.#closing ? 1 : magnitudeOf(wave, this.#size, this.plain)
    const word = this.#cheers.praise[magnitude - RARE]
    this.#add(acclaim(wave, this.#size, magnitude, this.calm))
    if (word) this.#celebrate(word, wave, magnitude)
    if (this.calm) return
    this.#add(waveEffects(wave))
    if (wave.blasts.length > 0 || word)
      this.#shake = { at: wave.at, strength: 0.3 + 0.175 * magnitude }
    if (word && wave.at >= this.#blazedAt + BLAZE_GAP_MS) {
      this.#blazedAt = wave.at
      this.#add(blaze(wave, this.#size, magnitude))
    }
  }
}
