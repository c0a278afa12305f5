import { atOnce } from '../base/work.ts'
import { COLOURS, SPECIALS } from '../board/board.ts'
import { OBSTACLES } from '../board/terrain.ts'
import { MAX_BOARD_SIDE } from '../game/deal.ts'
import { ASSISTS } from '../game/game.ts'
import { cleanName } from '../game/name.ts'
import { MAX_MOVES } from '../game/replay.ts'
import { DUEL_BOTS } from '../game/versus.ts'
import { MAX_LEVEL_SIDE } from '../rules/level.ts'
import { SIDES } from '../rules/sides.ts'
import { MODE_IDS } from '../rules/modes/registry.ts'
import { withTrueNumber } from './journey-number.ts'
import { readingMoves } from './move-text.ts'
import * as v from 'valibot'

// These check shapes. Whether a deal is in range, or a move legal, is for the rules to say.

export const WholeSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
export const ModeIdSchema = v.picklist(MODE_IDS)
export const GameIdSchema = v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9-]{7,63}$/))
export const OrderSchema = v.pipe(v.number(), v.safeInteger(), v.maxValue(2 ** 50))
export const NameSchema = v.pipe(v.string(), v.transform(cleanName))
export const DateSchema = v.pipe(v.string(), v.isoDate())
const UTC_TIME =
  /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3])(:[0-5]\d){2}(\.\d{3})?Z$/
const ZONED_TIME =
  /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?) ?(?:Z|([+-]\d\d):?(\d\d)?)$/i

/** Other programs write a time with an offset, or with more or fewer digits. */
function inUtc(text: string): string {
  const [, date, time, hours = '+00', minutes = '00'] = ZONED_TIME.exec(text) ?? []
  if (!date || UTC_TIME.test(text)) return text
  // oxlint-disable-next-line no-restricted-globals -- This reads no clock.
  return new Date(`${date}T${time}${hours}:${minutes}`).toJSON() ?? text
}

export const TimestampSchema = v.pipe(v.string(), v.transform(inUtc), v.regex(UTC_TIME))
export const AssistsSchema = v.pipe(v.array(v.picklist(ASSISTS)), v.maxLength(ASSISTS.length))

export const OptionsSchema = v.object({
  cols: v.number(),
  rows: v.number(),
  colours: v.number(),
  seconds: v.nullable(v.number()),
  moves: v.optional(v.number()),
  specials: v.exactOptional(v.boolean()),
  closeColumns: v.exactOptional(v.boolean()),
  clearable: v.exactOptional(v.boolean()),
})

export const GoalSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['score', 'pair', 'combo', 'clear']), count: WholeSchema }),
  v.object({ kind: v.literal('remove'), obstacle: v.picklist(OBSTACLES), count: WholeSchema }),
  v.object({ kind: v.literal('collect'), colour: v.picklist(COLOURS), count: WholeSchema }),
  v.object({
    kind: v.picklist(['make', 'fire']),
    special: v.picklist(SPECIALS),
    count: WholeSchema,
  }),
])

export const StarMarksSchema = v.union([
  v.strictTuple([WholeSchema, WholeSchema]),
  v.strictTuple([WholeSchema, WholeSchema, v.literal('spare')]),
])

const LevelSchema = v.object({
  number: v.optional(WholeSchema),
  endless: v.optional(WholeSchema),
  day: v.optional(DateSchema),
  name: NameSchema,
  rows: v.pipe(
    v.array(v.pipe(v.string(), v.maxLength(8 * MAX_LEVEL_SIDE))),
    v.maxLength(MAX_LEVEL_SIDE),
  ),
  stars: StarMarksSchema,
  extraMoves: v.exactOptional(WholeSchema),
})

const RowsSchema = v.pipe(v.array(v.string()), v.maxLength(MAX_BOARD_SIDE))

export const DealSchema = v.object({
  mode: ModeIdSchema,
  rules: WholeSchema,
  options: OptionsSchema,
  seed: WholeSchema,
  board: v.optional(RowsSchema),
  level: v.optional(LevelSchema),
  refill: v.optional(v.literal(false)),
  goals: v.optional(v.array(GoalSchema)),
  carried: v.optional(
    v.object({ moves: WholeSchema, score: WholeSchema, board: RowsSchema, seed: WholeSchema }),
  ),
  headStart: v.optional(v.strictTuple([WholeSchema, WholeSchema])),
  sight: v.optional(RowsSchema),
})

export const VersusSchema = v.object({
  side: v.picklist(SIDES),
  against: v.union([
    v.object({ bot: v.picklist(DUEL_BOTS) }),
    v.object({ name: NameSchema, owner: v.optional(GameIdSchema) }),
  ]),
  gaveUp: v.optional(v.picklist(SIDES)),
})

const CellSchema = v.object({ col: WholeSchema, row: WholeSchema })

export const MoveSchema = v.variant('kind', [
  v.object({ kind: v.literal('swap'), from: CellSchema, to: CellSchema }),
  v.object({ kind: v.literal('pick'), cell: CellSchema }),
])

const MovesTextSchema = v.pipe(
  v.string(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const moves = atOnce(readingMoves(dataset.value))
    if (!moves) addIssue()
    return moves ?? NEVER
  }),
)

const TimedMoveSchema = v.object({ at: WholeSchema, move: MoveSchema })
const MoveListSchema = v.pipe(v.array(TimedMoveSchema), v.maxLength(MAX_MOVES))

const ReplaySchema = v.object({
  deal: v.pipe(
    DealSchema,
    v.transform((deal) => withTrueNumber(deal)),
  ),
  moves: v.lazy((moves) => (typeof moves === 'string' ? MovesTextSchema : MoveListSchema)),
  end: WholeSchema,
})

export const HintedSchema = v.pipe(v.array(WholeSchema), v.maxLength(MAX_MOVES))

const RivalSchema = v.object({
  id: v.optional(GameIdSchema),
  name: NameSchema,
  owner: v.optional(GameIdSchema),
  playedAt: v.optional(TimestampSchema),
  begunAt: v.optional(TimestampSchema),
  assists: AssistsSchema,
  hinted: v.optional(HintedSchema),
  daily: v.nullable(DateSchema),
  replay: ReplaySchema,
})

/** Only the activities that count are ever stored. */
const ActivitySchema = v.variant('kind', [
  v.object({ kind: v.picklist(['chosen', 'level', 'trial']) }),
  v.object({
    kind: v.picklist(['arcade', 'daily', 'race']),
    rival: v.optional(v.object({ ...RivalSchema.entries, bot: v.optional(NameSchema) })),
  }),
])

export const GameSchema = v.object({
  ...RivalSchema.entries,
  id: GameIdSchema,
  order: v.optional(OrderSchema),
  playedAt: TimestampSchema,
  activity: v.optional(ActivitySchema),
  versus: v.optional(VersusSchema),
  undone: v.optional(v.pipe(v.array(MoveSchema), v.maxLength(MAX_MOVES))),
})

function tailOf<T>(item: v.GenericSchema<unknown, T>) {
  const added = v.pipe(v.array(item), v.maxLength(MAX_MOVES))
  return v.optional(v.object({ kept: WholeSchema, added }))
}

export const GameChangeSchema = v.object({
  playedAt: TimestampSchema,
  end: WholeSchema,
  moves: tailOf(TimedMoveSchema),
  hinted: tailOf(WholeSchema),
  undone: tailOf(MoveSchema),
})
