// What feeds a round, other than a player's session: a position, a replay and a script.
import { type Result, fail, ok } from 'gemfall-core/internal/base'
import { type Timeline, modeOf } from 'gemfall-core/internal/game'
import type { GameEvent, Mode, Move, Refusal, State, Step } from 'gemfall-core/internal/rules'
import type { Round, Source } from './round.ts'

const BETWEEN_MOVES_MS = 300

const stopped = (state: State): State => ({ ...state, due: null, settled: true })

/**
 * A moment of a game, from which moves can be made. The rules' time runs only from a move to the end
 * of its chain, so the same moves bring the same result however long the board is looked at.
 */
export class Position implements Source {
  readonly mode: Mode
  readonly opening: readonly GameEvent[] = []
  /** As the screen has it: `due` is in the screen's time, and nothing is due between moves. */
  state: State
  time = 0
  moveCount = 0
  readonly #until: number
  #rules: State
  #at: number
  /** How far the screen's time is ahead of the rules'. */
  #lead = 0

  /** `at` and `until` are times of the game. No wave after `until` is played. */
  constructor(mode: Mode, state: State, at: number, until = Infinity) {
    this.mode = mode
    this.state = stopped(state)
    this.#rules = state
    this.#at = at
    this.#until = until
  }

  advance(time: number): readonly GameEvent[] {
    const events: GameEvent[] = []
    this.time = Math.floor(time)
    while (this.state.due !== null && this.state.due <= time) {
      this.#at = Math.max(this.#at, this.state.due - this.#lead)
      events.push(...this.take(this.mode.tick(this.#rules)))
    }
    return events
  }

  play(move: Move): Result<readonly GameEvent[], Refusal> {
    const played = this.mode.play(this.#rules, move, this.#at)
    if (!played.ok) return played
    this.#lead = this.time - this.#at
    this.moveCount++
    return ok(this.take(played.value))
  }

  protected take({ state, events }: Step): readonly GameEvent[] {
    const { due, settled } = state
    const goesOn = !settled && due !== null && due <= this.#until
    this.#rules = state
    this.state = goesOn ? { ...state, due: due + this.#lead } : stopped(state)
    return events.map((event) => ({ ...event, at: event.at + this.#lead }))
  }
}

/** A replay, from any time in it. It makes its own moves, and takes no others. */
export class Recording implements Source {
  readonly mode: Mode
  readonly opening: readonly GameEvent[] = []
  state: State
  time: number
  readonly #timeline: Timeline

  constructor(timeline: Timeline, time: number) {
    this.mode = modeOf(timeline.replay.deal)
    this.state = timeline.stateAt(time)
    this.time = time
    this.#timeline = timeline
  }

  get moveCount(): number {
    return this.#timeline.movesAt(this.time)
  }

  advance(time: number): readonly GameEvent[] {
    if (time <= this.time) return []
    const events = this.#timeline.eventsBetween(this.time, time)
    this.time = time
    if (events.length > 0 || (this.state.due ?? Infinity) <= time)
      this.state = this.#timeline.stateAt(time)
    return events
  }

  play(): Result<readonly GameEvent[], Refusal> {
    return fail('over')
  }
}

/** Makes these moves in turn. Each is pointed to for `pause` ms on a still board, and then `null` is. */
export async function playScript(
  round: Round<Source>,
  moves: readonly Move[],
  pause: number,
  point: (move: Move | null) => void = () => {},
): Promise<void> {
  for (const move of moves) {
    await round.rest()
    point(move)
    await round.rest(pause)
    point(null)
    round.perform(move)
  }
  await round.rest()
}

/** Cuts to a position and plays a line from it at once, to the last of its effects. */
export async function showLine(
  round: Round<Source>,
  from: Position,
  [first, ...others]: readonly [Move, ...Move[]],
): Promise<void> {
  round.cut(from)
  round.perform(first)
  await playScript(round, others, BETWEEN_MOVES_MS)
  await round.faded()
}
