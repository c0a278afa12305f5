import { seedFromText } from '../base/rng.ts'
import { type Deal, newDeal } from '../game/deal.ts'
import type { ModeId } from '../rules/modes/registry.ts'
import { sameOptions } from '../rules/options.ts'

/** The deal of a `YYYY-MM-DD` date. Players compare it across machines: never change the text. */
export function dailyDeal(mode: ModeId, date: string): Deal {
  return newDeal(mode, seedFromText(`daily ${mode} ${date}`))
}

/** What is needed of a `Date`. The core has no clock, so the time is passed in. */
type Moment = Record<'getFullYear' | 'getMonth' | 'getDate', () => number>

/** The `YYYY-MM-DD` of a moment on the player's own calendar. */
export function localDate(when: Moment): string {
  const two = (value: number): string => String(value).padStart(2, '0')
  return `${when.getFullYear()}-${two(when.getMonth() + 1)}-${two(when.getDate())}`
}

/** Today's date if this is today's deal: it is the daily however it is come by, as by a code. */
export function todayIfDaily(deal: Deal, now: Moment): string | null {
  const today = localDate(now)
  const { seed, options } = dailyDeal(deal.mode, today)
  return deal.seed === seed && sameOptions(deal.options, options) ? today : null
}
