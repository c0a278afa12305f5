import { type Signal, batch, signal } from '@preact/signals'
import type { Cell } from 'gemfall-core/internal/board'
import { type Deal, modeOf } from 'gemfall-core/internal/game'
import {
  type Answers,
  type Attempt,
  type JudgedMove,
  type RatedPuzzle,
  NO_STEPS,
  type Refutation,
  type TrySteps,
  attemptEnding,
  isReply,
  isSolo,
  openAttempt,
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
  | { readonly kind: 'asking' | 'right' | 'shown' | 'solved' | 'lost' | 'broken' }
  /** The solution is being gone through, and this is the place in it of the move on show. */
  | { readonly kind: 'showing'; readonly place: number }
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

  static of(attempt: Attempt): Unscored {
    return new Unscored(modeOf(puzzleDeal(attempt.puzzle)), attempt.state, restingTime(attempt))
  }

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
  readonly isRewound: boolean
  readonly #onStep: (steps: TrySteps) => void
  readonly #closing = new AbortController()
  #answers: Answers = new Map()
  #failedAt = 0
  /** The way to the goal from where the player gave up. */
  #wayShown: readonly Move[] | undefined
  /** Settles when the board is the player's again. */
  #busy: Promise<void> = Promise.resolve()

  /**
   * `onStep` hears of each step before it is shown, so that leaving escapes nothing. An attempt that has
   * ended opens at its end, unless it is `rewound`.
   */
  constructor(attempt: Attempt, onStep: (steps: TrySteps) => void, rewound = false) {
    const { puzzle } = attempt
    const start = rewound ? openAttempt(puzzle) : attempt
    const deal = puzzleDeal(puzzle)
    const round = new Round(Unscored.of(start))
    this.puzzle = puzzle
    this.deal = deal
    this.round = round
    this.controls = rulesetOf(deal).controls(round)
    this.attempt = signal(attempt)
    this.played = signal(start.played)
    this.isRewound = rewound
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
    if (attemptEnding(attempt)) this.#pointOn()
    else this.#occupy(() => this.#prepare())
  }

  /** No more can be played, and the last of the player's moves has been shown. */
  get isOver(): boolean {
    return ['solved', 'showing', 'shown', 'lost', 'broken'].includes(this.stage.value.kind)
  }

  /** From the start to the goal, by the player's own moves as far as they went. Empty until it has ended. */
  get solution(): readonly Move[] {
    const { solved, shown, moves } = this.attempt.value.steps
    if (solved) return moves
    return shown ? (this.#wayShown ?? this.puzzle.solution) : []
  }

  /** The position after so many moves of the solution. */
  after(count: number): Attempt {
    const steps = { ...NO_STEPS, moves: this.solution.slice(0, count) }
    return openAttempt(this.puzzle, { steps })
  }

  /** Goes one move back or on in the solution, and cuts short whatever is being shown. */
  async stepThrough(way: -1 | 1): Promise<void> {
    const { round } = this
    await round.view.ready
    const from = this.played.peek()
    const place = Math.min(from, from + way)
    const move = this.solution[place]
    if (!move) return
    round.cut(Unscored.of(this.after(from)))
    this.played.value = from + way
    this.#tell({ kind: 'showing', place })
    if (way > 0) round.perform(move)
    else round.change((board) => board.takeBack(this.after(place).state))
    await round.rest()
    this.#pointOn()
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
    this.#wayShown = [...solution.attempt.steps.moves, ...solution.line]
    this.#step(solution.attempt)
    this.#tell({ kind: 'showing', place: this.played.peek() })
    this.#occupy(async () => {
      const pause = isSolo(this.puzzle) ? SHOWN_MS.nextMove : SHOWN_MS.duelSwap
      await playScript(this.round, solution.line, pause, (move) => {
        if (move) return this.#pointOn()
        this.marks.value = {}
        this.played.value++
      })
      this.#pointOn()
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

  /** Marks the solution's next move, or with none left tells how the try ended. */
  #pointOn(): void {
    const place = this.played.peek()
    const move = this.solution[place]
    if (!move) return this.#tell({ kind: this.attempt.peek().steps.solved ? 'solved' : 'shown' })
    const tone = isReply(this.puzzle, place) ? 'played' : 'best'
    this.#tell({ kind: 'showing', place }, { move: { move, tone } })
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
    if (!sudden) sound.cue(resultOf(steps) === 'passed' ? 'record' : 'medal')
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
