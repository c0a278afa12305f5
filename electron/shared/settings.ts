import { MAX_NAME_UNITS } from 'gemfall-core/internal/game'
import { MODES, MODE_IDS, type ModeId, type Options, isModeId } from 'gemfall-core/internal/rules'

export const LANGUAGES = ['en', 'es', 'de', 'fr', 'pt'] as const
export type Language = (typeof LANGUAGES)[number]

export const MAX_TAUGHT = 100
export const MAX_TOLD = 5000
/** An achievement's id and then a player's name. */
const LONGEST_TOLD = 64 + MAX_NAME_UNITS

interface Setting<T> {
  readonly initial: T
  readonly accepts: (value: unknown) => boolean
}

interface Limits {
  readonly seconds?: number
  readonly moves?: number
}

function setting<T>(initial: T, accepts: Setting<T>['accepts']): Setting<T> {
  return { initial, accepts }
}

function oneOf<const T>(initial: T, ...others: readonly T[]): Setting<T> {
  return setting(initial, (value) => [initial, ...others].some((each) => each === value))
}

const flag = (initial: boolean): Setting<boolean> => oneOf(initial, !initial)

const percent = (initial: number): Setting<number> =>
  setting(initial, (value) => typeof value === 'number' && value >= 0 && value <= 100)

function isRecordOf(value: unknown, accepts: (key: string, item: unknown) => boolean): boolean {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false
  return Object.entries(value).every(([key, item]) => accepts(key, item))
}

const isLimit = (key: string, amount: unknown): boolean =>
  ['seconds', 'moves'].includes(key) && (amount === undefined || Number.isSafeInteger(amount))

function texts(most: number, longest: number): (value: unknown) => boolean {
  const fits = (text: unknown): boolean => typeof text === 'string' && text.length <= longest
  return (value) => Array.isArray(value) && value.length <= most && value.every(fits)
}

/** A line here is all that a setting needs, to be checked, stored, backed up and restored. */
export const SETTINGS = {
  /** `null` until the player has been asked; empty if they gave none. */
  name: setting<string | null>(null, (name) => name === null || typeof name === 'string'),
  lastMode: oneOf<ModeId>('blitz', ...MODE_IDS),
  /** The storage checks each mode's options against its rules. */
  options: setting(
    Object.fromEntries(MODE_IDS.map((mode) => [mode, MODES[mode].defaults])) as Readonly<
      Record<ModeId, Options>
    >,
    (options) => isRecordOf(options, isModeId),
  ),
  /** The clock and the move limit last set in each mode, for when they are chosen again. */
  lastLimits: setting<Readonly<Partial<Record<ModeId, Limits>>>>({}, (byMode) =>
    isRecordOf(byMode, (mode, limits) => isModeId(mode) && isRecordOf(limits, isLimit)),
  ),
  puzzleDifficulty: oneOf('normal', 'easier', 'harder'),
  /** A review keeps each better move back until it has been found or asked for. */
  hideAnswers: flag(false),
  /** `null` follows the system. */
  reducedMotion: oneOf<boolean | null>(null, true, false),
  highContrast: flag(false),
  numbers: flag(false),
  effectsVolume: percent(80),
  musicVolume: percent(70),
  muted: flag(false),
  /** `null` follows the system. */
  language: oneOf<Language | null>(null, ...LANGUAGES),
  /** The modes and special gems that have been explained. */
  taught: setting<readonly string[]>([], texts(MAX_TAUGHT, 64)),
  /** The achievements that players have been told of; `null` until the first look at the history. */
  told: setting<readonly string[] | null>(
    null,
    (told) => told === null || texts(MAX_TOLD, LONGEST_TOLD)(told),
  ),
}

export type Settings = {
  readonly [Key in keyof typeof SETTINGS]: (typeof SETTINGS)[Key]['initial']
}

export const DEFAULT_SETTINGS = Object.fromEntries(
  Object.entries(SETTINGS).map(([key, { initial }]) => [key, initial]),
) as Settings

/** The first of the system's languages, such as `pt-BR`, that the game speaks. */
export function chooseLanguage(preferred: readonly string[]): Language {
  const spoken = preferred.flatMap((tag) =>
    LANGUAGES.filter((language) => language === tag.toLowerCase().split(/[-_.]/)[0]),
  )
  return spoken[0] ?? 'en'
}
