import { gameCode } from '../formats/game-code.ts'
import type { ModeId } from '../rules/modes/registry.ts'
import { dailyDeal } from './daily-deal.ts'
import { dayNumber, hoursBetween } from './days.ts'
import { type Summary, earlierFirst } from './summary.ts'

/** The day on which the clocks go forward. */
const SHORTEST_DAY_HOURS = 23

export type DayResults = Partial<Record<ModeId, Summary>>

/** By date, the try that counts in each mode: the first, whether assisted or not. */
export function dailyResults(games: readonly Summary[]): Map<string, DayResults> {
  const days = new Map<string, DayResults>()
  for (const game of games.filter(({ daily }) => daily).toSorted(earlierFirst)) {
    if (!game.daily) continue
    const results = days.get(game.daily) ?? {}
    const kept = results[game.mode]
    // A clock that was put back can date a second try before the first, but only the second is `seen`.
    if (!kept || (kept.assists.includes('seen') && !game.assists.includes('seen'))) {
      days.set(game.daily, { ...results, [game.mode]: game })
    }
  }
  return days
}

/** Every game of a day's deal, whenever and however it was started. Best first. */
export function triesAt(games: readonly Summary[], mode: ModeId, date: string): Summary[] {
  const code = gameCode(dailyDeal(mode, date))
  return games.filter((game) => game.code === code).toSorted((a, b) => b.score - a.score)
}

export interface StreakDay {
  readonly day: number
  /** The first game of that day's deals. */
  readonly game: Summary
  /** Of the streak, up to this day. */
  readonly length: number
}

/** A flight over the date line can skip a date. It shows as a gap too short to hold a whole day. */
function carriesOn(last: StreakDay, day: number, game: Summary): boolean {
  const gap = day - last.day
  const hours = hoursBetween(last.game.playedAt, game.playedAt)
  return gap === 1 || (gap === 2 && hours >= 0 && hours < SHORTEST_DAY_HOURS)
}

/** The days on which any daily deal was played, in order. */
export function streakDays(games: readonly Summary[]): StreakDay[] {
  const firsts = new Map<number, Summary>()
  for (const game of games
    .filter(({ daily }) => daily)
    .toSorted(earlierFirst)
    .toReversed()) {
    if (game.daily) firsts.set(dayNumber(game.daily), game)
  }
  const days: StreakDay[] = []
  for (const [day, game] of [...firsts].toSorted(([a], [b]) => a - b)) {
    const last = days.at(-1)
    days.push({ day, game, length: last && carriesOn(last, day, game) ? last.length + 1 : 1 })
  }
  return days
}

export interface Streaks {
  readonly current: number
  readonly longest: number
}

/** A streak lives until today is over. After a flight east, its last day may even be tomorrow. */
export function streaks(games: readonly Summary[], today: string): Streaks {
  const days = streakDays(games)
  const now = dayNumber(today)
  return {
    current: days.findLast(({ day }) => Math.abs(day - now) <= 1)?.length ?? 0,
    longest: days.reduce((longest, { length }) => Math.max(longest, length), 0),
  }
}
