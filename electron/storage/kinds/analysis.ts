import * as v from 'valibot'
import { type Analysis, MEDALS, mergeAnalyses } from 'gemfall-core/internal/engine'
import { MoveSchema, WholeSchema } from 'gemfall-core/internal/formats'
import type { Owned } from 'gemfall-core/internal/game'
import { type MissOutline, mergeMisses, outlineOfMiss } from 'gemfall-core/internal/progress'
import type { FoundMiss } from 'gemfall-core/internal/puzzles'
import { fieldAt } from '../files/json.ts'
import { type RecordKind, jsonFiles } from '../records/record-kind.ts'
import { PuzzleSchema, isNewerPuzzle, listOf } from './puzzle-entry.ts'
import { OWNED } from './schemas.ts'

export const MedalSchema = v.nullable(v.picklist(MEDALS))
const PercentSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(100))

/** A field of an analysis needs only its line here to be stored, and does not compile without it. */
export const AnalysisSchema = v.object({
  accuracy: v.optional(PercentSchema),
  formerAccuracy: v.optional(PercentSchema),
  formerPar: v.optional(WholeSchema),
  par: v.optional(WholeSchema),
  engine: v.optional(WholeSchema),
  medal: v.optional(MedalSchema),
} satisfies Record<keyof Analysis, v.GenericSchema>)

export const MissesSchema = listOf(
  v.object({ puzzle: PuzzleSchema, move: WholeSchema, played: MoveSchema }),
)

/** What the engine has found out about the game of this id. It is the game that has the owner. */
export interface Findings extends Owned {
  readonly found: Analysis
  /** Left out until the game has been searched for them. */
  readonly misses?: readonly FoundMiss[] | undefined
}

export interface FindingsSummary extends Omit<Findings, 'misses'> {
  readonly misses?: readonly MissOutline[] | undefined
}

const FindingsSchema = v.object({
  ...OWNED,
  found: AnalysisSchema,
  misses: v.optional(MissesSchema),
})

export const ANALYSES: RecordKind<Findings, FindingsSummary> = {
  ...jsonFiles<Findings>(
    { migrations: [] },
    FindingsSchema,
    ({ misses }) =>
      Array.isArray(misses) && misses.some((miss) => isNewerPuzzle(fieldAt(miss, 'puzzle'))),
  ),
  name: 'analyses',
  about: 'games',
  isIndexed: true,
  summarise: ({ misses, ...rest }) => ({ ...rest, misses: misses?.map(outlineOfMiss) }),
  merge(a, b) {
    const [earlier, later] = a.order < b.order ? [a, b] : [b, a]
    const misses = a.misses && b.misses ? mergeMisses(a.misses, b.misses) : (a.misses ?? b.misses)
    return { ...later, found: mergeAnalyses(earlier.found, later.found), ...(misses && { misses }) }
  },
  restored: (value, { order }) => ({ ...value, order }),
}
