// When each of a player's misses comes back.
import type { FoundMiss } from '../puzzles/find-misses.ts'
import type { RatedPuzzle } from '../puzzles/puzzle.ts'
import type { ModeId } from '../rules/modes/registry.ts'
import { addDays, dayNumber } from './days.ts'
import type { TryOutline } from './puzzle-tries.ts'

/** After the first failure, the second, and so on. The last gap repeats. */
const GAP_DAYS = [1, 3, 7, 14, 30]
/** How far above a player's rating a miss may be: they then solve about one in ten at first try. */
const REACH = 400

/** A chance that a game let go, and the puzzle that it makes. */
export interface Miss extends FoundMiss {
  readonly game: string
  readonly mode: ModeId
  readonly playedAt: string
}

/** All of a miss's puzzle that its turn depends on. */
export interface MissOutline extends Pick<RatedPuzzle, 'id' | 'rating'> {
  /** The moves of its solution. */
  readonly length: number
}

export function outlineOfMiss({ puzzle: { id, rating, solution } }: FoundMiss): MissOutline {
  return { id, rating, length: solution.length }
}

/** A single move is in anyone's reach, however many others there are to choose from. */
export function isInReach({ rating, length }: MissOutline, playersRating: number): boolean {
  return length === 1 || rating <= playersRating + REACH
}

/** Of a miss that has been tried. */
export interface MissSchedule {
  readonly failures: number
  /** The date on which it returns; `null` once it is mastered. */
  readonly dueOn: string | null
}

export type MissState = 'due' | 'later' | 'mastered'

export function missState(schedule: MissSchedule | undefined, today: string): MissState {
  if (!schedule) return 'due'
  if (schedule.dueOn === null) return 'mastered'
  const wait = dayNumber(schedule.dueOn) - dayNumber(today)
  // A longer wait than any gap was set by a clock that was far ahead.
  return wait <= 0 || wait > Math.max(...GAP_DAYS) + 1 ? 'due' : 'later'
}

/** Before a miss is due its answer is still fresh in mind, so a try then changes nothing. */
export function scheduleAfter(
  before: MissSchedule | undefined,
  { result, decidedOn }: TryOutline,
): MissSchedule | undefined {
  if (!decidedOn || missState(before, decidedOn) !== 'due') return before
  const failures = before?.failures ?? 0
  if (result === 'passed') return { failures, dueOn: null }
  const gap = GAP_DAYS[Math.min(failures, GAP_DAYS.length - 1)] ?? 0
  return { failures: failures + 1, dueOn: addDays(decidedOn, gap) }
}

/** Of two searches of one game. */
export function mergeMisses(a: readonly FoundMiss[], b: readonly FoundMiss[]): FoundMiss[] {
  const known = new Set(a.map(({ puzzle }) => puzzle.id))
  return [...a, ...b.filter(({ puzzle }) => !known.has(puzzle.id))]
}
