import { FITTED } from './fitted.ts'

/** A weight slides from `early` on a full board to `late` on an empty one. */
export interface Phases {
  readonly early: number
  readonly late: number
}

/** A pass saves up one colour for a single huge group, tries the same with a second, and spends the rest. */
export type Role = 'first' | 'second' | 'rest'

export function roleOf(colour: number): Role {
  if (colour === 1) return 'first'
  return colour === 2 ? 'second' : 'rest'
}

/** The early and late weight on a 15×15 board of 5 colours, then their change by colours, then by size. */
export type FittedWeight = readonly number[]
export type Section = keyof typeof FITTED
export type Fitted = { readonly [S in Section]: Record<keyof (typeof FITTED)[S], FittedWeight> }
export type Weights = { readonly [S in Section]: Record<keyof (typeof FITTED)[S], Phases> }

/** How far a board is from 15×15 with 5 colours, within the range that was fitted. */
export function traitsOf(tiles: number, colours: number): [byColours: number, bySize: number] {
  return [(Math.max(colours, 2) - 5) / 2, Math.min(1.5, Math.max(-1, 2 - 30 / Math.sqrt(tiles)))]
}

export function weightsFor(fitted: Fitted, tiles: number, colours: number): Weights {
  const [byColours, bySize] = traitsOf(tiles, colours)
  const at = (row: FittedWeight, phase: number): number =>
    row[phase]! + byColours * row[2 + phase]! + bySize * row[4 + phase]!
  const section = <Name extends string>(rows: Record<Name, FittedWeight>): Record<Name, Phases> =>
    Object.fromEntries(
      Object.entries<FittedWeight>(rows).map(([name, row]) => [
        name,
        { early: at(row, 0), late: at(row, 1) },
      ]),
    ) as Record<Name, Phases>
  return {
    first: section(fitted.first),
    second: section(fitted.second),
    rest: section(fitted.rest),
    board: section(fitted.board),
  }
}
