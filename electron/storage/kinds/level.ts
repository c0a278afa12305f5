import * as v from 'valibot'
import {
  GameIdSchema,
  GoalSchema,
  LEVEL_MOVES,
  type LevelDraft,
  NameSchema,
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
      stars: v.optional(v.strictTuple([WholeSchema, WholeSchema])),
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
export const VersionSchema = v.strictTuple([GameIdSchema, WholeSchema])

const LevelSchema = v.object({
  ...OWNED,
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

export const LEVELS: RecordKind<LevelRecord> = {
  ...jsonFiles<LevelRecord>({ migrations: [] }, LevelSchema),
  name: 'levels',
  isIndexed: false,
  summarise: (level) => level,
  merge(a, b) {
    const lead = a.edits - b.edits || a.order - b.order
    return (lead || compareText(JSON.stringify(a), JSON.stringify(b))) >= 0 ? a : b
  },
}
