import { type Signal, signal } from '@preact/signals'
import { type Attempt, type Tried, atRest } from 'gemfall-core/internal/engine'
import { modeOf } from 'gemfall-core/internal/game'
import type { Move, State } from 'gemfall-core/internal/rules'
import { runJob } from '../../engine/workers.ts'
import { playAloud } from '../../play/aloud.ts'
import type { Controls } from '../../play/controls.ts'
import { Round } from '../../play/round.ts'
import { rulesetOf } from '../../play/rulesets/rulesets.ts'
import { Position } from '../../play/sources.ts'
import { playForeseen } from './foreseen.ts'

export type Stage = Tried | { readonly kind: 'asking' | 'checking' | 'failed' | 'answer' }

/** "Try it": one move of a reviewed game, asked for again and judged. */
export class Retry {
  readonly index: number
  readonly task: Omit<Attempt, 'move' | 'sequel'>
  readonly round: Round<Position>
  readonly controls: Controls
  readonly stage = signal<Stage>({ kind: 'asking' })
  readonly #staged: State
  readonly #pointed: Signal<Move | null>
  /** The first swap of a set-up, while the second is awaited. */
  #begun: Move | null = null
  #wasDone = false
  #checking = new AbortController()

  constructor(index: number, task: Retry['task'], staged: State, pointed: Signal<Move | null>) {
    this.#staged = atRest(staged)
    this.#pointed = pointed
    this.index = index
    this.task = { ...task, state: atRest(task.state) }
    this.round = new Round(this.#position())
    this.controls = rulesetOf(task.deal).controls(this.round)
    playAloud(this.round)
    this.round.listen({ played: (move) => void this.#check(move) })
  }

  get wantsMove(): boolean {
    const { kind } = this.stage.value
    return kind === 'asking' || kind === 'begun'
  }

  /** A move as good as the best has been found, or shown. */
  get isDone(): boolean {
    return ['answer', 'found', 'best', 'right'].includes(this.stage.value.kind)
  }

  /** Now, or before it was tried again. */
  get knowsAnswer(): boolean {
    return this.#wasDone || this.isDone
  }

  again(): void {
    this.#wasDone = this.knowsAnswer
    this.#goBack({ kind: 'asking' })
  }

  showAnswer(): void {
    this.#goBack({ kind: 'answer' })
  }

  close(): void {
    this.#checking.abort()
    this.round.close()
  }

  #position(): Position {
    const { deal, at } = this.task
    return new Position(modeOf(deal), this.#staged, at)
  }

  #goBack(stage: Stage): void {
    this.#checking.abort()
    this.#checking = new AbortController()
    this.#begun = this.#pointed.value = null
    this.round.cut(this.#position())
    this.#reach(stage)
  }

  #reach(stage: Stage): void {
    this.stage.value = stage
    this.round.setPlayersTurn(this.wantsMove)
  }

  async #check(move: Move): Promise<void> {
    const { signal: stop } = this.#checking
    const moves = this.#begun ? { move: this.#begun, sequel: move } : { move }
    this.#reach({ kind: 'checking' })
    try {
      const tried = await runJob({ name: 'attempt', input: { ...this.task, ...moves } }, stop)
      if (tried.kind === 'begun') {
        await this.round.faded()
        this.#begun = move
      }
      this.#reach(tried)
      if ('choice' in tried && tried.choice.foreseen)
        void playForeseen(this.round, tried.choice, this.#pointed)
    } catch (error) {
      if (stop.aborted) return
      console.error(error)
      this.#reach({ kind: 'failed' })
    }
  }
}
