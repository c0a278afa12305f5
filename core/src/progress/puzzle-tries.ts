import type { ModeId } from '../rules/modes/registry.ts'
import type { Move } from '../rules/move.ts'
import type { FoundMiss } from '../puzzles/find-misses.ts'
import type { RatedPuzzle, Theme } from '../puzzles/puzzle.ts'
import { type Moment, localDate } from './daily-deal.ts'
import { compareText } from './summary.ts'

/** How a puzzle was come by. `bank` is one of the bank's by id or code, and `shared` any other code. */
export type TrySource =
  | { readonly kind: 'rated'; readonly theme?: Theme | undefined }
  | { readonly kind: 'daily'; readonly date: string }
  | { readonly kind: 'miss'; readonly game: string }
  | { readonly kind: 'bank' | 'shared' | 'again' }

/** All that has been done in a puzzle. */
export interface TrySteps {
  /** Only those that were accepted. */
  readonly moves: readonly Move[]
  readonly mistakes: number
  readonly hints: number
  /** The solution was asked for. */
  readonly shown: boolean
  readonly solved: boolean
}

/** One go at a puzzle. It is stored again after every step, so it is also where to resume. */
export interface PuzzleTry extends TrySteps {
  readonly id: string
  readonly name: string
  /** When it was opened. */
  readonly at: string
  /** Whole, so that a rating never needs the bank, nor changes with it. */
  readonly puzzle: RatedPuzzle
  readonly source: TrySource
  /** When it was passed or failed. */
  readonly decidedAt?: string | undefined
  /** When the first move of a daily puzzle was made, if that was on its day. */
  readonly begunAt?: string | undefined
}

export interface Rush {
  readonly id: string
  readonly name: string
  readonly at: string
  readonly solved: number
  readonly mistakes: number
  /** The ids of the puzzles that it showed. */
  readonly puzzles: readonly string[]
}

/** A chance that a game let go, and the puzzle that it makes. */
export interface Miss extends FoundMiss {
  readonly game: string
  readonly mode: ModeId
  readonly playedAt: string
}

/** What the search of one game found, which may be nothing. */
export interface GameMisses {
  /** The game's. */
  readonly id: string
  readonly misses: readonly FoundMiss[]
}

/** All of one player's puzzles. */
export interface PuzzleRecord {
  readonly tries: readonly PuzzleTry[]
  readonly rushes: readonly Rush[]
  readonly misses: readonly Miss[]
}

export const NO_PUZZLES: PuzzleRecord = { tries: [], rushes: [], misses: [] }

export function newTry(
  start: Pick<PuzzleTry, 'id' | 'name' | 'at' | 'puzzle' | 'source'>,
): PuzzleTry {
  return { ...start, moves: [], mistakes: 0, hints: 0, shown: false, solved: false }
}

/** It has failed from the first wrong move, hint or solution, so leaving escapes nothing. */
export function resultOf(steps: TrySteps): 'passed' | 'failed' | null {
  if (steps.mistakes > 0 || steps.hints > 0 || steps.shown) return 'failed'
  return steps.solved ? 'passed' : null
}

export function isOpen({ solved, shown }: TrySteps): boolean {
  return !solved && !shown
}

/** The try after a step, with the times that the step sets. */
export function withSteps(before: PuzzleTry, steps: Partial<TrySteps>, now: Moment): PuzzleTry {
  const after = { ...before, ...steps }
  const { source, moves, mistakes } = after
  const onItsDay = source.kind === 'daily' && source.date === localDate(now)
  return {
    ...after,
    ...(!after.decidedAt && resultOf(after) && { decidedAt: now.toISOString() }),
    ...(!after.begunAt &&
      onItsDay &&
      moves.length + mistakes > 0 && { begunAt: now.toISOString() }),
  }
}

export function decidedFirst(a: PuzzleTry, b: PuzzleTry): number {
  return compareText(a.decidedAt ?? a.at, b.decidedAt ?? b.at) || compareText(a.id, b.id)
}

/** The latest try of this sort that can be taken up again. */
export function openTry(
  { tries }: PuzzleRecord,
  isWanted: (each: PuzzleTry) => boolean,
): PuzzleTry | undefined {
  return tries
    .filter((each) => isOpen(each) && isWanted(each))
    .toSorted((a, b) => compareText(a.at, b.at))
    .at(-1)
}

/** The player has asked for a puzzle that they have met before, so no try at it is the first. */
export function isRepeat({ tries }: PuzzleRecord, { id, puzzle, source }: PuzzleTry): boolean {
  if (!['bank', 'shared', 'daily'].includes(source.kind)) return source.kind === 'again'
  return tries.some((each) => each.id !== id && each.puzzle.id === puzzle.id && resultOf(each))
}

/** The first try at that day's puzzle, which is the one that counts. */
export function dailyPuzzleTry({ tries }: PuzzleRecord, date: string): PuzzleTry | undefined {
  return tries
    .filter(({ source }) => source.kind === 'daily' && source.date === date)
    .toSorted((a, b) => Number(!a.decidedAt) - Number(!b.decidedAt) || decidedFirst(a, b))[0]
}

/** Today's puzzle stays the daily until a move in it has kept the streak, even if it was given up. */
export function sourceOfTodays({ tries }: PuzzleRecord, today: string): TrySource {
  const kept = tries.some(
    ({ source, begunAt }) => source.kind === 'daily' && source.date === today && begunAt,
  )
  return kept ? { kind: 'again' } : { kind: 'daily', date: today }
}

const earlier = (a?: string, b?: string): string | undefined => (!a || (b && b < a) ? b : a)

/** Of two copies of one try, as from two programs. Nothing that either has seen is forgotten. */
export function mergeTries(a: PuzzleTry, b: PuzzleTry): PuzzleTry {
  const progress = ({ solved, moves }: PuzzleTry): number => Number(solved) * 1000 + moves.length
  const [decidedAt, begunAt] = [earlier(a.decidedAt, b.decidedAt), earlier(a.begunAt, b.begunAt)]
  return {
    ...(progress(a) > progress(b) ? a : b),
    mistakes: Math.max(a.mistakes, b.mistakes),
    hints: Math.max(a.hints, b.hints),
    shown: a.shown || b.shown,
    ...(decidedAt && { decidedAt }),
    ...(begunAt && { begunAt }),
  }
}

/** Of two searches of one game. */
export function mergeMisses(a: GameMisses, b: GameMisses): GameMisses {
  const known = new Set(b.misses.map(({ puzzle }) => puzzle.id))
  return { ...b, misses: [...b.misses, ...a.misses.filter(({ puzzle }) => !known.has(puzzle.id))] }
}
