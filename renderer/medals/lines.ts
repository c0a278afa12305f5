import type { Medal } from 'gemfall-core/internal/engine'
import type { Language } from '../../electron/shared/settings.ts'
import { raceBots as de } from '../text/de/race-bots.ts'
import { raceBots as en } from '../text/en/race-bots.ts'
import { raceBots as es } from '../text/es/race-bots.ts'
import { raceBots as fr } from '../text/fr/race-bots.ts'
import { raceBots as pt } from '../text/pt/race-bots.ts'
import { spoken } from '../text/text.ts'

const WORDS: Readonly<Record<Language, typeof en>> = { en, es, de, fr, pt }

/** As the bot sees it: `leads`, `trails`, `win` and `loss` are its own. */
export type RaceMoment = keyof (typeof en)[Medal]

export function raceLines(bot: Medal, moment: RaceMoment): readonly string[] {
  return WORDS[spoken.value][bot][moment]
}
