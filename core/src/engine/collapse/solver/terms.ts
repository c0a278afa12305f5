import { KINDS } from './grid.ts'

/** A pass saves up colour 1 for one huge group, tries the same with colour 2, and spends the rest. */
export const ROLES = ['first', 'second', 'rest'] as const

/** Where a tile touches its own colour: nowhere, above or below, at a side, or both. */
const LINKS = ['lone', 'stacked', 'beside', 'joined'] as const
/** What else is true of it: on the floor, on top, or its colour a short fall away. */
const DETAILS = ['tile', 'floor', 'top', 'up', 'down', 'knight', 'skip', 'through'] as const
export type Detail = (typeof DETAILS)[number]

/**
 * For each role: its tiles, the points for taking each colour whole (`hoard`), the points for its
 * groups as they lie (`ready`), and its tiles with none of their colour in reach (`stranded`).
 */
const COUNTS = ['tiles', 'hoard', 'ready', 'stranded'] as const
/** `doomed` is a colour down to one tile, `scarce` sums 1 / tiles by colour, and `one` is constant. */
const WHOLE_BOARD = ['score', 'doomed', 'colours', 'scarce', 'width', 'one'] as const

/** The terms before this one are counted by `MoveRater`, and the rest, the patterns, by `Shape`. */
export const FIRST_PATTERN = ROLES.length * COUNTS.length + WHOLE_BOARD.length
/** A position's worth is a weighted sum of this many terms. Adding or moving one needs a refit. */
export const TERMS = FIRST_PATTERN + ROLES.length * LINKS.length * DETAILS.length

export const ROLE_OF = Int32Array.from({ length: KINDS }, (_, colour) =>
  Math.max(0, Math.min(colour, ROLES.length) - 1),
)
/** By colour: where its role's counts start. */
export const COUNTS_OF = ROLE_OF.map((role) => role * COUNTS.length)

export function countTerm(name: (typeof COUNTS)[number]): number {
  return COUNTS.indexOf(name)
}

export function boardTerm(name: (typeof WHOLE_BOARD)[number]): number {
  return ROLES.length * COUNTS.length + WHOLE_BOARD.indexOf(name)
}

export function patternTerm(role: number, link: number, detail: Detail): number {
  return FIRST_PATTERN + (role * LINKS.length + link) * DETAILS.length + DETAILS.indexOf(detail)
}
