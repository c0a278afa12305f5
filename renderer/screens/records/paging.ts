import { type Summary, localDate } from 'gemfall-core/internal/progress'
import { monthOf } from '../../text/dates.ts'

export const PAGE_SIZE = 40

/** Games in their order, under the player's calendar date. */
export function byDay(games: readonly Summary[]): [date: string, games: Summary[]][] {
  const days = new Map<string, Summary[]>()
  for (const game of games) {
    const date = localDate(new Date(game.playedAt))
    days.set(date, [...(days.get(date) ?? []), game])
  }
  return [...days]
}

/** Of games that come newest first, each month and the place of its first game. */
export function monthStarts(games: readonly Summary[]): [month: string, place: number][] {
  const starts: [string, number][] = []
  let monthBegan: string | undefined
  for (const [place, { playedAt }] of games.entries()) {
    // Comparing text saves working out the local date of every game.
    if (monthBegan && playedAt >= monthBegan) continue
    const when = new Date(playedAt)
    starts.push([monthOf(localDate(when)), place])
    monthBegan = new Date(when.getFullYear(), when.getMonth()).toISOString()
  }
  return starts
}
