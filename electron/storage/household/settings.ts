// Settings as they are stored: a value for each name, with each mode's options apart.

import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import { OptionsSchema } from 'gemfall-core/internal/formats'
import { checkDeal, newDeal } from 'gemfall-core/internal/game'
import { MODE_IDS, type ModeId, type Options } from 'gemfall-core/internal/rules'
import {
  DEFAULT_SETTINGS,
  PLAYER_SETTINGS,
  SETTINGS,
  type Settings,
} from '../../shared/settings.ts'
import { isFields } from '../files/json.ts'

export type Values = Readonly<Record<string, unknown>>

function optionsFor(mode: ModeId): v.GenericSchema<unknown, Options> {
  return v.pipe(
    OptionsSchema,
    v.check((options) => checkDeal({ ...newDeal(mode, 0), options }) === null),
  )
}

const BY_MODE = Object.fromEntries(MODE_IDS.map((mode) => [mode, optionsFor(mode)]))
const SCHEMAS: Record<string, v.GenericSchema> = {
  ...Object.fromEntries(
    Object.entries(SETTINGS).map(([key, { accepts }]) => [key, v.custom(accepts)]),
  ),
  options: v.object(BY_MODE),
}

export const ChangeSchema = v.pipe(
  v.partial(v.object(SCHEMAS)),
  v.check((change) => Object.values(change).every((value) => value !== undefined)),
) as v.GenericSchema<unknown, Partial<Settings>>

export function toValues({ options, ...others }: Values): Values {
  const modes = Object.entries(isFields(options) ? options : {})
  return {
    ...others,
    ...Object.fromEntries(modes.map(([mode, each]) => [`options.${mode}`, each])),
  }
}

/** Each value that is missing or not valid falls back alone. */
export function toSettings(values: Values): Settings {
  const choose = (
    schemas: typeof SCHEMAS,
    found: (key: string) => unknown,
    defaults: Values,
  ): Values =>
    Object.fromEntries(
      Object.entries(schemas).map(([key, schema]) => {
        const parsed = v.safeParse(schema, found(key))
        return [key, parsed.success ? parsed.output : defaults[key]]
      }),
    )
  const options = choose(BY_MODE, (mode) => values[`options.${mode}`], DEFAULT_SETTINGS.options)
  return { ...choose(SCHEMAS, (key) => values[key], DEFAULT_SETTINGS), options } as Settings
}

export function changedFrom(before: Values, after: Values): Values {
  return Object.fromEntries(
    Object.entries(after).filter(([key, value]) => !isDeepStrictEqual(value, before[key])),
  )
}

export function byWhom(values: Values): { computer: Values; player: Values } {
  const isPlayers = ([key]: [string, unknown]): boolean =>
    Object.hasOwn(PLAYER_SETTINGS, key.split('.')[0] ?? '')
  const entries = Object.entries(values)
  return {
    computer: Object.fromEntries(entries.filter((entry) => !isPlayers(entry))),
    player: Object.fromEntries(entries.filter(isPlayers)),
  }
}
