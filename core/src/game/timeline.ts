import { type Work, atOnce } from '../base/work.ts'
import type { GameEvent } from '../rules/events.ts'
import type { Mode, State, Step } from '../rules/mode.ts'
import type { TimedMove } from '../rules/move.ts'
import { modeOf, startDeal } from './deal.ts'
import { type Replay, advance } from './replay.ts'

/** Bounds the memory of the longest game; a seek plays at most a few dozen moves. */
const MAX_CHECKPOINTS = 4000

/** From when until when the board stood still. */
export interface Lull {
  readonly from: number
  readonly to: number
}

interface Records {
  /** The state after 0, `stride`, 2 × `stride`… moves. */
  readonly checkpoints: State[]
  readonly stride: number
  readonly scoredAt: number[]
  readonly scores: number[]
  readonly lulls: Lull[]
}

/** How many items at the start of a list pass a test that, once failed, fails for all the rest. */
export function countLeading<T>(items: readonly T[], passes: (item: T) => boolean): number {
  let low = 0
  let high = items.length
  while (low < high) {
    const middle = (low + high) >>> 1
    const item = items[middle]
    if (item !== undefined && passes(item)) low = middle + 1
    else high = middle
  }
  return low
}

function play(mode: Mode, state: State, { at, move }: TimedMove): Step {
  const played = mode.play(state, move, at)
  if (!played.ok) throw new RangeError(`the move at ${at} ms is refused: ${played.error}`)
  return played.value
}

/** A legal replay that can be looked at anywhere, at once, however long it is. */
export class Timeline {
  readonly replay: Replay
  readonly #mode: Mode
  readonly #records: Records

  private constructor(replay: Replay, records: Records) {
    this.replay = replay
    this.#mode = modeOf(replay.deal)
    this.#records = records
  }

  /** Plays the game through once. It yields the share done after each move, so a caller can pause. */
  static *build(replay: Replay): Work<Timeline> {
    const { deal, moves, end } = replay
    const mode = modeOf(deal)
    let { state } = startDeal(deal)
    const stride = Math.max(1, Math.ceil(moves.length / MAX_CHECKPOINTS))
    const records: Records = { checkpoints: [state], stride, scoredAt: [], scores: [], lulls: [] }
    let stillSince = 0
    const take = (next: State, at: number): void => {
      if (next.score !== state.score) {
        records.scoredAt.push(at)
        records.scores.push(next.score)
      }
      if (!state.settled) stillSince = at
      state = next
    }
    const runTo = (time: number): void => {
      while (state.due !== null && state.due <= time) {
        const { due, settled } = state
        take(mode.tick(state).state, due)
        if (settled && !state.settled) records.lulls.push({ from: stillSince, to: due })
      }
      if (state.settled && !state.over) records.lulls.push({ from: stillSince, to: time })
      stillSince = time
    }
    for (const [index, timed] of moves.entries()) {
      runTo(timed.at)
      take(play(mode, state, timed).state, timed.at)
      if ((index + 1) % stride === 0) records.checkpoints.push(state)
      yield (index + 1) / moves.length
    }
    runTo(end)
    return new Timeline(replay, records)
  }

  static of(replay: Replay): Timeline {
    return atOnce(Timeline.build(replay))
  }

  /** The spans in which the game waited for the player, in order. */
  get lulls(): readonly Lull[] {
    return this.#records.lulls
  }

  /** How many moves have been made by then. */
  movesAt(time: number): number {
    return countLeading(this.replay.moves, ({ at }) => at <= time)
  }

  scoreAt(time: number): number {
    const { scoredAt, scores, checkpoints } = this.#records
    return scores[countLeading(scoredAt, (at) => at <= time) - 1] ?? checkpoints[0]?.score ?? 0
  }

  stateAt(time: number): State {
    return this.#seek(this.movesAt(time), Math.min(time, this.replay.end))
  }

  /** What the player saw on making this move, counted from 0. Past the last move, the end. */
  stateBefore(index: number): State {
    const { moves, end } = this.replay
    return this.#seek(Math.min(index, moves.length), moves[index]?.at ?? end)
  }

  /** What the rules told after `from`, up to and including `to`. The deal is not among it. */
  eventsBetween(from: number, to: number): GameEvent[] {
    const events: GameEvent[] = []
    const moves = this.replay.moves.slice(this.movesAt(from), this.movesAt(to))
    this.#playOn(this.stateAt(from), moves, Math.min(to, this.replay.end), events)
    return events
  }

  #seek(count: number, time: number): State {
    const { checkpoints, stride } = this.#records
    const place = Math.floor(count / stride)
    const checkpoint = checkpoints[place]
    if (!checkpoint) throw new RangeError(`this game has no move ${count}`)
    return this.#playOn(checkpoint, this.replay.moves.slice(place * stride, count), time)
  }

  #playOn(from: State, moves: readonly TimedMove[], time: number, events?: GameEvent[]): State {
    const take = (step: Step): State => {
      events?.push(...step.events)
      return step.state
    }
    let state = from
    for (const timed of moves) {
      state = take(advance(this.#mode, state, timed.at))
      state = take(play(this.#mode, state, timed))
    }
    return take(advance(this.#mode, state, time))
  }
}
