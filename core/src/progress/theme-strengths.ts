import { THEMES, type Theme } from '../puzzles/puzzle.ts'
import type { PuzzleRecord } from './puzzle-record.ts'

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
  const themes = THEMES.map((theme): ThemeStrength => {
    const { tried = 0, passed = 0, foretold = 0 } = record.themes[theme] ?? {}
    return { theme, tried, passed, edge: (passed - foretold) / (tried + LEAST_TRIES) }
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
