import glicko2 from 'glicko2-lite'
import { THEMES, type Theme } from '../puzzles/puzzle.ts'
import { dayNumber } from './days.ts'
import { type PuzzleRecord, type PuzzleTry, decidedFirst, resultOf } from './puzzle-tries.ts'

export interface Rating {
  readonly rating: number
  readonly deviation: number
  readonly volatility: number
  /** It still moves far with each puzzle. */
  readonly provisional: boolean
}

/** The rating after one first try. */
export interface RatingPoint extends Rating {
  readonly attempt: PuzzleTry
  readonly at: string
  readonly passed: boolean
  /** Between the two ratings as they are shown, in whole points. */
  readonly change: number
}

/** Below the bank's middle, so that a newcomer's first puzzles teach. */
export const FIRST_RATING: Rating = {
  rating: 1000,
  deviation: 350,
  volatility: 0.06,
  provisional: true,
}
const SETTLED_DEVIATION = 110
/** A puzzle's rating is only an estimate. */
const PUZZLE_DEVIATION = 100
/** Each such time without a try is one of Glicko's idle periods, in which the deviation grows. */
const PERIOD_DAYS = 5
const GLICKO_SCALE = 173.7178
const RATED_SOURCES: ReadonlySet<string> = new Set(['rated', 'daily', 'bank'])

/** The tries that move the rating, in order: each is the first that was decided at a puzzle of the bank. */
export function firstTries({ tries, rushes }: PuzzleRecord): PuzzleTry[] {
  const rushedAt = new Map<string, string>()
  for (const { at, puzzles } of rushes)
    for (const id of puzzles) if (at <= (rushedAt.get(id) ?? at)) rushedAt.set(id, at)
  const met = new Set<string>()
  return tries
    .filter(resultOf)
    .toSorted(decidedFirst)
    .filter(({ puzzle: { id }, source, at }) => {
      const first = !met.has(id) && at <= (rushedAt.get(id) ?? at)
      met.add(id)
      return first && RATED_SOURCES.has(source.kind)
    })
}

/** Whether this try has moved the rating, or will when it is decided. */
export function isRated(record: PuzzleRecord, attempt: PuzzleTry): boolean {
  const decided = resultOf(attempt) ? attempt : { ...attempt, solved: true, decidedAt: '9999' }
  const tries = [...record.tries.filter(({ id }) => id !== attempt.id), decided]
  return firstTries({ ...record, tries }).includes(decided)
}

export function ratingHistory(record: PuzzleRecord): RatingPoint[] {
  const points: RatingPoint[] = []
  for (const attempt of firstTries(record)) {
    const last = points.at(-1)
    const { rating, deviation, volatility } = last ?? FIRST_RATING
    const at = attempt.decidedAt ?? attempt.at
    const idle = last ? Math.floor((dayNumber(at) - dayNumber(last.at)) / PERIOD_DAYS) : 0
    const grown = Math.sqrt(deviation ** 2 + idle * (volatility * GLICKO_SCALE) ** 2)
    const passed = resultOf(attempt) === 'passed'
    const next = glicko2(rating, Math.min(grown, FIRST_RATING.deviation), volatility, [
      [attempt.puzzle.rating, PUZZLE_DEVIATION, Number(passed)],
    ])
    points.push({
      rating: next.rating,
      deviation: next.rd,
      volatility: next.vol,
      provisional: next.rd > SETTLED_DEVIATION,
      attempt,
      at,
      passed,
      change: Math.round(next.rating) - Math.round(rating),
    })
  }
  return points
}

export function ratingOf(record: PuzzleRecord): Rating {
  return ratingHistory(record).at(-1) ?? FIRST_RATING
}

export interface ThemeStrength {
  readonly theme: Theme
  readonly tried: number
  readonly passed: number
  /** Passes above what the rating foretold, for each try. A few tries say little, so they weigh less. */
  readonly edge: number
}

export interface Strengths {
  /** Every theme, in the usual order. */
  readonly themes: readonly ThemeStrength[]
  /** The most marked first. */
  readonly strongest: readonly ThemeStrength[]
  readonly weakest: readonly ThemeStrength[]
}

const LEAST_TRIES = 3
const MOST_NAMED = 3

export function themeStrengths(record: PuzzleRecord): Strengths {
  const points = ratingHistory(record)
  const themes = THEMES.map((theme): ThemeStrength => {
    const own = points.filter(({ attempt }) => attempt.puzzle.themes.includes(theme))
    const passed = own.filter((point) => point.passed).length
    const foretold = own.reduce(
      (sum, { rating, change, attempt }) =>
        sum + 1 / (1 + 10 ** ((attempt.puzzle.rating - rating + change) / 400)),
      0,
    )
    const edge = (passed - foretold) / (own.length + LEAST_TRIES)
    return { theme, tried: own.length, passed, edge }
  })
  const known = themes.filter(({ tried }) => tried >= LEAST_TRIES).sort((a, b) => b.edge - a.edge)
  const count = Math.min(MOST_NAMED, Math.floor(known.length / 2))
  return {
    themes,
    strongest: known.slice(0, count).filter(({ passed }) => passed > 0),
    weakest: known
      .toReversed()
      .slice(0, count)
      .filter(({ passed, tried }) => passed < tried),
  }
}
