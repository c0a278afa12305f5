import * as v from 'valibot'
import { WholeSchema } from 'gemfall-core/internal/formats'
import { fieldAt, isFields, parseOrNull } from '../files/json.ts'
import { MarkSchema } from '../kinds/seen-deal.ts'
import { type Entry, OLD_DELETION } from '../older/importer.ts'
import { oldAnalysis, oldPuzzleEntry } from '../older/old-entries.ts'

const FieldsSchema = v.record(v.string(), v.unknown())
const VERSION = { version: v.optional(WholeSchema, 1) }
const DELETED = { deleted: v.optional(v.pipe(v.string(), v.regex(OLD_DELETION))) }

/** The first is today's. The others are those of versions 1 and 2. */
const LineSchema = v.union([
  v.object({ kind: v.string(), record: FieldsSchema }),
  v.object({ kind: v.literal('settings'), settings: FieldsSchema, ...VERSION }),
  v.object({ kind: v.literal('seen'), marks: v.array(MarkSchema) }),
  v.object({ kind: v.literal('saved'), game: FieldsSchema, ...VERSION }),
  v.object({ kind: v.literal('puzzle'), entry: FieldsSchema, ...VERSION, ...DELETED }),
  v.object({
    kind: v.literal('game'),
    replay: FieldsSchema,
    analysis: v.optional(v.unknown()),
    ...DELETED,
  }),
])

/** What a line of any version holds. Only its first entry counts in what the player is told. */
export type BackupLine =
  | { readonly entries: readonly Entry[] }
  | { readonly settings: Readonly<Record<string, unknown>>; readonly version: number }
  | { readonly marks: readonly string[] }

export function readLine(json: unknown): BackupLine | null {
  const line = parseOrNull(LineSchema, json)
  if (!line || 'settings' in line || 'marks' in line) return line
  if ('record' in line) return { entries: [line] }
  if ('game' in line)
    return {
      entries: [{ kind: 'saves', record: { game: line.game, formatVersion: line.version } }],
    }
  if ('entry' in line)
    return {
      entries: [oldPuzzleEntry({ ...line.entry, formatVersion: line.version }, line.deleted)],
    }
  const { replay, analysis, deleted } = line
  const found = isFields(analysis) ? [oldAnalysis(fieldAt(replay, 'id'), analysis)] : []
  return { entries: [{ kind: 'games', record: replay, deleted }, ...found] }
}
