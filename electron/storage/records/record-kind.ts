import { randomBytes } from 'node:crypto'
import type * as v from 'valibot'
import type { Work } from 'gemfall-core/internal/base'
import { type Fields, type Format, latestVersion, migrate } from 'gemfall-core/internal/formats'
import type { Owned } from 'gemfall-core/internal/game'
import { parseOrNull } from '../files/json.ts'

/** A `stray` is sound, but Gemfall did not put it there. */
export type Reading<T> = T | 'damaged' | 'newer' | 'stray'

/** All that a collection must know of its records `T`, and of what it holds of each in memory, `S`. */
export interface RecordKind<T extends Owned, S extends Owned = T> {
  /** Of its folder, and of its entries in a backup. */
  readonly name: string
  isFile(name: string): boolean
  /** The name that a record's file has if it is free. Any other has a random part. */
  plainName?(id: string): string
  readonly extension: string
  /** Each file has a last good copy beside it. */
  readonly hasCopies: boolean
  /** How long a file that is cut short is given to arrive in full. */
  readonly arrivalMs: number
  /** Its summaries are cached. If not, every record is read at each start and held whole. */
  readonly isIndexed: boolean
  read(json: unknown, fileName?: string): Work<Reading<T>>
  write(value: T): Work<string>
  summarise(value: T): S
  /** Of two copies with one id. `null` if neither follows from the other, so both must be kept. */
  merge(a: T, b: T): T | null
  /** For such a record: the id that it then takes, and others that it may be stored under. */
  otherIds?(value: T): Work<readonly [string, ...string[]]>
  /** Whether these are one record, for a kind whose files another machine may overwrite. */
  isSame?(a: S, b: S): boolean
  /** For a file whose last field is a list: the item that turns one value into the next, if any can. */
  addition?(before: T, after: T): object | null
  /** For a kind whose records go on under new ids: whether nothing is lost if `earlier` gives way. */
  continues?(later: S, earlier: S): boolean
  /** What of a backup's record is taken where one is known. All of it, if this is left out. */
  restored?(value: T, known: S): T
  /** Each record is about the one of that kind with its id, and is renamed and erased with it. */
  readonly about?: string
}

export function freshName({ extension }: { readonly extension: string }, id: string): string {
  return `${id}.${randomBytes(5).toString('hex')}${extension}`
}

/** Work with no steps, for a record that is always small. */
// oxlint-disable-next-line require-yield
export function* done<T>(value: T): Work<T> {
  return value
}

/** What the kinds whose files are JSON have in common. */
export const JSON_FILES = {
  extension: '.json',
  isFile: (name: string): boolean => name.endsWith('.json') && !name.startsWith('.'),
  hasCopies: true,
  arrivalMs: 60_000,
}

export function readFields(format: Format, json: unknown): Fields | 'damaged' | 'newer' {
  const fields = migrate(format, json)
  return fields.ok ? fields.value : fields.error === 'newer' ? 'newer' : 'damaged'
}

export function writeFields(format: Format, fields: object): string {
  return JSON.stringify({ formatVersion: latestVersion(format), ...fields })
}

/** For small records. `isNewer` spots what a later Gemfall added without raising the version. */
export function jsonFiles<T extends Owned>(
  format: Format,
  schema: v.GenericSchema<unknown, T>,
  isNewer?: (fields: Fields) => boolean,
): typeof JSON_FILES & Pick<RecordKind<T>, 'read' | 'write'> {
  const read = (json: unknown): Reading<T> => {
    const fields = readFields(format, json)
    if (typeof fields === 'string') return fields
    return isNewer?.(fields) ? 'newer' : (parseOrNull(schema, fields) ?? 'damaged')
  }
  return {
    ...JSON_FILES,
    read: (json) => done(read(json)),
    write: (value) => done(writeFields(format, value)),
  }
}
