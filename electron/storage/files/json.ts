import { createHash } from 'node:crypto'
import * as v from 'valibot'

/** Gives `undefined` for what is not JSON, which no schema of ours accepts. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

export function parseOrNull<T>(schema: v.GenericSchema<unknown, T>, json: unknown): T | null {
  const parsed = v.safeParse(schema, json, { abortEarly: true })
  return parsed.success ? parsed.output : null
}

export function isFields(json: unknown): json is Readonly<Record<string, unknown>> {
  return typeof json === 'object' && json !== null && !Array.isArray(json)
}

/** What lies at a path in a value that has not been checked. */
export function fieldAt(json: unknown, ...path: readonly string[]): unknown {
  return path.reduce((value, key) => (isFields(value) ? value[key] : undefined), json)
}

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex')
}
