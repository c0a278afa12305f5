import * as v from 'valibot'

/** The version that every stored file but a replay is written in. */
export const FORMAT_VERSION = 1

const VersionedSchema = v.object({
  formatVersion: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
})

/** Gives `undefined` for what is not JSON, which no schema of ours accepts. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

export function versionOf(json: unknown): 'ours' | 'newer' | 'none' {
  if (!v.is(VersionedSchema, json)) return 'none'
  return json.formatVersion > FORMAT_VERSION ? 'newer' : 'ours'
}

export function parseOrNull<T>(schema: v.GenericSchema<unknown, T>, json: unknown): T | null {
  const parsed = v.safeParse(schema, json, { abortEarly: true })
  return parsed.success ? parsed.output : null
}
