import { KINDS } from './grid.ts'
import { type Detail, ROLES, ROLE_OF, patternTerm } from './terms.ts'

/** A pattern is a tile's role and these bits, most of which say where its own colour lies. */
const UP_RIGHT = 1
const RIGHT = 2
const DOWN_RIGHT = 4
const UP = 8
const ON_FLOOR = 16
const DOWN = 32
const UP_LEFT = 64
const LEFT = 128
const DOWN_LEFT = 256
const KNIGHT_RIGHT = 512
const SKIP = 1024
const KNIGHT_LEFT = 2048
const ON_TOP = 4096
const ANY_BELOW = DOWN_LEFT | DOWN | DOWN_RIGHT | KNIGHT_LEFT | SKIP | KNIGHT_RIGHT
const PER_ROLE = 8192

/** By the tile's colour, the cell over it and the cell under it: the bits that need no comparing. */
const BY_COLUMN = Int32Array.from({ length: KINDS ** 3 }, (_, cells) => {
  const [under, colour, over] = [cells >> 6, (cells >> 3) & 7, cells & 7]
  return ROLE_OF[colour]! * PER_ROLE + (under === 0 ? ON_FLOOR : 0) + (over === 0 ? ON_TOP : 0)
})

/**
 * The pattern of the tile in the middle of `rows`: three rows of three cells, an octal digit each,
 * lowest row first. `lower` is the row under those. All nine cells are compared at once.
 */
export function patternOf(rows: number, lower: number): number {
  const spread = Math.imul((rows >> 12) & 7, 0o111111111)
  const near = rows ^ spread
  const far = lower ^ spread
  // A digit of zero is a match. Each gives one bit, and the shifts below pack those together.
  const same = ~(near | (near >> 1) | (near >> 2)) & 0o111101111
  const sameFar = ~(far | (far >> 1) | (far >> 2)) & 0o111
  return (
    ((same | (same >> 8) | (same >> 16)) & 0x1ff) |
    (((sameFar << 9) | (sameFar << 7) | (sameFar << 5)) & 0xe00) |
    BY_COLUMN[((rows >> 15) & 0o700) | ((rows >> 9) & 0o70) | ((rows >> 3) & 7)]!
  )
}

/** The terms that a pattern counts towards, once for each time it counts. */
function termsOf(role: number, pattern: number): number[] {
  const has = (bits: number): boolean => (pattern & bits) !== 0
  const link = (has(UP | DOWN) ? 1 : 0) + (has(LEFT | RIGHT) ? 2 : 0)
  const terms: number[] = []
  const count = (detail: Detail, holds: boolean): void => {
    if (holds) terms.push(patternTerm(role, link, detail))
  }
  count('tile', true)
  count('floor', has(ON_FLOOR))
  count('top', has(ON_TOP))
  count('up', has(UP_LEFT) && !has(LEFT))
  count('up', has(UP_RIGHT) && !has(RIGHT))
  count('down', has(DOWN_LEFT) && !has(LEFT))
  count('down', has(DOWN_RIGHT) && !has(RIGHT))
  count('knight', has(KNIGHT_LEFT) && !has(LEFT | DOWN_LEFT))
  count('knight', has(KNIGHT_RIGHT) && !has(RIGHT | DOWN_RIGHT))
  count('skip', has(SKIP) && !has(DOWN))
  // A lone tile has no link to continue, so its spare term counts a near miss of any kind.
  count('through', link === 0 && has(UP_LEFT | UP_RIGHT | DOWN_LEFT | DOWN_RIGHT | SKIP))
  count('through', has(UP) && has(DOWN))
  count('through', has(LEFT) && has(RIGHT))
  return terms
}

/** Patterns that count the same terms are of one kind, which keeps the tables of weights small. */
interface Kinds {
  readonly ofPattern: Uint16Array
  readonly terms: readonly (readonly number[])[]
}

let kinds: Kinds | undefined

/** Worked out on first use, so that importing the solver costs nothing. */
export function patternKinds(): Kinds {
  if (kinds) return kinds
  const known = new Map<string, number>()
  const terms: number[][] = []
  const ofPattern = new Uint16Array(ROLES.length * PER_ROLE)
  for (let pattern = 0; pattern < PER_ROLE; pattern++) {
    const impossible =
      (pattern & ON_TOP && pattern & UP) || (pattern & ON_FLOOR && pattern & ANY_BELOW)
    if (impossible) continue
    const key = termsOf(0, pattern).join()
    if (!known.has(key)) {
      known.set(key, terms.length)
      terms.push(...ROLES.map((_, role) => termsOf(role, pattern)))
    }
    ROLES.forEach((_, role) => (ofPattern[role * PER_ROLE + pattern] = known.get(key)! + role))
  }
  return (kinds = { ofPattern, terms })
}
