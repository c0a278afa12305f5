import { type Summary, localDate } from 'gemfall-core/internal/progress'

/** Games in their order, under the player's calendar date. */
export function byDay(games: readonly Summary[]): [date: string, games: Summary[]][] {
  const days = new Map<string, Summary[]>()
  for (const game of games) {
    const date = localDate(new Date(game.playedAt))
    days.set(date, [...(days.get(date) ?? []), game])
  }
  return [...days]
}
