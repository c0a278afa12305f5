import * as v from 'valibot'
import { MAX_BOARD_SIDE } from '../game/deal.ts'
import { ASSISTS } from '../game/game.ts'
import { cleanName } from '../game/name.ts'
import { MAX_MOVES } from '../game/replay.ts'
import { MODE_IDS } from '../rules/modes/registry.ts'

// These check shapes. Whether a deal is in range, or a move legal, is for the rules to say.

export const WholeSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
export const ModeIdSchema = v.picklist(MODE_IDS)
export const GameIdSchema = v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9-]{7,63}$/))
export const NameSchema = v.pipe(v.string(), v.transform(cleanName))
export const DateSchema = v.pipe(v.string(), v.isoDate())
export const TimestampSchema = v.pipe(
  v.string(),
  v.regex(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3])(:[0-5]\d){2}(\.\d{3})?Z$/),
)
export const AssistsSchema = v.pipe(v.array(v.picklist(ASSISTS)), v.maxLength(ASSISTS.length))

export const OptionsSchema = v.object({
  cols: v.number(),
  rows: v.number(),
  colours: v.number(),
  seconds: v.nullable(v.number()),
  specials: v.exactOptional(v.boolean()),
  closeColumns: v.exactOptional(v.boolean()),
  clearable: v.exactOptional(v.boolean()),
})

export const DealSchema = v.object({
  mode: ModeIdSchema,
  rules: WholeSchema,
  options: OptionsSchema,
  seed: WholeSchema,
  board: v.optional(v.pipe(v.array(v.string()), v.maxLength(MAX_BOARD_SIDE))),
})

const CellSchema = v.object({ col: WholeSchema, row: WholeSchema })

const MoveSchema = v.variant('kind', [
  v.object({ kind: v.literal('swap'), from: CellSchema, to: CellSchema }),
  v.object({ kind: v.literal('pick'), cell: CellSchema }),
])

export const GameSchema = v.object({
  id: GameIdSchema,
  name: NameSchema,
  playedAt: TimestampSchema,
  assists: AssistsSchema,
  daily: v.nullable(DateSchema),
  replay: v.object({
    deal: DealSchema,
    moves: v.pipe(v.array(v.object({ at: WholeSchema, move: MoveSchema })), v.maxLength(MAX_MOVES)),
    end: WholeSchema,
  }),
})
