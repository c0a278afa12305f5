import { isDeepStrictEqual } from 'node:util'
import { ModeIdSchema, NameSchema, OptionsSchema } from 'gemfall-core/internal/formats'
import { checkDeal, newDeal } from 'gemfall-core/internal/game'
import { MODE_IDS, type ModeId, type Options } from 'gemfall-core/internal/rules'
import { DEFAULT_SETTINGS, LANGUAGES, type Settings } from '../shared/settings.ts'
import { parseOrNull } from './json.ts'
import type { Reading } from './stored-file.ts'
import * as v from 'valibot'

export const SETTINGS_FILE = 'settings.json'
const MAX_TAUGHT = 100

function optionsFor(mode: ModeId): v.GenericSchema<unknown, Options> {
  return v.pipe(
    OptionsSchema,
    v.check((options) => checkDeal({ ...newDeal(mode, 0), options }) === null),
  )
}

const VolumeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(100))
const FieldsSchema = v.record(v.string(), v.unknown())

export const SettingsSchema = v.object({
  name: v.nullable(NameSchema),
  lastMode: ModeIdSchema,
  options: v.object({
    gemmatch: optionsFor('gemmatch'),
    blitz: optionsFor('blitz'),
    collapse: optionsFor('collapse'),
  }),
  reducedMotion: v.nullable(v.boolean()),
  highContrast: v.boolean(),
  numbers: v.boolean(),
  effectsVolume: VolumeSchema,
  musicVolume: VolumeSchema,
  muted: v.boolean(),
  language: v.nullable(v.picklist(LANGUAGES)),
  taught: v.pipe(v.array(v.pipe(v.string(), v.maxLength(64))), v.maxLength(MAX_TAUGHT)),
}) satisfies v.GenericSchema<unknown, Settings>

/** Each value that is missing or bad falls back alone, and so does each mode's options. */
export function readSettings(json: unknown): Reading<Settings> | null {
  const fields = parseOrNull(FieldsSchema, json)
  if (!fields) return null
  let whole = true
  const choose = (schema: v.GenericSchema, value: unknown, fallback: unknown): unknown => {
    if (value === undefined) return fallback
    if (v.is(schema, value)) return value
    whole = false
    return fallback
  }
  const defaults: Record<string, unknown> = { ...DEFAULT_SETTINGS }
  const { options: byMode, ...plain } = SettingsSchema.entries
  const stored = v.parse(FieldsSchema, choose(FieldsSchema, fields.options, {}))
  const options = MODE_IDS.map(
    (mode) =>
      [mode, choose(byMode.entries[mode], stored[mode], DEFAULT_SETTINGS.options[mode])] as const,
  )
  const others = Object.entries(plain).map(
    ([key, schema]) => [key, choose(schema, fields[key], defaults[key])] as const,
  )
  const chosen = { ...Object.fromEntries(others), options: Object.fromEntries(options) }
  return { value: v.parse(SettingsSchema, chosen), whole }
}

function changedFrom<T extends object>(defaults: T, values: T): Partial<T> {
  const changed: Partial<T> = {}
  for (const key in defaults) {
    if (!isDeepStrictEqual(values[key], defaults[key])) changed[key] = values[key]
  }
  return changed
}

/** What the player has chosen here stands. The rest comes from the backup. */
export function mergeSettings(here: Settings, backup: Settings): Settings {
  return {
    ...backup,
    ...changedFrom(DEFAULT_SETTINGS, here),
    name: here.name || (backup.name ?? here.name),
    options: { ...backup.options, ...changedFrom(DEFAULT_SETTINGS.options, here.options) },
    taught: [...new Set([...here.taught, ...backup.taught])].slice(0, MAX_TAUGHT),
  }
}
