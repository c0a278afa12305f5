import type { DuelBot, Rung } from 'gemfall-core/internal/game'
import type { Language } from '../../electron/shared/settings.ts'
import { duelBots as de } from '../text/de/duel-bots.ts'
import { duelBots as en } from '../text/en/duel-bots.ts'
import { duelBots as es } from '../text/es/duel-bots.ts'
import { duelBots as fr } from '../text/fr/duel-bots.ts'
import { duelBots as pt } from '../text/pt/duel-bots.ts'
import { spoken } from '../text/text.ts'

const WORDS: Readonly<Record<Language, typeof en>> = { en, es, de, fr, pt }

/** As the bot sees it: `goodMove`, `blunder`, `win` and `loss` are its own. */
export type Moment = Exclude<keyof (typeof en)[Rung], 'style'>

/** Any whole `n` picks one of its lines, and the next `n` another. `greedy` says nothing. */
export function botLine(bot: DuelBot, moment: Moment, n: number): string {
  const lines = bot === 'greedy' ? [] : WORDS[spoken.value][bot][moment]
  return lines.at(n % lines.length) ?? ''
}

/** How it plays, in a line. */
export function botStyle(bot: Rung): string {
  return WORDS[spoken.value][bot].style
}
