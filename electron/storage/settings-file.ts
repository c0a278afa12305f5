import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import { type Fields, NameSchema, OptionsSchema } from 'gemfall-core/internal/formats'
import { checkDeal, newDeal } from 'gemfall-core/internal/game'
import { MODE_IDS, type ModeId, type Options } from 'gemfall-core/internal/rules'
import { DEFAULT_SETTINGS, MAX_TAUGHT, SETTINGS, type Settings } from '../shared/settings.ts'
import type { Disk } from './disk.ts'
import { FORMATS, isNewerMode } from './formats.ts'
import {
  type FileKind,
  GuardedFile,
  type Reading,
  copyOf,
  inspect,
  wholeOrDamaged,
} from './guarded-file.ts'
import { isFields } from './json.ts'
import { type OpenStore, throughStore } from './store-file.ts'
import { StoredFile } from './stored-file.ts'

const FILE = 'settings.json'
const SPARE_FILE = 'settings.spare.json'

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
  name: v.nullable(NameSchema),
  options: v.object(BY_MODE),
}

export const ChangeSchema = v.pipe(
  v.partial(v.object(SCHEMAS)),
  v.check((change) => Object.values(change).every((value) => value !== undefined)),
) as v.GenericSchema<unknown, Partial<Settings>>

/** Each value that is missing or bad falls back alone, and so does each mode's options. */
export function readSettings(fields: Fields): Reading<Settings> & { readonly value: Settings } {
  let whole = true
  const choose = (schemas: typeof SCHEMAS, values: Fields, defaults: Fields): Fields => {
    const chosen = Object.entries(schemas).map(([key, schema]): [string, unknown] => {
      const parsed = v.safeParse(schema, values[key])
      whole &&= parsed.success || values[key] === undefined
      return [key, parsed.success ? parsed.output : defaults[key]]
    })
    return Object.fromEntries(chosen)
  }
  const { options: stored = {} } = fields
  const byMode = isFields(stored) ? stored : {}
  const options = choose(BY_MODE, byMode, DEFAULT_SETTINGS.options)
  const value = choose(SCHEMAS, { ...fields, options }, DEFAULT_SETTINGS) as Settings
  if ([fields.lastMode, ...Object.keys(byMode)].some(isNewerMode)) return { state: 'newer', value }
  return { state: whole && isFields(stored) ? 'good' : 'damaged', value }
}

function changedFrom<T extends object>(base: T, values: T): Partial<T> {
  const changed: Partial<T> = {}
  for (const key in base) {
    if (!isDeepStrictEqual(values[key], base[key])) changed[key] = values[key]
  }
  return changed
}

/** What `ours` has changed since `base` stands. The rest comes from `theirs`. */
export function mergeSettings(base: Settings, ours: Settings, theirs: Settings): Settings {
  const changed = changedFrom(base, ours)
  return {
    ...theirs,
    ...changed,
    // Giving no name, when asked, is no reason to lose one.
    ...(base.name === null && { name: ours.name || (theirs.name ?? ours.name) }),
    options: { ...theirs.options, ...changedFrom(base.options, ours.options) },
    taught: [...new Set([...ours.taught, ...theirs.taught])].slice(0, MAX_TAUGHT),
  }
}

/** With all of the file's fields, so that a setting which a later version added is written back. */
interface Contents {
  readonly settings: Settings
  readonly fields: Fields
}

const KIND: FileKind<Contents> = {
  format: FORMATS.settings,
  read({ formatVersion: _version, ...fields }) {
    const { state, value: settings } = readSettings(fields)
    return { state, value: { settings, fields } }
  },
  write: ({ settings, fields }) => ({ ...fields, ...settings }),
}

/** Changes made while the file had to be left alone: the settings as it last gave them, and now. */
interface Waiting {
  readonly base: Settings
  readonly settings: Settings
}

const SPARE: FileKind<Waiting> = {
  format: FORMATS.spareSettings,
  read: ({ base, settings }) =>
    wholeOrDamaged(
      isFields(base) && isFields(settings)
        ? { base: readSettings(base).value, settings: readSettings(settings).value }
        : null,
    ),
  write: (waiting) => ({ ...waiting }),
}

/** For a program that changes no setting. */
export function peekSettings(disk: Disk): Settings {
  const found = inspect(disk, FILE, KIND)
  const { value } =
    found.value || found.state === 'missing' ? found : inspect(disk, copyOf(FILE), KIND)
  const waiting = inspect(disk, SPARE_FILE, SPARE).value
  const stored = value?.settings ?? waiting?.base ?? DEFAULT_SETTINGS
  return waiting ? mergeSettings(waiting.base, waiting.settings, stored) : stored
}

/** The player's settings. Changes made here and changes that arrive in the file both last. */
export class SettingsFile {
  readonly #disk: Disk
  readonly #file: GuardedFile<Contents>
  readonly #spare: StoredFile<Waiting>
  /** What the file said when it was last read or written. */
  #stored: Contents
  #value: Settings

  constructor(disk: Disk, openStore: OpenStore) {
    this.#disk = disk
    this.#file = new GuardedFile(disk, FILE, {
      ...KIND,
      store: throughStore(disk, openStore, FILE),
    })
    this.#spare = new StoredFile(disk, SPARE_FILE, SPARE)
    const waiting = this.#spare.value
    this.#stored = { settings: waiting?.base ?? DEFAULT_SETTINGS, fields: {} }
    this.#value = waiting?.settings ?? DEFAULT_SETTINGS
    this.look()
    if (waiting) void this.#store()
  }

  get value(): Settings {
    return this.#value
  }

  /** Catches up with the disk. */
  look(): void {
    this.#catchUp()
    if (this.#file.isDamaged) void this.#store()
  }

  async change(change: Partial<Settings>): Promise<void> {
    const value = { ...this.#value, ...change }
    if (isDeepStrictEqual(value, this.#value)) return
    this.#value = value
    await this.#store()
  }

  #catchUp(): void {
    this.#file.look()
    const found = this.#file.value
    if (!found || found === this.#stored) return
    this.#value = mergeSettings(this.#stored.settings, this.#value, found.settings)
    this.#stored = found
  }

  #store(): Promise<boolean> {
    return this.#disk.writer.write(FILE, async () => {
      this.#catchUp()
      const contents = { ...this.#stored, settings: this.#value }
      try {
        await this.#file.write(contents, () => (this.#stored = contents))
      } catch (error) {
        await this.#keepWaiting({ base: this.#stored.settings, settings: this.#value })
        throw error
      }
      await this.#keepWaiting(null)
    })
  }

  async #keepWaiting(waiting: Waiting | null): Promise<void> {
    if (!isDeepStrictEqual(waiting, this.#spare.value)) await this.#spare.set(waiting)
  }
}
