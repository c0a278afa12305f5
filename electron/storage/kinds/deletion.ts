import * as v from 'valibot'
import { TimestampSchema } from 'gemfall-core/internal/formats'
import type { Owned } from 'gemfall-core/internal/game'
import { type RecordKind, jsonFiles } from '../records/record-kind.ts'
import { OWNED } from './schemas.ts'

/** Deleting and putting back each write this one record, so neither can be half done. */
export interface DeletionRecord extends Owned {
  readonly at: string
  /** Ids, by the name of their kind. A player who is hidden takes all of their records along. */
  readonly hides: Readonly<Record<string, readonly string[]>>
  /** It is then empty, and stays so that no older copy of it can hide anything again. */
  readonly isPutBack: boolean
}

const DeletionSchema = v.object({
  ...OWNED,
  at: TimestampSchema,
  hides: v.record(v.string(), v.array(v.string())),
  isPutBack: v.boolean(),
})

export const DELETIONS: RecordKind<DeletionRecord> = {
  ...jsonFiles<DeletionRecord>({ migrations: [] }, DeletionSchema),
  name: 'deletions',
  isIndexed: false,
  summarise: (deletion) => deletion,
  merge(a, b) {
    if (a.isPutBack || b.isPutBack) return { ...a, hides: {}, isPutBack: true }
    const hides = Object.keys({ ...a.hides, ...b.hides }).map(
      (kind) => [kind, [...new Set([a.hides[kind] ?? [], b.hides[kind] ?? []].flat())]] as const,
    )
    return { ...a, hides: Object.fromEntries(hides) }
  },
}
