import { seedFromText } from '../base/rng.ts'
import { type Deal, newDeal, sameBoardKey, sameDeal } from '../game/deal.ts'
import { type SharedGame, wasPlayed } from '../game/game.ts'
import { kindRules, modesWith, sameSlot } from '../game/kinds.ts'
import type { ModeId } from '../rules/modes/registry.ts'
import { dayNumber, hoursBetween } from './days.ts'

const NIGHT_ENDS = 4
/** In hours. Times are compared to the minute. */
const HALF_MINUTE = 1 / 120

/** The deal of a `YYYY-MM-DD` date. Players compare it across machines: never change the text. */
export function dailyDeal(mode: ModeId, date: string): Deal {
  return newDeal(mode, seedFromText(`daily ${mode} ${date}`))
}

/** What is needed of a `Date`. The core has no clock, so the time is passed in. */
export type Moment = Record<
  'getFullYear' | 'getMonth' | 'getDate' | 'getHours' | 'getMinutes',
  () => number
> & {
  toISOString(): string
}

/** The `YYYY-MM-DD` of a moment on the player's own calendar. */
export function localDate(when: Moment): string {
  const two = (value: number): string => String(value).padStart(2, '0')
  return `${when.getFullYear()}-${two(when.getMonth() + 1)}-${two(when.getDate())}`
}

/** Today's date if this is today's deal: it is the daily however it is come by, as by a code. */
export function todayIfDaily(deal: Deal, now: Moment): string | null {
  const today = localDate(now)
  return kindRules(deal).daily && sameDeal(deal, dailyDeal(deal.mode, today)) ? today : null
}

/** Whether seeing this deal shows the board of one of today's dailies, whatever its own options. */
export function showsTodaysBoard(deal: Deal, now: Moment): boolean {
  const board = sameBoardKey(deal)
  return modesWith('daily').some((mode) => sameBoardKey(dailyDeal(mode, localDate(now))) === board)
}

/** A daily that was opened on its day still counts for it if the first move comes that night. */
export function isInTime(date: string, firstMove: Moment): boolean {
  return (
    dayNumber(localDate(firstMove)) <= dayNumber(date) + Number(firstMove.getHours() < NIGHT_ENDS)
  )
}

/** The same for a try at a day's level, which notes only the time at which it was dealt. */
export function isDealtInTime(date: string, dealtAt: string, firstMove: Moment): boolean {
  const sinceMidnight = firstMove.getHours() + firstMove.getMinutes() / 60
  const isFromLastNight =
    hoursBetween(dealtAt, firstMove.toISOString()) > sinceMidnight + HALF_MINUTE
  const today = localDate(firstMove)
  return today === date || (today > date && isFromLastNight && isInTime(date, firstMove))
}

/** Whether a new game of this deal takes the place of that unfinished one. A daily has its own. */
export function givesWay(saved: SharedGame, deal: Deal, now: Moment): boolean {
  const isDaily = saved.daily !== null && (wasPlayed(saved) || isInTime(saved.daily, now))
  return sameSlot(saved.replay.deal, deal) && !isDaily && !todayIfDaily(deal, now)
}
