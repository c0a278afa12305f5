import fc from 'fast-check'
import { Rng } from '../base/rng.ts'
import { AIMS, CELL_MARKS } from '../formats/level-code/packing.ts'
import { type LevelDraft, tidyLevel } from '../formats/level-file/level-file.ts'
import { mistakesIn } from '../formats/level-file/mistakes.ts'
import { cleanName } from '../game/name.ts'

const ROWS = ['- . v . -', '. . . . .', '. r c . .', '. . . . .', 'f f f f f']

export function plainDraft(name: string, rows: readonly string[] = ROWS): LevelDraft {
  const goals = [{ kind: 'collect', colour: 1, count: 30 } as const]
  return { level: { name, rows }, moves: 20, colours: 6, goals }
}

/** What means something to a reader of files. */
const SCRAPS = [
  ...' # // " "" \' “ , ; | = : ： - . ``` [[1 {" \\ \\u{5c} \\u{200f} 12 of name moves: goals'.split(
    ' ',
  ),
  ...' |\u00a0|\u200b|\u200e|\u200f|\u2060|\ufeff|שלום|👨‍👩‍👧|é|<b>|"gemfall-replay"'.split('|'),
]

export const anyName: fc.Arbitrary<string> = fc
  .array(
    fc.oneof(
      fc.constantFrom(...SCRAPS),
      fc.constantFrom(...SCRAPS),
      fc.string({ unit: 'grapheme', maxLength: 2 }),
    ),
  )
  .map((scraps) => cleanName(scraps.join('')))
  .filter((name) => name !== '')

const anyRows = fc
  .record({
    cols: fc.integer({ min: 5, max: 16 }),
    rows: fc.integer({ min: 5, max: 16 }),
    // A few kinds among plain gems, or else hardly any board would have a move.
    kinds: fc.array(fc.noBias(fc.constantFrom(...CELL_MARKS)), { minLength: 1, maxLength: 6 }),
    holeRows: fc.array(fc.nat(15), { maxLength: 3 }),
    holeCols: fc.array(fc.nat(15), { maxLength: 3 }),
    rng: fc.nat().map((seed) => new Rng(seed)),
  })
  .map(({ cols, rows, kinds, holeRows, holeCols, rng }) =>
    Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (__, col) => {
        const isHole = holeRows.includes(row) || holeCols.includes(col)
        return isHole ? '-' : (kinds[rng.below(12)] ?? '.')
      }).join(' '),
    ),
  )

const anyGoal = fc
  .tuple(fc.noBias(fc.constantFrom(...AIMS)), fc.integer({ min: 1, max: 1200 }))
  .map(([aim, count]) => ({ ...aim, count }))
const anyScore = fc.oneof(fc.integer({ min: 1, max: 1200 }), fc.maxSafeNat())

/** Tidy, and without mistakes. */
export const anyDraft: fc.Arbitrary<LevelDraft> = fc
  .record({
    level: fc.record({
      name: anyName,
      rows: anyRows,
      stars: fc.option(
        fc.oneof(
          fc.tuple(anyScore, anyScore).map(([a, b]) => [Math.min(a, b), Math.max(a, b)] as const),
          fc.tuple(fc.nat(99), fc.nat(99)).map(([a, more]) => [a, a + more, 'spare'] as const),
        ),
        { nil: undefined },
      ),
    }),
    moves: fc.integer({ min: 1, max: 200 }),
    colours: fc.integer({ min: 4, max: 7 }),
    goals: fc.array(anyGoal, { minLength: 3, maxLength: 3 }),
  })
  .map((given) => {
    const draft = tidyLevel(given)
    const mistakes = mistakesIn(draft)
    const goals = draft.goals.filter((_, index) => !mistakes.some(({ goal }) => goal === index))
    return goals.length > 0 && mistakes.every(({ goal }) => goal !== undefined)
      ? { ...draft, goals }
      : null
  })
  .filter((draft) => draft !== null)
