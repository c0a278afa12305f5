import * as v from 'valibot'
import {
  GameIdSchema,
  GoalSchema,
  LEVEL_MOVES,
  type LevelDraft,
  NameSchema,
  StarMarksSchema,
  TimestampSchema,
  WholeSchema,
  sizeOfRows,
} from 'gemfall-core/internal/formats'
import { type Owned, compareText } from 'gemfall-core/internal/game'
import {
  MAX_GOALS,
  MAX_LEVEL_SIDE,
  type Range,
  MODES,
  inRange,
  readPlan,
} from 'gemfall-core/internal/rules'
import type { LevelOrigin } from '../../shared/contract.ts'
import { type RecordKind, jsonFiles } from '../records/record-kind.ts'
import { OWNED } from './schemas.ts'

/** A record's id, and how many edits it then had. */
export type Version = readonly [id: string, edits: number]

/**
 * A level as one sitting in one program left it. The next sitting writes a record of its own, so two
 * machines never change the same one, and a deletion hides no work that was done after it.
 */
export interface LevelRecord extends Owned {
  /** The id by which the level is known, through all its sittings. */
  readonly level: string
  readonly edits: number
  /** The sittings that it goes on from, the first one first. */
  readonly after: readonly Version[]
  readonly draft: LevelDraft
  readonly origin: LevelOrigin
  /** It was sent, and its player has changed nothing. */
  readonly isAsSent: boolean
  readonly changedAt: string
}

function wholeIn(range: Range): v.GenericSchema<unknown, number> {
  return v.pipe(
    WholeSchema,
    v.check((number) => inRange(number, range)),
  )
}

function isPicture(rows: string[]): boolean {
  const size = sizeOfRows(rows)
  const fits = (side: 'cols' | 'rows'): boolean =>
    inRange(size[side], { min: MODES.blitz.limits[side].min, max: MAX_LEVEL_SIDE })
  const isRow = (marks: string[]): boolean => marks.length === size.cols && marks.every(readPlan)
  return fits('cols') && fits('rows') && rows.every((row) => isRow(row.split(' ')))
}

/** It may have mistakes, but it always has a board. Its place in the journey or the calendar is dropped. */
export const DraftSchema: v.GenericSchema<unknown, LevelDraft> = v.object({
  level: v.pipe(
    v.object({
      name: NameSchema,
      rows: v.pipe(v.array(v.string()), v.check(isPicture)),
      stars: v.optional(StarMarksSchema),
    }),
    v.transform(({ stars, ...level }) => (stars ? { ...level, stars } : level)),
  ),
  moves: wholeIn(LEVEL_MOVES),
  colours: wholeIn(MODES.blitz.limits.colours),
  goals: v.pipe(
    v.array(
      v.pipe(
        GoalSchema,
        v.check(({ kind }) => kind !== 'combo' && kind !== 'clear'),
        v.check(({ kind, count }) => kind === 'remove' || count > 0),
      ),
    ),
    v.maxLength(MAX_GOALS),
  ),
})

export const OriginSchema = v.picklist(['made', 'sent'])
const RecordIdSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/))
export const VersionSchema = v.strictTuple([GameIdSchema, WholeSchema])

const LevelSchema = v.object({
  ...OWNED,
  id: RecordIdSchema,
  level: GameIdSchema,
  edits: WholeSchema,
  after: v.array(VersionSchema),
  draft: DraftSchema,
  origin: OriginSchema,
  isAsSent: v.boolean(),
  changedAt: TimestampSchema,
})

export function trailOf({ after, id, edits }: LevelRecord): Version[] {
  return [...after, [id, edits]]
}

function continues(later: LevelRecord, earlier: LevelRecord): boolean {
  const [id, edits] = later.after[earlier.after.length] ?? [later.id, later.edits]
  return id === earlier.id && edits >= earlier.edits
}

/** Whether `later` is another record, which has taken the place of `earlier`. */
export function isAhead(later: LevelRecord, earlier: LevelRecord): boolean {
  return later.id !== earlier.id && continues(later, earlier)
}

/** Of two that have parted, the same one comes first however far each goes on. */
function byTrail(...both: [LevelRecord, LevelRecord]): number {
  const [a = '', b = ''] = both.map((record) =>
    String(trailOf(record).map(([id, edits]) => id + String(edits).padStart(16, '0'))),
  )
  return compareText(a, b)
}

/** Each level's last record, by the level's id. Of two that have parted, the second takes its record's. */
export function latestOf(all: readonly LevelRecord[]): Map<string, LevelRecord> {
  const last = new Map(all.map((record) => [record.id, record]))
  for (const later of all)
    for (const [id] of later.after) {
      const earlier = last.get(id)
      if (earlier && isAhead(later, earlier)) last.delete(id)
    }
  const latest = new Map<string, LevelRecord>()
  for (const record of last.values()) {
    const other = latest.get(record.level)
    if (!other || byTrail(record, other) < 0) latest.set(record.level, record)
  }
  for (const record of last.values()) {
    if (latest.get(record.level) === record) continue
    let { id } = record
    for (let count = 2; latest.has(id); count++) id = `${record.id}-${count}`
    latest.set(id, record)
  }
  return latest
}

export const LEVELS: RecordKind<LevelRecord> = {
  ...jsonFiles<LevelRecord>({ migrations: [] }, LevelSchema),
  name: 'levels',
  isIndexed: false,
  summarise: (level) => level,
  continues,
  merge(a, b) {
    const lead = a.edits - b.edits || a.order - b.order
    return (lead || compareText(JSON.stringify(a), JSON.stringify(b))) >= 0 ? a : b
  },
}
