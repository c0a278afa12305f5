import { MODES, type ModeId, type Options } from 'gemfall-core/internal/rules'

export const LANGUAGES = ['en', 'es', 'de', 'fr', 'pt'] as const
export type Language = (typeof LANGUAGES)[number]

export interface Settings {
  /** `null` until the player has been asked; empty if they gave none. */
  readonly name: string | null
  readonly lastMode: ModeId
  readonly options: Readonly<Record<ModeId, Options>>
  /** `null` follows the system. */
  readonly reducedMotion: boolean | null
  readonly highContrast: boolean
  readonly numbers: boolean
  /** From 0 to 100. */
  readonly effectsVolume: number
  readonly musicVolume: number
  readonly muted: boolean
  /** `null` follows the system. */
  readonly language: Language | null
  /** The modes and special gems that have been explained. */
  readonly taught: readonly string[]
}

export const DEFAULT_SETTINGS: Settings = {
  name: null,
  lastMode: 'blitz',
  options: {
    gemmatch: MODES.gemmatch.defaults,
    blitz: MODES.blitz.defaults,
    collapse: MODES.collapse.defaults,
  },
  reducedMotion: null,
  highContrast: false,
  numbers: false,
  effectsVolume: 80,
  musicVolume: 70,
  muted: false,
  language: null,
  taught: [],
}

/** The first of the system's languages, such as `pt-BR`, that the game speaks. */
export function chooseLanguage(preferred: readonly string[]): Language {
  const spoken = preferred.flatMap((tag) =>
    LANGUAGES.filter((language) => language === tag.toLowerCase().split(/[-_.]/)[0]),
  )
  return spoken[0] ?? 'en'
}
