import * as v from 'valibot'
import { type Analysis, MEDALS } from 'gemfall-core/internal/engine'
import {
  AssistsSchema,
  DateSchema,
  GameIdSchema,
  ModeIdSchema,
  OptionsSchema,
  WholeSchema,
} from 'gemfall-core/internal/formats'
import { PAIRS } from 'gemfall-core/internal/rules'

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

/** Loose, so that an optional field of a summary is kept without being named here. */
const SummarySchema = v.looseObject({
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
  rules: WholeSchema,
  options: OptionsSchema,
  table: v.nullable(v.string()),
  code: v.nullable(v.string()),
  moves: v.number(),
  duration: v.number(),
  ...AnalysisSchema.entries,
})

export const IndexEntrySchema = v.object({
  id: GameIdSchema,
  stamp: v.string(),
  summary: SummarySchema,
})

/** `covers` is a digest of the ids of the games that the tables were made from. */
export const ScoresSchema = v.object({
  covers: v.string(),
  tables: v.array(
    v.object({
      key: v.string(),
      mode: ModeIdSchema,
      rules: WholeSchema,
      options: OptionsSchema,
      top: v.array(SummarySchema),
      assisted: v.array(SummarySchema),
    }),
  ),
})
