import {
  type Miss,
  type MissSchedule,
  type PuzzleTry,
  type Rating,
  localDate,
  missState,
} from 'gemfall-core/internal/progress'
import { type Puzzle, attemptEnding } from 'gemfall-core/internal/puzzles'
import { t } from './text.ts'

export function describeGoal({ goal, moves = 1 }: Puzzle): string {
  const { goals } = t().puzzles
  if (goal.kind === 'make') return goals.make(goal.special, moves)
  if (goal.kind === 'combo') return goals.chain(goal.count, moves)
  if (goal.kind === 'win') return goals.win
  return goal.kind === 'pair' ? goals.pair(moves) : goals.clear
}

/** As chess writes it: no separator, and a question mark until it has settled. */
export function describeRating({
  rating,
  provisional,
}: Pick<Rating, 'rating' | 'provisional'>): string {
  return `${Math.round(rating)}${provisional ? '?' : ''}`
}

/** The game that it came from, and when it returns. */
export function describeMiss({ mode, playedAt, move }: Miss, schedule?: MissSchedule): string {
  const { puzzles, modes, format } = t()
  const { from, ready, returns, mastered } = puzzles.misses
  const state = missState(schedule, localDate(new Date()))
  const when = state === 'later' ? returns(format.date(`${schedule?.dueOn}T12:00`)) : ready
  return `${from(modes[mode].title, format.date(playedAt), move + 1)} · ${state === 'mastered' ? mastered : when}`
}

/** How a day's puzzle stands, and what its button says. */
export function describeDailyTry(
  tried: PuzzleTry | null | undefined,
  repeat = false,
): { state: string; action: string } {
  const { puzzles, daily, menu } = t()
  const { states, look } = puzzles
  if (!tried) return { state: daily.notPlayed, action: puzzles.solve }
  const ending = attemptEnding({ steps: tried, sudden: false, repeat })
  if (!ending) return { state: daily.unfinished, action: menu.continue }
  if (ending === 'shown') return { state: states.shown, action: look }
  return { state: ending === 'first-try' ? states.passed : states.solved, action: look }
}
