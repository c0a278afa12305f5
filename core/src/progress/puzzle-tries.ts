import type { Owned } from '../game/owned.ts'
import type { RatedPuzzle, Theme } from '../puzzles/puzzle.ts'
import { NO_STEPS, type TrySteps, isOpen, resultOf } from '../puzzles/steps.ts'
import { type Moment, isInTime, localDate } from './daily-deal.ts'

export const DIFFICULTIES = ['easier', 'normal', 'harder'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

export interface PuzzleWish {
  readonly difficulty?: Difficulty | undefined
  /** A puzzle has at least one of them. With none, any will do. */
  readonly themes?: readonly Theme[] | undefined
}

/** How a puzzle was come by. `bank` is one of the bank's by id or code, and `shared` any other code. */
export type TrySource =
  | ({ readonly kind: 'rated' } & PuzzleWish)
  /** It is `late` if it was opened after its day. */
  | { readonly kind: 'daily'; readonly date: string; readonly late?: true | undefined }
  | { readonly kind: 'miss'; readonly game: string }
  /** Nothing is played: the miss is only taken off the list, or put back. */
  | { readonly kind: 'listing'; readonly dismissed: boolean }
  /** Nor here: the puzzle is only given a heart, or loses it. */
  | { readonly kind: 'heart'; readonly given: boolean }
  | { readonly kind: 'bank' | 'shared' | 'again' }

/**
 * One go at a puzzle. It is stored again after every step, so it is also where to resume. Its order
 * is that of its opening until it is passed or failed, and from then on that of that moment.
 */
export interface PuzzleTry extends TrySteps, Owned {
  readonly name: string
  /** When it was opened, and the order that it then had. */
  readonly at: string
  readonly opened: number
  /** Whole, so that a rating never needs the bank, nor changes with it. */
  readonly puzzle: RatedPuzzle
  readonly source: TrySource
  /** When it was passed or failed, and that day on the player's calendar. */
  readonly decidedAt?: string | undefined
  readonly decidedOn?: string | undefined
  /** When the first move of a daily puzzle was made, if that kept the streak. */
  readonly begunAt?: string | undefined
}

/** All of a try that a player's record follows from. */
export interface TryOutline extends Omit<PuzzleTry, keyof TrySteps | 'puzzle'> {
  readonly puzzle: Pick<RatedPuzzle, 'id' | 'rating' | 'themes'>
  readonly result: 'passed' | 'failed' | null
  readonly open: boolean
  readonly moved: boolean
}

/** Its orders come last, until the storage gives it its own. */
export function newTry(
  start: Pick<PuzzleTry, 'id' | 'name' | 'owner' | 'at' | 'puzzle' | 'source'>,
): PuzzleTry {
  return { ...start, ...NO_STEPS, order: 2 ** 50, opened: 2 ** 50 }
}

export function outlineOf(attempt: PuzzleTry): TryOutline {
  const { id, owner, order, name, at, opened, puzzle, source } = attempt
  const { decidedAt, decidedOn, begunAt } = attempt
  return {
    id,
    owner,
    order,
    name,
    at,
    opened,
    source,
    decidedAt,
    decidedOn,
    begunAt,
    puzzle: { id: puzzle.id, rating: puzzle.rating, themes: puzzle.themes },
    result: resultOf(attempt),
    open: isOpen(attempt),
    moved: attempt.moves.length > 0,
  }
}

export function dailySource(date: string, now: Moment): TrySource {
  return { kind: 'daily', date, ...(date !== localDate(now) && { late: true }) }
}

/** The try after a step, with the times that the step sets. */
export function withSteps(before: PuzzleTry, steps: Partial<TrySteps>, now: Moment): PuzzleTry {
  const after = { ...before, ...steps }
  const { source, moves, mistakes } = after
  const inTime =
    source.kind === 'daily' &&
    (source.late ? source.date === localDate(now) : isInTime(source.date, now))
  return {
    ...after,
    ...(!after.decidedAt &&
      resultOf(after) && { decidedAt: now.toISOString(), decidedOn: localDate(now) }),
    ...(!after.begunAt && inTime && moves.length + mistakes > 0 && { begunAt: now.toISOString() }),
  }
}

/** Of two copies of one try, as from two programs. Nothing that either has seen is forgotten. */
export function mergeTries(a: PuzzleTry, b: PuzzleTry): PuzzleTry {
  const progress = ({ solved, moves }: PuzzleTry): number => Number(solved) * 1000 + moves.length
  const undecided = (each: PuzzleTry): number => Number(!resultOf(each))
  const first = (undecided(a) - undecided(b) || a.order - b.order) <= 0 ? a : b
  const { order, decidedAt, decidedOn } = first
  const begunAt = a.begunAt ?? b.begunAt
  return {
    ...(progress(a) >= progress(b) ? a : b),
    order,
    opened: Math.min(a.opened, b.opened),
    mistakes: Math.max(a.mistakes, b.mistakes),
    hints: Math.max(a.hints, b.hints),
    shown: a.shown || b.shown,
    ...(decidedAt && { decidedAt, decidedOn }),
    ...(begunAt && { begunAt }),
  }
}
