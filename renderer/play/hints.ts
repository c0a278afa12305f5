import { signal } from '@preact/signals'
import { type Move, type State, haveSameEffect } from 'gemfall-core/internal/rules'
import type { Mark } from '../board/move-marks.tsx'
import { sound } from '../sound/index.ts'
import { describeHint } from '../text/describe.ts'
import { announce } from '../ui/announce.tsx'
import type { Round } from './round.ts'
import { rulesetOf } from './rulesets/rulesets.ts'

/** With Gentle, a hint comes once the board has been still for this long. */
const UNASKED_MS = 4000

/** An aborted question rejects, and needs no answer. */
export function unlessAborted({ aborted }: AbortSignal, error: unknown): void {
  if (!aborted) throw error
}

/** The engine's help in a round: hints and par. An answer for a board that has changed is dropped. */
export class Hints {
  readonly marks = signal<readonly Mark[]>([])
  readonly par = signal<number | null>(null)
  readonly #round: Round
  readonly #onHint: (given: boolean) => void
  readonly #life = new AbortController()
  #question: AbortController | null = null
  /** A hint was asked for while tiles were moving, so it comes when they have stopped. */
  #wanted = false
  /** The moves of the latest hint that are still to be made. */
  #given: readonly Move[] = []

  constructor(round: Round, onHint: (given: boolean) => void) {
    this.#round = round
    this.#onHint = onHint
    let { board } = round.session.state
    round.listen({
      events: (events) => {
        const { state } = round.session
        if (state.board !== board || events.some(({ kind }) => kind === 'timeUp')) this.#drop()
        if (events.some(({ kind }) => kind === 'restore')) [this.#given, this.#wanted] = [[], false]
        board = state.board
        if (this.#wanted && state.settled) this.#ask()
      },
    })
    const { deal } = round.session
    const { signal: life } = this.#life
    void rulesetOf(deal)
      .findPar?.(deal, life)
      .then(
        (par) => (this.par.value = par),
        (error: unknown) => unlessAborted(life, error),
      )
  }

  /** Whether the move just made is the one that was hinted. Each move is to be asked about once. */
  followedBy(move: Move, before: State): boolean {
    const [hinted, ...later] = this.#given
    const { mode, time } = this.#round.session
    const followed = hinted !== undefined && haveSameEffect(mode, before, [hinted, move], time)
    this.#given = followed ? later : []
    return followed
  }

  /** From now on, each board that the player lingers over gets a hint by itself, if one is wanted. */
  comeUnasked(isWanted: () => boolean): void {
    const { session } = this.#round
    let still = { board: session.state.board, due: this.#round.time + UNASKED_MS }
    const frame = (time: number): number | null => {
      const { board, settled } = session.state
      if (board !== still.board || !settled) still = { board, due: time + UNASKED_MS }
      if (!isWanted()) return null
      if (time < still.due) return still.due
      still.due = Infinity
      if (!this.#question && this.marks.peek().length === 0) this.#ask(true)
      return null
    }
    this.#round.listen({ frame })
  }

  hint(): void {
    this.#round.wake()
    if (!this.#round.live || this.#question) return
    if (this.#round.session.state.settled) this.#ask()
    else this.#wanted = true
  }

  close(): void {
    this.#life.abort()
    this.#drop()
  }

  #drop(): void {
    this.#question?.abort()
    this.#question = null
    if (this.marks.peek().length > 0) this.marks.value = []
  }

  #ask(unasked = false): void {
    const { deal, state, time } = this.#round.session
    const question = new AbortController()
    this.#wanted = false
    if (!this.#round.live) return
    this.#question = question
    void rulesetOf(deal)
      .findHint(deal, state, time, question.signal)
      .then(
        (hint) => {
          if (question.signal.aborted) return
          this.#question = null
          if (!unasked) this.#onHint(hint !== null)
          if (!hint) return
          const { move, sequel } = hint
          this.#given = sequel ? [move, sequel] : [move]
          this.marks.value = [{ move, tone: 'best', sequel: this.#given.slice(1) }]
          sound.cue('hint')
          announce(describeHint(state, move))
        },
        (error: unknown) => {
          if (this.#question === question) this.#question = null
          unlessAborted(question.signal, error)
        },
      )
  }
}
