// The judge of a try at a puzzle. It never searches: it is handed `answersOf(puzzle)`, and hands
// back what `refute` needs, so that both can be worked out on another thread.
import { type Result, fail, ok } from '../base/result.ts'
import { type Board, tileAt } from '../board/board.ts'
import { type Cell, cellAt } from '../board/cell.ts'
import { modeOf, startDeal } from '../game/deal.ts'
import { type State, settledState } from '../rules/mode.ts'
import type { Move, Refusal } from '../rules/move.ts'
import {
  type Answers,
  type MoveVerdict,
  answerAt,
  judgeMove,
  meetsGoal,
  positionOf,
} from './answers.ts'
import { type PuzzlePosition, type RatedPuzzle, isReply, puzzleDeal } from './puzzle.ts'
import { NO_STEPS, type TrySteps, resultOf } from './steps.ts'

/** Between moves: longer than any chain, so that each is made on a still board. */
const GAP_MS = 60_000

export interface AttemptTerms {
  /** Where it was left. */
  readonly steps?: TrySteps
  /** As in Rush: there is no help, and the first wrong move loses it. */
  readonly sudden?: boolean
  /** The player has met the puzzle before. */
  readonly repeat?: boolean
}

/** One go at a puzzle. It is plain data, and is never changed in place. */
export interface Attempt {
  readonly puzzle: RatedPuzzle
  readonly sudden: boolean
  readonly repeat: boolean
  /** To be stored before a step is shown, so that leaving escapes nothing. */
  readonly steps: TrySteps
  /** The position, at rest. */
  readonly state: State
  /** The moves that led to it, the solution's and the replies too. */
  readonly played: number
  /** The hints that this position has had. */
  readonly hinted: number
}

/** `first-try`, `helped` and `repeated` are all solved. */
export type AttemptEnding = 'first-try' | 'helped' | 'repeated' | 'shown' | 'lost'

export interface JudgedMove {
  /** After a wrong move, its position is the one to go back to. */
  readonly attempt: Attempt
  readonly verdict: MoveVerdict
  /** Where the move led: for a wrong one, what `refute` explains. */
  readonly position: PuzzlePosition
  /** In a duel, the defence that follows a right move. The attempt is already past it. */
  readonly replies: readonly Move[]
  /** The length of its chain. */
  readonly waves: number
}

export interface PuzzleHint {
  readonly attempt: Attempt
  readonly move: Move
  /** The move itself may be shown. Until then, only `cells`. */
  readonly whole: boolean
  /** Where to look: the gem to move, or every gem of the colour to pick. */
  readonly cells: readonly Cell[]
}

interface PlayedOn {
  readonly attempt: Attempt
  readonly line: readonly Move[]
}

/** A game time from which `attempt.state` takes a move. */
export function restingTime({ played }: Attempt): number {
  return played * GAP_MS
}

function moved(attempt: Attempt, move: Move): Result<Attempt, Refusal> {
  const mode = modeOf(puzzleDeal(attempt.puzzle))
  const step = mode.play(attempt.state, move, restingTime(attempt))
  if (!step.ok) return step
  const state = settledState(mode, step.value.state)
  return ok({ ...attempt, state, played: attempt.played + 1, hinted: 0 })
}

function noted(attempt: Attempt, change: Partial<TrySteps>): Attempt {
  return { ...attempt, steps: { ...attempt.steps, ...change } }
}

function answerFor({ puzzle, state, played }: Attempt, answers: Answers): Move | undefined {
  return answerAt(puzzle, answers, positionOf(state, played))
}

/** Plays the answers, for as long as there are any and it `goesOn`. */
function playedOn(
  attempt: Attempt,
  answers: Answers,
  goesOn: (played: number) => boolean,
): PlayedOn {
  const line: Move[] = []
  for (let now = attempt; ;) {
    const move = goesOn(now.played) && answerFor(now, answers)
    const next = move && moved(now, move)
    if (!move || !next || !next.ok) return { attempt: now, line }
    line.push(move)
    now = next.value
  }
}

/** It needs no search, so the board can be shown at once. It keeps the moves that the rules take. */
export function openAttempt(puzzle: RatedPuzzle, terms: AttemptTerms = {}): Attempt {
  const { steps: { moves, mistakes, hints, shown, solved } = NO_STEPS } = terms
  const { sudden = false, repeat = false } = terms
  const { state } = startDeal(puzzleDeal(puzzle))
  const steps = { moves, mistakes, hints, shown, solved }
  let attempt: Attempt = { puzzle, sudden, repeat, steps, state, played: 0, hinted: 0 }
  for (const move of shown ? puzzle.solution : moves) {
    const next = moved(attempt, move)
    if (!next.ok) return noted(attempt, { moves: moves.slice(0, attempt.played) })
    attempt = next.value
  }
  return attempt
}

/** `null` while it goes on. */
export function attemptEnding({
  steps,
  sudden,
  repeat,
}: Pick<Attempt, 'steps' | 'sudden' | 'repeat'>): AttemptEnding | null {
  if (steps.solved)
    return repeat ? 'repeated' : resultOf(steps) === 'passed' ? 'first-try' : 'helped'
  if (steps.shown) return 'shown'
  return sudden && steps.mistakes > 0 ? 'lost' : null
}

/** Any move that keeps the goal in reach is right. One that the rules refuse costs nothing. */
export function tryMove(
  attempt: Attempt,
  answers: Answers,
  move: Move,
): Result<JudgedMove, Refusal> {
  const next = attemptEnding(attempt) ? fail('over' as const) : moved(attempt, move)
  if (!next.ok) return next
  const { state, played } = next.value
  const { moves, mistakes } = attempt.steps
  const { puzzle } = attempt
  const isWrong = judgeMove(puzzle, answers, state, played) === 'wrong'
  // The replies are stored with the move, so a try is never left on the rival's turn.
  const { attempt: answered, line } = playedOn(next.value, answers, (count) =>
    isReply(puzzle, count),
  )
  const solved = meetsGoal(puzzle, answered.state)
  return ok({
    attempt: isWrong
      ? noted(attempt, { mistakes: mistakes + 1 })
      : noted(answered, { moves: [...moves, move, ...line], solved }),
    verdict: isWrong ? 'wrong' : solved ? 'solved' : 'right',
    position: positionOf(state, played),
    replies: line,
    waves: state.score > attempt.state.score ? state.combo : 0,
  })
}

function givesHelp(attempt: Attempt): boolean {
  return !attempt.sudden && !attemptEnding(attempt)
}

function whereToLook(board: Board, move: Move): Cell[] {
  if (move.kind === 'swap') return [move.from]
  const colour = tileAt(board, move.cell)?.colour
  return board.tiles.flatMap((tile, index) => (tile?.colour === colour ? cellAt(board, index) : []))
}

/** First where to look, then the move. Only what has not been told before counts as a hint. */
export function takeHint(attempt: Attempt, answers: Answers): PuzzleHint | null {
  const move = givesHelp(attempt) && answerFor(attempt, answers)
  if (!move) return null
  const { hinted, steps, state } = attempt
  return {
    attempt:
      hinted < 2 ? { ...noted(attempt, { hints: steps.hints + 1 }), hinted: hinted + 1 } : attempt,
    move,
    whole: hinted > 0,
    cells: whereToLook(state.board, move),
  }
}

/** Ends the try, and plays on from where it stands to the goal. */
export function takeSolution(attempt: Attempt, answers: Answers): PlayedOn | null {
  return givesHelp(attempt) ? playedOn(noted(attempt, { shown: true }), answers, () => true) : null
}
