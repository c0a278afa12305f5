import { type Deal, newDeal } from './deal.ts'
import type { ModeId } from './modes/registry.ts'
import { seedFromText } from './rng.ts'

/** The deal of a `YYYY-MM-DD` date. Players compare it across machines: never change the text. */
export function dailyDeal(mode: ModeId, date: string): Deal {
  return newDeal(mode, seedFromText(`daily ${mode} ${date}`))
}
