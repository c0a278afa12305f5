import { gameCode } from '../formats/game-code.ts'
import { rivalOf } from '../game/activity.ts'
import { type Game, type SharedGame, wasPlayed } from '../game/game.ts'
import { kindRules } from '../game/kinds.ts'
import { earlierFirst } from '../game/owned.ts'
import type { ModeId } from '../rules/modes/registry.ts'
import { type Moment, dailyDeal, isDealtInTime, isInTime } from './daily-deal.ts'
import { dayNumber, hoursBetween } from './days.ts'
import { setsOf } from './figures.ts'
import { dayKeptBy, levelDay } from './made-levels.ts'
import type { PuzzleRecord } from './puzzle-record.ts'
import { type Summary, bestFirst } from './summary.ts'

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
    // A second try may be finished before the first, but only the second is `seen`.
    if (!kept || (kept.assists.includes('seen') && !game.assists.includes('seen'))) {
      days.set(game.daily, { ...results, [game.mode]: game })
    }
  }
  return days
}

/** Each player's try that counts at one day's deal, best first. */
export function resultsOfDay(games: readonly Summary[], mode: ModeId, date: string): Summary[] {
  const byPlayer = setsOf(
    games.filter(({ daily }) => daily === date),
    ({ owner }) => owner,
  )
  return [...byPlayer.values()]
    .flatMap((own) => dailyResults(own).get(date)?.[mode] ?? [])
    .sort(bestFirst)
}

/** Every game of a day's deal, whenever and however it was started. Best first. */
export function triesAt(games: readonly Summary[], mode: ModeId, date: string): Summary[] {
  const code = gameCode(dailyDeal(mode, date))
  return games.filter((game) => game.code === code).toSorted((a, b) => b.score - a.score)
}

/** The best game of a past day's deal that was not played on its day. `games` are one player's. */
export function lateResult(
  games: readonly Summary[],
  mode: ModeId,
  date: string,
  today: string,
): Summary | undefined {
  const tries = date < today ? triesAt(games, mode, date) : []
  return tries.some(({ daily }) => daily === date) ? undefined : tries[0]
}

/** What a streak needs of a game, which may be unfinished. */
export type DailyTry = Pick<Summary, 'daily' | 'playedAt' | 'begunAt'> & { readonly id?: string }

/** A try at the day's level has no `daily`, so that only the streak takes it for one. */
export function asDailyTry(game: Game | Summary): DailyTry {
  const day = dayKeptBy('replay' in game ? { ...game, level: game.replay.deal.level } : game)
  return day ? { ...game, daily: day } : game
}

export interface StreakDay<Try extends DailyTry> {
  readonly day: number
  /** The first game of that day's deals. */
  readonly game: Try
  /** Of the streak, up to this day. */
  readonly length: number
}

/** The first release noted only when a game ended. */
const begun = ({ begunAt, playedAt }: DailyTry): string => begunAt ?? playedAt

/** A flight over the date line can skip a date. It shows as a gap too short to hold a whole day. */
function carriesOn(last: StreakDay<DailyTry>, day: number, game: DailyTry): boolean {
  const gap = day - last.day
  const hours = hoursBetween(begun(last.game), begun(game))
  return gap === 1 || (gap === 2 && hours >= 0 && hours < SHORTEST_DAY_HOURS)
}

/** The days on which any daily deal was played, in order. */
export function streakDays<Try extends DailyTry>(games: readonly Try[]): StreakDay<Try>[] {
  const firsts = new Map<number, Try>()
  for (const game of games) {
    if (!game.daily) continue
    const day = dayNumber(game.daily)
    const first = firsts.get(day)
    if (!first || begun(game) < begun(first)) firsts.set(day, game)
  }
  const days: StreakDay<Try>[] = []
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
export function streaks(games: readonly DailyTry[], today: string): Streaks {
  const days = streakDays(games)
  const now = dayNumber(today)
  return {
    current: days.findLast(({ day }) => Math.abs(day - now) <= 1)?.length ?? 0,
    longest: days.reduce((longest, { length }) => Math.max(longest, length), 0),
  }
}

/** A daily puzzle counts as a daily deal does: from its first move. */
export function dailyPuzzleDays({ dailies }: PuzzleRecord): DailyTry[] {
  return Object.entries(dailies).flatMap(([daily, { begunAt }]) =>
    begunAt ? { daily, playedAt: begunAt, begunAt } : [],
  )
}

/** The tries that make one player's streak: a day counts from its first move, so unfinished ones do too. */
export function streakTries(
  player: string,
  finished: readonly Summary[],
  unfinished: readonly Game[],
  puzzles: PuzzleRecord,
): DailyTry[] {
  return [
    ...finished.filter(({ owner, everyones }) => owner === player || everyones).map(asDailyTry),
    ...unfinished.filter((game) => game.owner === player && wasPlayed(game)).map(asDailyTry),
    ...dailyPuzzleDays(puzzles),
  ].filter(({ daily }) => daily)
}

/** Whether this is its player's first try at that day's deal, which is the one that counts. */
export function isFirstTry(
  { id, owner, daily, replay }: Game,
  finished: readonly Summary[],
): boolean {
  const isEarlier = (other: Summary): boolean =>
    other.daily === daily &&
    other.mode === replay.deal.mode &&
    other.owner === owner &&
    other.id !== id
  return daily !== null && !finished.some(isEarlier)
}

/** A try at a day's level that keeps the streak, and so is finished rather than dropped. */
export function keepsItsDay({ begunAt, replay }: Game): boolean {
  return dayKeptBy({ begunAt, level: replay.deal.level }) !== undefined
}

/** It goes to the history even when another game takes its place. */
export function isAlwaysKept(game: Game): boolean {
  return kindRules(game.replay.deal).lasting ?? keepsItsDay(game)
}

/** A daily, or a try at a day's level, at its first move. One that has lain untouched since its day is that day's no more. */
export function begunDaily<G extends SharedGame>(game: G, now: Moment): G {
  const day = levelDay(game.replay.deal)
  if (day && isDealtInTime(day, game.playedAt ?? now.toISOString(), now))
    return { ...game, begunAt: now.toISOString() }
  if (game.daily === null) return game
  if (isInTime(game.daily, now)) return { ...game, begunAt: now.toISOString() }
  const rival = rivalOf(game)
  return { ...game, daily: null, activity: rival ? { kind: 'race', rival } : { kind: 'chosen' } }
}
