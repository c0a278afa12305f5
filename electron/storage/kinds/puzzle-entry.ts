import * as v from 'valibot'
import {
  DateSchema,
  type Fields,
  GameIdSchema,
  GoalSchema,
  ModeIdSchema,
  MoveSchema,
  NameSchema,
  OrderSchema,
  TimestampSchema,
  WholeSchema,
} from 'gemfall-core/internal/formats'
import {
  DIFFICULTIES,
  type PuzzleTry,
  type Rush,
  type TryOutline,
  localDate,
  mergeRushes,
  mergeTries,
  outlineOf,
} from 'gemfall-core/internal/progress'
import { PUZZLE_KINDS, THEMES, WIN, isSoundPuzzle } from 'gemfall-core/internal/puzzles'
import { isFields } from '../files/json.ts'
import { JSON_FILES, type RecordKind, jsonFiles } from '../records/record-kind.ts'
import { OWNED, isName, isNewerMode, orderAt, playerIdFor } from './schemas.ts'

const MAX_RATING = 10_000
const MAX_LIST = 1000

export const listOf = <T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> =>
  v.pipe(v.array(item), v.maxLength(MAX_LIST))

const PuzzleIdSchema = v.pipe(v.string(), v.regex(/^[0-9a-z]{6}$/))
const RowsSchema = listOf(v.pipe(v.string(), v.maxLength(MAX_LIST)))

export const PuzzleSchema = v.pipe(
  v.object({
    id: PuzzleIdSchema,
    kind: v.picklist(PUZZLE_KINDS),
    mode: ModeIdSchema,
    board: RowsSchema,
    goal: v.union([
      GoalSchema,
      v.object({ kind: v.literal(WIN.kind), count: v.literal(WIN.count) }),
    ]),
    moves: v.exactOptional(WholeSchema),
    duel: v.exactOptional(
      v.object({ sight: RowsSchema, scores: v.tuple([WholeSchema, WholeSchema]) }),
    ),
    rating: v.pipe(WholeSchema, v.maxValue(MAX_RATING)),
    themes: listOf(v.picklist(THEMES)),
    solution: listOf(MoveSchema),
  }),
  v.check((puzzle) => isSoundPuzzle(puzzle)),
)

const SourceSchema = v.variant('kind', [
  v.object({
    kind: v.literal('rated'),
    themes: v.optional(listOf(v.picklist(THEMES))),
    difficulty: v.optional(v.picklist(DIFFICULTIES)),
  }),
  v.object({ kind: v.literal('daily'), date: DateSchema, late: v.optional(v.literal(true)) }),
  v.object({ kind: v.literal('miss'), game: GameIdSchema }),
  v.object({ kind: v.literal('listing'), dismissed: v.boolean() }),
  v.object({ kind: v.literal('heart'), given: v.boolean() }),
  v.object({ kind: v.picklist(['bank', 'shared', 'again']) }),
])

const LABEL = { ...OWNED, owner: GameIdSchema, name: NameSchema, at: TimestampSchema }

export const TrySchema = v.object({
  ...LABEL,
  opened: OrderSchema,
  puzzle: PuzzleSchema,
  source: SourceSchema,
  moves: listOf(MoveSchema),
  mistakes: WholeSchema,
  hints: WholeSchema,
  shown: v.boolean(),
  solved: v.boolean(),
  decidedAt: v.optional(TimestampSchema),
  decidedOn: v.optional(DateSchema),
  begunAt: v.optional(TimestampSchema),
})

export const RushSchema = v.object({
  ...LABEL,
  solved: WholeSchema,
  mistakes: WholeSchema,
  gentle: v.optional(v.boolean()),
  puzzles: listOf(PuzzleIdSchema),
  missed: v.optional(listOf(PuzzleIdSchema)),
})

const EntrySchema = v.variant('kind', [
  v.object({ kind: v.literal('try'), ...TrySchema.entries }),
  v.object({ kind: v.literal('rush'), ...RushSchema.entries }),
])

type RushEntry = Rush & { readonly kind: 'rush' }
export type PuzzleEntry = (PuzzleTry & { readonly kind: 'try' }) | RushEntry
export type PuzzleSummary = TryOutline | RushEntry

/** A new theme raises no version, any more than a new mode does. */
function hasNewerTheme(holder: unknown): boolean {
  const themes: readonly unknown[] =
    isFields(holder) && Array.isArray(holder.themes) ? holder.themes : []
  return themes.some((theme) => isName(theme) && !THEMES.some((known) => known === theme))
}

export function isNewerPuzzle(puzzle: unknown): boolean {
  return isFields(puzzle) && (isNewerMode(puzzle.mode) || hasNewerTheme(puzzle))
}

/** Version 1 had only a name and the clock. */
function withOwnerAndOrder(fields: Fields): Fields {
  const { kind, name, at, source, solved, shown, mistakes, hints, decidedAt = at } = fields
  if (typeof name !== 'string' || typeof at !== 'string' || typeof decidedAt !== 'string')
    return fields
  const owner = playerIdFor(name)
  if (kind !== 'try') return { ...fields, owner, order: orderAt(at) }
  const isLate =
    isFields(source) && source.kind === 'daily' && source.date !== localDate(new Date(at))
  const isDecided = Boolean(solved || shown || mistakes || hints)
  return {
    ...fields,
    owner,
    opened: orderAt(at),
    order: orderAt(decidedAt),
    ...(isLate && { source: { ...source, late: true } }),
    ...(isDecided && { decidedAt, decidedOn: localDate(new Date(decidedAt)) }),
  }
}

/** Version 2 had one theme at a time. */
function withThemes(fields: Fields): Fields {
  if (!isFields(fields.source)) return fields
  const { theme, ...source } = fields.source
  return theme === undefined ? fields : { ...fields, source: { ...source, themes: [theme] } }
}

/** Version 1 kept each game's misses in the same folder. */
export const OLD_MISSES = /^misses-.*\.json$/

/** Tries and Rushes, which have one order between them. */
export const PUZZLES: RecordKind<PuzzleEntry, PuzzleSummary> = {
  ...jsonFiles<PuzzleEntry>(
    { migrations: [withOwnerAndOrder, withThemes] },
    EntrySchema,
    ({ puzzle, source }) => isNewerPuzzle(puzzle) || hasNewerTheme(source),
  ),
  name: 'puzzles',
  isFile: (name) => JSON_FILES.isFile(name) && !OLD_MISSES.test(name),
  isIndexed: true,
  summarise: (entry) => (entry.kind === 'try' ? outlineOf(entry) : entry),
  merge(a, b) {
    if (a.kind === 'try' && b.kind === 'try') return { ...mergeTries(a, b), kind: 'try' }
    return a.kind === 'rush' && b.kind === 'rush' ? { ...mergeRushes(a, b), kind: 'rush' } : null
  },
}
