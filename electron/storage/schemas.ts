import * as v from 'valibot'
import {
  AssistsSchema,
  DateSchema,
  GameIdSchema,
  ModeIdSchema,
  OptionsSchema,
  WholeSchema,
} from 'gemfall-core/internal/formats'
import { PAIRS } from 'gemfall-core/internal/rules'

export const AnalysisSchema = v.object({
  accuracy: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(100))),
  par: v.optional(WholeSchema),
})

const SummarySchema = v.object({
  id: GameIdSchema,
  name: v.string(),
  playedAt: v.string(),
  assists: AssistsSchema,
  daily: v.nullable(DateSchema),
  score: v.number(),
  largest: v.number(),
  left: v.number(),
  complete: v.boolean(),
  largestWave: v.number(),
  made: v.object({ line: v.number(), bomb: v.number(), wild: v.number() }),
  pairs: v.array(v.picklist(PAIRS)),
  mode: ModeIdSchema,
  options: OptionsSchema,
  table: v.nullable(v.string()),
  code: v.nullable(v.string()),
  moves: v.number(),
  duration: v.number(),
  ...AnalysisSchema.entries,
})

export const IndexEntrySchema = v.object({
  id: v.string(),
  stamp: v.string(),
  summary: SummarySchema,
})

export const AnalysisEntrySchema = v.object({ id: GameIdSchema, ...AnalysisSchema.entries })

/** `covers` is a digest of the ids of the games that the tables were made from. */
export const ScoresSchema = v.object({
  covers: v.string(),
  tables: v.array(
    v.object({
      key: v.string(),
      mode: ModeIdSchema,
      options: OptionsSchema,
      top: v.array(SummarySchema),
      assisted: v.array(SummarySchema),
    }),
  ),
})
