import * as v from 'valibot'
import {
  DateSchema,
  GameIdSchema,
  GoalSchema,
  ModeIdSchema,
  MoveSchema,
  NameSchema,
  TimestampSchema,
  WholeSchema,
} from 'gemfall-core/internal/formats'
import { PUZZLE_KINDS, THEMES, isSoundPuzzle } from 'gemfall-core/internal/puzzles'

const MAX_RATING = 10_000
const MAX_LIST = 1000

const listOf = <T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> =>
  v.pipe(v.array(item), v.maxLength(MAX_LIST))

const PuzzleIdSchema = v.pipe(v.string(), v.regex(/^[0-9a-z]{6}$/))

const PuzzleSchema = v.pipe(
  v.object({
    id: PuzzleIdSchema,
    kind: v.picklist(PUZZLE_KINDS),
    mode: ModeIdSchema,
    board: listOf(v.pipe(v.string(), v.maxLength(MAX_LIST))),
    goal: GoalSchema,
    moves: v.exactOptional(WholeSchema),
    rating: v.pipe(WholeSchema, v.maxValue(MAX_RATING)),
    themes: listOf(v.picklist(THEMES)),
    solution: listOf(MoveSchema),
  }),
  v.check((puzzle) => isSoundPuzzle(puzzle)),
)

const SourceSchema = v.variant('kind', [
  v.object({ kind: v.literal('rated'), theme: v.optional(v.picklist(THEMES)) }),
  v.object({ kind: v.literal('daily'), date: DateSchema }),
  v.object({ kind: v.literal('miss'), game: GameIdSchema }),
  v.object({ kind: v.picklist(['bank', 'shared', 'again']) }),
])

export const TrySchema = v.object({
  id: GameIdSchema,
  name: NameSchema,
  at: TimestampSchema,
  puzzle: PuzzleSchema,
  source: SourceSchema,
  moves: listOf(MoveSchema),
  mistakes: WholeSchema,
  hints: WholeSchema,
  shown: v.boolean(),
  solved: v.boolean(),
  decidedAt: v.optional(TimestampSchema),
  begunAt: v.optional(TimestampSchema),
})

export const RushSchema = v.object({
  id: GameIdSchema,
  name: NameSchema,
  at: TimestampSchema,
  solved: WholeSchema,
  mistakes: WholeSchema,
  puzzles: listOf(PuzzleIdSchema),
})

export const GameMissesSchema = v.object({
  id: GameIdSchema,
  misses: listOf(v.object({ puzzle: PuzzleSchema, move: WholeSchema, played: MoveSchema })),
})

export const PuzzleEntrySchema = v.variant('kind', [
  v.object({ kind: v.literal('try'), ...TrySchema.entries }),
  v.object({ kind: v.literal('rush'), ...RushSchema.entries }),
  v.object({ kind: v.literal('misses'), ...GameMissesSchema.entries }),
])
