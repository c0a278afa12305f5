import { type Signal, batch, signal } from '@preact/signals'
import type { Cell } from 'gemfall-core/internal/board'
import { type Deal, modeOf } from 'gemfall-core/internal/game'
import {
  type Answers,
  type Attempt,
  type JudgedMove,
  type RatedPuzzle,
  type Refutation,
  type TrySteps,
  attemptEnding,
  isReply,
  isSolo,
  ownSide,
  puzzleDeal,
  restingTime,
  resultOf,
  takeHint,
  takeSolution,
  tryMove,
} from 'gemfall-core/internal/puzzles'
import {
  DEAL_MS,
  type GameEvent,
  type Move,
  type State,
  type Step,
} from 'gemfall-core/internal/rules'
import { runJob } from '../../../engine/workers.ts'
import { type Action, crossBoundary, isDoubled } from '../../../input/actions.ts'
import { playAloud } from '../../aloud.ts'
import { type Controls, type Played, steerBoard } from '../../controls.ts'
import { Round } from '../../round.ts'
import { rulesetOf } from '../../rulesets/rulesets.ts'
import { Position, playScript } from '../../sources.ts'
import { sound } from '../../../sound/index.ts'

/** A press this soon after a wrong move was meant as the next move. */
const UNNOTICED_MS = 600
const TAKE_BACK_MS = 380
const SPEED = { plain: 1, sudden: 1.5, refuting: 1.8, hurried: 12 }
/** How long each thing stands, in game time. */
const SHOWN_MS = { stranded: 2000, sudden: 900, nextMove: 750, refutingMove: 420, duelSwap: 1100 }

/** In a duel, a swap of the line that refutes a wrong one. */
export interface ShownSwap {
  readonly move: Move
  readonly isReply: boolean
}

export type Stage =
  | { readonly kind: 'asking' | 'right' | 'showing' | 'shown' | 'solved' | 'lost' | 'broken' }
  /** The reason comes once the move has been seen to fail. `waves` is the length of its chain. */
  | {
      readonly kind: 'wrong'
      readonly why?: Refutation & { readonly waves: number }
      readonly swap?: ShownSwap
    }
  /** In a duel: the defence is being shown, and then what it has scored. */
  | { readonly kind: 'reply'; readonly move: Move }
  | { readonly kind: 'replied'; readonly points: number }
  | { readonly kind: 'hint'; readonly move: Move; readonly whole: boolean }

export interface Marks {
  readonly move?: { readonly move: Move; readonly tone: 'best' | 'played' }
  readonly cells?: readonly Cell[]
  readonly tone?: 'stranded' | 'hinted'
}

/** A puzzle has its own ending, so the game's fanfares are left out, and but for a duel its points. */
class Unscored extends Position {
  override readonly opening: readonly GameEvent[] = [
    { kind: 'deal', at: -DEAL_MS, duration: DEAL_MS, board: this.state.board },
  ]

  takeBack(state: State): readonly GameEvent[] {
    this.take({ state, events: [] })
    return [{ kind: 'restore', at: this.time, duration: TAKE_BACK_MS, board: state.board }]
  }

  protected override take(step: Step): readonly GameEvent[] {
    return super
      .take(step)
      .filter(({ kind }) => kind !== 'bonus' && kind !== 'over')
      .map((event) => (event.kind === 'wave' && !step.state.duel ? { ...event, points: 0 } : event))
  }
}

/** An attempt on a board. The core judges each move; this shows the verdict, and why a wrong one fails. */
export class LivePuzzle implements Played {
  readonly puzzle: RatedPuzzle
  readonly deal: Deal
  readonly round: Round<Unscored>
  readonly controls: Controls
  readonly attempt: Signal<Attempt>
  readonly stage = signal<Stage>({ kind: 'asking' })
  readonly marks = signal<Marks>({})
  /** It has been searched and dealt. */
  readonly ready = signal(false)
  /** The moves that stand on the board. While the solution or a reply is shown, the attempt is ahead of it. */
  readonly played: Signal<number>
  readonly #onStep: (steps: TrySteps) => void
  readonly #closing = new AbortController()
  #answers: Answers = new Map()
  #failedAt = 0
  /** Settles when the board is the player's again. */
  #busy: Promise<void> = Promise.resolve()

  /** `onStep` hears of each step before it is shown, so that leaving escapes nothing. */
  constructor(attempt: Attempt, onStep: (steps: TrySteps) => void) {
    const { puzzle, state, played, steps } = attempt
    const deal = puzzleDeal(puzzle)
    const round = new Round(new Unscored(modeOf(deal), state, restingTime(attempt)))
    this.puzzle = puzzle
    this.deal = deal
    this.round = round
    this.controls = rulesetOf(deal).controls(round)
    this.attempt = signal(attempt)
    this.played = signal(played)
    this.#onStep = onStep
    playAloud(round)
    round.listen({
      played: (move, before) => this.#played(move, before),
      events: () => {
        const { duel } = round.session.state
        // No cheer for the rival's swap.
        round.view.scene.plain = duel !== undefined && duel.mover !== ownSide(puzzle)
        round.view.scene.skipCelebration(round.time)
      },
    })
    round.setPlayersTurn(false)
    if (attemptEnding(attempt)) this.#tell({ kind: steps.solved ? 'solved' : 'shown' })
    else this.#occupy(() => this.#prepare())
  }

  /** Its end has been shown too. */
  get isOver(): boolean {
    return ['solved', 'shown', 'lost', 'broken'].includes(this.stage.value.kind)
  }

  /** Takes the actions that are a puzzle's wherever it is played, and says whether this was one. */
  steer(action: Action): boolean {
    if (action.kind === 'confirm' && isDoubled()) return true
    if (action.kind === 'confirm') this.hurry()
    if (action.kind !== 'hint') return steerBoard(this, action)
    if (!this.attempt.peek().sudden) void this.hint()
    return true
  }

  async hint(): Promise<void> {
    const hint = (await this.#turn()) && takeHint(this.attempt.peek(), this.#answers)
    if (!hint) return
    const { attempt, move, whole, cells } = hint
    this.#step(attempt)
    // Its button now gives the whole move away.
    crossBoundary()
    sound.cue('hint')
    this.#tell(
      { kind: 'hint', move, whole },
      whole ? { move: { move, tone: 'best' } } : { cells, tone: 'hinted' },
    )
  }

  async showSolution(): Promise<void> {
    const solution = (await this.#turn()) && takeSolution(this.attempt.peek(), this.#answers)
    if (!solution) return
    this.#step(solution.attempt)
    this.#occupy(async () => {
      const pause = isSolo(this.puzzle) ? SHOWN_MS.nextMove : SHOWN_MS.duelSwap
      await playScript(this.round, solution.line, pause, (move) => {
        const tone = isReply(this.puzzle, this.played.peek()) ? 'played' : 'best'
        if (move) return this.#tell({ kind: 'showing' }, { move: { move, tone } })
        this.marks.value = {}
        this.played.value++
      })
      this.#tell({ kind: 'shown' })
    })
  }

  /** Help was had elsewhere, so this is no first try. */
  noteHelp(): void {
    const attempt = this.attempt.peek()
    this.#step({ ...attempt, steps: { ...attempt.steps, hints: attempt.steps.hints + 1 } })
  }

  /** Whoever has understood need not watch a wrong move to its end. */
  hurry(): void {
    const failing = !this.round.playersTurn.peek() && this.stage.peek().kind === 'wrong'
    if (failing && performance.now() > this.#failedAt + UNNOTICED_MS)
      this.round.setSpeed(SPEED.hurried)
  }

  close(): void {
    this.#closing.abort()
    this.round.close()
  }

  /** Waits for what is being shown, and says whether the board is then the player's. */
  async #turn(): Promise<boolean> {
    this.hurry()
    await this.#busy
    await this.round.rest()
    return this.round.playersTurn.peek()
  }

  /** Keeps the board from the player while something is shown on it. */
  #occupy(show: () => Promise<void>): void {
    const { round } = this
    round.setPlayersTurn(false)
    this.#busy = show().then(
      () => {
        round.setSpeed(this.attempt.peek().sudden ? SPEED.sudden : SPEED.plain)
        round.setPlayersTurn(!this.isOver)
      },
      (error: unknown) => {
        if (this.#closing.signal.aborted) return
        console.error(error)
        this.#tell({ kind: 'broken' })
      },
    )
  }

  async #prepare(): Promise<void> {
    this.round.setSpeed(SPEED.sudden)
    this.#answers = await runJob({ name: 'answers', input: this.puzzle }, this.#closing.signal)
    await this.round.rest()
    this.ready.value = true
  }

  #step(attempt: Attempt): void {
    const { steps } = this.attempt.peek()
    this.attempt.value = attempt
    if (attempt.steps !== steps) this.#onStep(attempt.steps)
  }

  #tell(stage: Stage, marks: Marks = {}): void {
    batch(() => {
      this.stage.value = stage
      this.marks.value = marks
    })
  }

  #played(move: Move, before: State): void {
    const judged = tryMove(this.attempt.peek(), this.#answers, move)
    if (!judged.ok) throw new RangeError(`the judge refuses a move that was made: ${judged.error}`)
    const { attempt, verdict, replies } = judged.value
    this.#step(attempt)
    if (verdict === 'wrong') return this.#occupy(() => this.#fail(judged.value, before))
    this.played.value = attempt.played - replies.length
    this.#tell({ kind: 'right' })
    if (verdict === 'right' && replies.length === 0) return
    this.#occupy(async () => {
      if (replies.length > 0) await this.#defend(replies)
      if (verdict === 'solved') await this.#succeed(attempt)
    })
  }

  async #defend(replies: readonly Move[]): Promise<void> {
    const { round } = this
    await round.rest()
    const before = round.session.state.score
    await playScript(round, replies, SHOWN_MS.duelSwap, (move) => {
      if (move) this.#tell({ kind: 'reply', move }, { move: { move, tone: 'played' } })
      else this.marks.value = {}
    })
    this.played.value += replies.length
    if (round.session.state.over) return
    this.#tell({ kind: 'replied', points: round.session.state.score - before })
  }

  async #succeed({ sudden, steps }: Attempt): Promise<void> {
    await this.round.rest()
    sound.cue(sudden ? 'go' : resultOf(steps) === 'passed' ? 'record' : 'medal')
    this.#tell({ kind: 'solved' })
  }

  async #fail({ attempt, position, waves }: JudgedMove, before: State): Promise<void> {
    const { round, puzzle } = this
    this.#failedAt = performance.now()
    this.#tell({ kind: 'wrong' })
    sound.cue('warning')
    if (attemptEnding(attempt)) {
      await round.rest(SHOWN_MS.sudden)
      return this.#tell({ kind: 'lost' })
    }
    // A duel's defence is the lesson, so it is played at the pace of a game.
    const solo = isSolo(puzzle)
    if (solo) round.setSpeed(SPEED.refuting)
    const why = await runJob({ name: 'refute', input: { puzzle, position } }, this.#closing.signal)
    await playScript(round, why.line, solo ? SHOWN_MS.refutingMove : SHOWN_MS.duelSwap, (move) => {
      this.marks.value = move ? { move: { move, tone: 'played' } } : {}
      if (!move || solo) return
      const played = position.played + why.line.indexOf(move)
      this.stage.value = { kind: 'wrong', swap: { move, isReply: isReply(puzzle, played) } }
    })
    this.#tell({ kind: 'wrong', why: { ...why, waves } }, { cells: why.cells, tone: 'stranded' })
    await round.rest(SHOWN_MS.stranded * (why.cells.length > 0 ? SPEED.refuting : 1))
    this.marks.value = {}
    round.change((board) => board.takeBack(before))
    await round.rest()
  }
}
