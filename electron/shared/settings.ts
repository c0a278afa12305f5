import { MODES, MODE_IDS, type ModeId, type Options, isModeId } from 'gemfall-core/internal/rules'

export const LANGUAGES = ['en', 'es', 'de', 'fr', 'pt'] as const
export type Language = (typeof LANGUAGES)[number]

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

/** The id of something that a later release may add to. One that is not known counts as `null`. */
const anyId = setting<string | null>(
  null,
  (id) => id === null || (typeof id === 'string' && id.length <= 64),
)

function isRecordOf(value: unknown, accepts: (key: string, item: unknown) => boolean): boolean {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false
  return Object.entries(value).every(([key, item]) => accepts(key, item))
}

const isLimit = (key: string, amount: unknown): boolean =>
  ['seconds', 'moves'].includes(key) && (amount === undefined || Number.isSafeInteger(amount))

export const isTopics = (value: unknown): boolean =>
  Array.isArray(value) &&
  value.length <= 1000 &&
  value.every((text) => typeof text === 'string' && text.length <= 64)

// A line here is all that a setting needs, to be checked, stored, backed up and restored.

export const COMPUTER_SETTINGS = {
  /** `null` follows the system. */
  reducedMotion: oneOf<boolean | null>(null, true, false),
  /** `null` follows the system. */
  theme: oneOf<'light' | 'dark' | null>(null, 'light', 'dark'),
  highContrast: flag(false),
  numbers: flag(false),
  effectsVolume: percent(80),
  musicVolume: percent(70),
  muted: flag(false),
  /** `null` follows the system. */
  language: oneOf<Language | null>(null, ...LANGUAGES),
}

export const PLAYER_SETTINGS = {
  /** Hints come by themselves, a level has more moves, and ratings and accuracy are hidden. */
  gentle: flag(false),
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
  /** Those that are ticked for practice, parted by spaces: a stored list could only grow. */
  puzzleThemes: setting('', (text) => typeof text === 'string' && text.length <= 1000),
  /** Each is used only while it is earned. */
  gemSet: anyId,
  boardStyle: anyId,
  /** The keys that differ from the usual, by what they do. */
  keys: setting<Readonly<Record<string, string>>>({}, (keys) =>
    isRecordOf(keys, (use, key) => isTopics([use, key])),
  ),
  /** Where Records was left. */
  recordsPage: anyId,
  recordsMode: anyId,
  /** A review keeps each better move back until it has been found or asked for. */
  hideAnswers: flag(false),
  /** The modes, special gems and lessons that have been explained. */
  taught: setting<readonly string[]>([], isTopics),
  /** The achievements that the player has been told of; `null` if none so far is news. */
  told: setting<readonly string[] | null>([], (told) => told === null || isTopics(told)),
}

export const SETTINGS = { ...COMPUTER_SETTINGS, ...PLAYER_SETTINGS }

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
