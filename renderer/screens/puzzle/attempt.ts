import { batch, signal } from '@preact/signals'
import { type Cell, cellAt, tileAt } from 'gemfall-core/internal/board'
import { type Deal, modeOf, startDeal } from 'gemfall-core/internal/game'
import {
  type Answers,
  type RatedPuzzle,
  type Refutation,
  type TrySteps,
  answerAt,
  judgeMove,
  puzzleDeal,
  settledState,
} from 'gemfall-core/internal/puzzles'
import type { Move, State } from 'gemfall-core/internal/rules'
import { runJob } from '../../engine/workers.ts'
import type { Controls } from '../../play/controls.ts'
import { tellRefusal } from '../../play/refusals.ts'
import { rulesetOf } from '../../play/rulesets/rulesets.ts'
import { sound } from '../../sound/index.ts'
import { PuzzleRound } from './puzzle-round.ts'

/** Between the moves of a puzzle that is resumed: longer than any chain. */
const RESUMED_GAP_MS = 60_000
/** A press this soon after a wrong move was meant as the next move. */
const UNNOTICED_MS = 600
const SPEED = { plain: 1, sudden: 1.5, refuting: 1.8, hurried: 12 }
/** How long each thing stands, in game time. */
const SHOWN_MS = { stranded: 2000, sudden: 900, nextMove: 750, refutingMove: 420 }

const NO_STEPS: TrySteps = { moves: [], mistakes: 0, hints: 0, shown: false, solved: false }

export type Stage =
  | { readonly kind: 'asking' | 'right' | 'showing' | 'shown' | 'solved' | 'lost' | 'broken' }
  /** The reason comes once the move has been seen to fail. `waves` is the length of its chain. */
  | { readonly kind: 'wrong'; readonly why?: Refutation & { readonly waves: number } }
  | { readonly kind: 'hint'; readonly move: Move; readonly whole: boolean }

export interface Marks {
  readonly move?: { readonly move: Move; readonly tone: 'best' | 'played' }
  readonly cells?: readonly Cell[]
  readonly tone?: 'stranded' | 'hinted'
}

interface Terms {
  /** Where it was left. */
  readonly steps?: TrySteps
  /** As in Rush: it goes faster, and the first wrong move loses it. */
  readonly sudden?: boolean
  /** The player has met the puzzle before. */
  readonly repeat?: boolean
  /** Hears of each step before it is shown, so that leaving escapes nothing. */
  readonly onStep?: (steps: TrySteps) => void
}

/** The state after as many of these moves as the rules take. */
function resumed(deal: Deal, moves: readonly Move[]): { state: State; played: number } {
  const mode = modeOf(deal)
  let { state } = startDeal(deal)
  for (const [index, move] of moves.entries()) {
    const played = mode.play(state, move, index * RESUMED_GAP_MS)
    if (!played.ok) return { state, played: index }
    state = settledState(mode, played.value.state)
  }
  return { state, played: moves.length }
}

/** Half a hint: one gem of a swap, or every gem of a group's colour. */
function hintedCells({ board }: State, move: Move): Cell[] {
  if (move.kind === 'swap') return [move.from]
  const colour = tileAt(board, move.cell)?.colour
  return board.tiles.flatMap((tile, index) => (tile?.colour === colour ? cellAt(board, index) : []))
}

/** One go at a puzzle: it judges each move, and shows why a wrong one fails. */
export class Attempt {
  readonly puzzle: RatedPuzzle
  readonly deal: Deal
  readonly isRepeat: boolean
  readonly round: PuzzleRound
  readonly controls: Controls
  readonly stage = signal<Stage>({ kind: 'asking' })
  readonly marks = signal<Marks>({})
  /** It has been searched and dealt. */
  readonly ready = signal(false)
  readonly steps
  /** The moves that stand on the board, the solution's too. */
  readonly played
  readonly #terms: Terms
  readonly #closing = new AbortController()
  #answers: Answers = new Map()
  #failedAt = 0
  /** Settles when the board is the player's again. */
  #busy: Promise<void> = Promise.resolve()

  constructor(puzzle: RatedPuzzle, terms: Terms = {}) {
    const { steps = NO_STEPS } = terms
    this.puzzle = puzzle
    this.isRepeat = terms.repeat ?? false
    this.deal = puzzleDeal(puzzle)
    const { state, played } = resumed(this.deal, steps.shown ? puzzle.solution : steps.moves)
    this.#terms = terms
    this.steps = signal<TrySteps>({ ...steps, moves: steps.moves.slice(0, played) })
    this.played = signal(played)
    this.round = new PuzzleRound(modeOf(this.deal), state, played * RESUMED_GAP_MS, {
      played: (move, before) => this.#judge(move, before),
      refused: tellRefusal,
    })
    this.controls = rulesetOf(this.deal).controls(this.round)
    if (steps.solved || steps.shown) this.stage.value = { kind: steps.solved ? 'solved' : 'shown' }
    else this.#occupy(() => this.#prepare())
  }

  get isOver(): boolean {
    return ['solved', 'shown', 'lost', 'broken'].includes(this.stage.value.kind)
  }

  /** First where to look, then the move. */
  async hint(): Promise<void> {
    await this.#turn()
    const move = this.#answer()
    const stage = this.stage.peek()
    if (!move || !this.round.open) return
    const whole = stage.kind === 'hint'
    if (!whole || !stage.whole) this.#step({ hints: this.steps.peek().hints + 1 })
    sound.cue('hint')
    this.#tell(
      { kind: 'hint', move, whole },
      whole
        ? { move: { move, tone: 'best' } }
        : { cells: hintedCells(this.round.session.state, move), tone: 'hinted' },
    )
  }

  /** Plays on from here to the goal. */
  async showSolution(): Promise<void> {
    await this.#turn()
    if (!this.round.open) return
    this.#step({ shown: true })
    this.#occupy(async () => {
      for (let move = this.#answer(); move; move = this.#answer()) {
        this.stage.value = { kind: 'showing' }
        await this.#demonstrate(move, 'best', SHOWN_MS.nextMove)
        this.played.value++
      }
      this.#tell({ kind: 'shown' })
    })
  }

  /** Whoever has understood need not watch a wrong move to its end. */
  hurry(): void {
    const failing = !this.round.open && this.stage.peek().kind === 'wrong'
    if (failing && performance.now() > this.#failedAt + UNNOTICED_MS)
      this.round.setSpeed(SPEED.hurried)
  }

  close(): void {
    this.#closing.abort()
    this.round.close()
  }

  async #turn(): Promise<void> {
    this.hurry()
    await this.#busy
    await this.round.rest()
  }

  /** Keeps the board from the player while something is shown on it. */
  #occupy(show: () => Promise<void>): void {
    const { round } = this
    round.open = false
    round.view.select(null)
    round.view.grid.element.ariaReadOnly = 'true'
    this.#busy = show().then(
      () => {
        round.setSpeed(this.#terms.sudden ? SPEED.sudden : SPEED.plain)
        round.open = !this.isOver
        round.view.grid.element.ariaReadOnly = String(this.isOver)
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

  #answer(): Move | undefined {
    const { board } = this.round.session.state
    return answerAt(this.puzzle, this.#answers, { board, played: this.played.peek() })
  }

  #step(change: Partial<TrySteps>): void {
    this.steps.value = { ...this.steps.peek(), ...change }
    this.#terms.onStep?.(this.steps.peek())
  }

  #tell(stage: Stage, marks: Marks = {}): void {
    batch(() => {
      this.stage.value = stage
      this.marks.value = marks
    })
  }

  #judge(move: Move, before: State): void {
    const { mode, state } = this.round.session
    const after = settledState(mode, state)
    const { moves, mistakes } = this.steps.peek()
    const verdict = judgeMove(this.puzzle, this.#answers, after, moves.length + 1)
    if (verdict === 'wrong') {
      this.#step({ mistakes: mistakes + 1 })
      this.#occupy(() => this.#fail(before, after))
      return
    }
    this.#step({ moves: [...moves, move], solved: verdict === 'solved' })
    this.played.value++
    this.#tell({ kind: 'right' })
    if (verdict === 'solved') this.#occupy(() => this.#succeed())
  }

  async #succeed(): Promise<void> {
    await this.round.rest()
    const { mistakes, hints } = this.steps.peek()
    sound.cue(this.#terms.sudden ? 'go' : mistakes + hints > 0 ? 'medal' : 'record')
    this.#tell({ kind: 'solved' })
  }

  async #fail(before: State, after: State): Promise<void> {
    const { round, puzzle } = this
    const { sudden } = this.#terms
    this.#failedAt = performance.now()
    this.#tell({ kind: 'wrong' })
    sound.cue('warning')
    if (sudden) {
      await round.rest(SHOWN_MS.sudden)
      return this.#tell({ kind: 'lost' })
    }
    round.setSpeed(SPEED.refuting)
    const position = { board: after.board, played: this.played.peek() + 1 }
    const [refutation] = await Promise.all([
      runJob({ name: 'refute', input: { puzzle, position } }, this.#closing.signal),
      round.rest(),
    ])
    for (const move of refutation.line)
      await this.#demonstrate(move, 'played', SHOWN_MS.refutingMove)
    const waves = after.score > before.score ? after.combo : 0
    this.#tell(
      { kind: 'wrong', why: { ...refutation, waves } },
      { cells: refutation.cells, tone: 'stranded' },
    )
    await round.rest(SHOWN_MS.stranded * (refutation.cells.length > 0 ? SPEED.refuting : 1))
    this.marks.value = {}
    await round.takeBack(before)
  }

  async #demonstrate(move: Move, tone: 'best' | 'played', milliseconds: number): Promise<void> {
    this.marks.value = { move: { move, tone } }
    await this.round.rest(milliseconds)
    this.marks.value = {}
    await this.round.perform(move)
  }
}
