// The engine's public surface, `gemfall-core/engine`. It must keep working in every later release.
import { type Result, ok } from './base/result.ts'
import type { Board } from './board/board.ts'
import { PAR_WORK, type Solution, solveWithWork } from './engine/collapse/solver/search.ts'
import { duelSwap } from './engine/duel/ladder.ts'
import { viewOf } from './engine/duel/view.ts'
import { review } from './engine/review.ts'
import type { Grade } from './engine/verdict.ts'
import { boardDeal, checkDeal } from './game/deal.ts'
import type { Problem } from './game/problem.ts'
import { type Replay, checkReplay } from './game/replay.ts'
import { DUEL_BOTS, type DuelBot } from './game/versus.ts'
import type { State } from './rules/mode.ts'
import type { Move } from './rules/move.ts'

export type { DuelBot, Solution }

const MAX_EFFORT = 1000

export interface SolveOptions {
  /** As a multiple of the work that par takes. */
  readonly effort?: number
  readonly closeColumns?: boolean
}

/** The best Collapse game found. The same board and options give the same game on every machine. */
export function solveBoard(
  board: Board,
  { effort = 1, closeColumns = true }: SolveOptions = {},
): Solution {
  if (!(effort > 0 && effort <= MAX_EFFORT))
    throw new RangeError(`effort must be above 0 and at most ${MAX_EFFORT}`)
  if (checkDeal(boardDeal(board))) {
    throw new RangeError('a Collapse board is at most 50×50, and has no special or floating tile')
  }
  return solveWithWork({ board, closeColumns }, effort * PAR_WORK)
}

/** A bot's swap for the side to move in a duel. It sees only what a player sees. */
export function botSwap(bot: DuelBot, state: State): Move {
  if (!DUEL_BOTS.includes(bot)) throw new RangeError(`a bot is one of ${DUEL_BOTS.join(', ')}`)
  if (!state.settled || state.over)
    throw new RangeError('a bot needs a still board, in a duel that is not over')
  return duelSwap(bot, viewOf(state))
}

export interface MoveReview {
  readonly played: Move
  /** The move played, if the engine found none better. */
  readonly best: Move
  /** The points between the two. */
  readonly loss: number
  readonly grade: Grade
}

/** A duel's score and accuracy are the opener's, and its moves are both sides'. */
export interface GameReview {
  readonly score: number
  /** From 0 to 100, or `null` if there are no moves. */
  readonly accuracy: number | null
  /** Only in Collapse. */
  readonly par: number | null
  readonly moves: readonly MoveReview[]
}

export function reviewReplay(replay: Replay): Result<GameReview, Problem> {
  const checked = checkReplay(replay)
  if (!checked.ok) return checked
  const { score, accuracy = null, par = null, verdicts, sides } = review(replay)
  const moves = verdicts.map((verdict, index) => {
    const { played, best, loss, grade } = (verdict.theirs && sides?.[1].verdicts[index]) || verdict
    return { played: played.move, best: best.move, loss, grade }
  })
  return ok({ score, accuracy, par, moves })
}
