import * as v from 'valibot'
import { type Result, fail, ok } from '../base/result.ts'

export type Fields = Readonly<Record<string, unknown>>

/** A JSON format, with the way from each of its versions to the next. */
export interface Format {
  /** The first turns version 1 into 2, and so on. What they are given has not been checked. */
  readonly migrations: readonly ((fields: Fields) => Fields)[]
}

const VersionedSchema = v.looseObject({
  formatVersion: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
})

export function latestVersion({ migrations }: Format): number {
  return migrations.length + 1
}

/** Brings a value up to the latest version of its format, whose schema can then check it. */
export function migrate(format: Format, json: unknown): Result<Fields, 'newer' | 'no-version'> {
  if (!v.is(VersionedSchema, json)) return fail('no-version')
  const formatVersion = latestVersion(format)
  if (json.formatVersion > formatVersion) return fail('newer')
  const steps = format.migrations.slice(json.formatVersion - 1)
  return ok({ ...steps.reduce<Fields>((fields, step) => step(fields), json), formatVersion })
}
