// The generator's levels that have a place: one for each day, and those beyond the Crown.
// All of this follows from stored games, so a change to the generator takes no star away.
import type { OfKind } from '../game/kinds.ts'
import { earlierFirst } from '../game/owned.ts'
import { addDays } from './days.ts'
import { setsOf } from './figures.ts'
import { JOURNEY_LENGTH, OPEN_AT_A_TIME, journeyNumber, journeyOf } from './journey.ts'
import type { Summary } from './summary.ts'

export const FIRST_ENDLESS = JOURNEY_LENGTH + 1

type Placed = Pick<OfKind, 'level'>
type Try = Pick<Summary, 'level' | 'stars'>

/** `undefined` for anything but a level beyond the Crown. A level has one place at most. */
export function endlessNumber(game: Placed): number | undefined {
  const endless = game.level?.endless ?? 0
  return endless >= FIRST_ENDLESS && !journeyNumber(game) ? endless : undefined
}

/** Its number on the map, before the Crown or beyond it. */
export function mapNumber(game: Placed): number | undefined {
  return journeyNumber(game) ?? endlessNumber(game)
}

/** `undefined` for anything but the level of a day that the calendar has. */
export function levelDay(game: Placed): string | undefined {
  const day = game.level?.day
  return day && !mapNumber(game) && addDays(day, 0) === day ? day : undefined
}

/** How far one player has come beyond the Crown. */
export interface Beyond {
  /** The sixty are won. Until then nothing here may be played. */
  readonly crowned: boolean
  /** By number, the most that each level has given. One that is not won has no entry. */
  readonly stars: ReadonlyMap<number, number>
  readonly total: number
  /** The unfinished levels that may be played, in order. */
  readonly open: readonly number[]
  /** The first unfinished level. */
  readonly next: number
}

/** From one player's finished games. */
export function beyondOf(games: readonly Try[]): Beyond {
  const stars = new Map<number, number>()
  for (const game of games) {
    const number = endlessNumber(game)
    if (number && game.stars) stars.set(number, Math.max(stars.get(number) ?? 0, game.stars))
  }
  const unfinished: number[] = []
  for (let number = FIRST_ENDLESS; unfinished.length < OPEN_AT_A_TIME; number++) {
    if (!stars.has(number)) unfinished.push(number)
  }
  const crowned = journeyOf(games).next === null
  return {
    crowned,
    stars,
    total: [...stars.values()].reduce((sum, count) => sum + count, 0),
    open: crowned ? unfinished : [],
    next: Math.min(...unfinished),
  }
}

export function mayPlayEndless({ crowned, stars, open }: Beyond, number: number): boolean {
  return crowned && (stars.has(number) || open.includes(number))
}

/** The highest number that may be played. */
export function furthestOf({ stars, open, next }: Beyond): number {
  return [...stars.keys(), ...open].reduce((most, number) => Math.max(most, number), next)
}

/** Where a win at this level leads: onwards if that is open, else to a level that was passed by. */
export function endlessAfter({ open, next }: Beyond, number: number): number {
  return open.find((each) => each > number) ?? next
}

/** Of tries at one level: the most stars, then the higher score. */
export function mostStarsFirst(a: Summary, b: Summary): number {
  return (b.stars ?? 0) - (a.stars ?? 0) || b.score - a.score || earlierFirst(a, b)
}

/** The day whose streak this try keeps. Only one that was begun on its level's day has `begunAt`. */
export function dayKeptBy(game: Placed & Pick<Summary, 'begunAt'>): string | undefined {
  return game.begunAt ? levelDay(game) : undefined
}

export interface DayLevelResult {
  /** On its day or later. */
  readonly best: Summary
  readonly tries: number
  /** No try was begun on its day. */
  readonly late: boolean
}

/** By date, how one player did at each day's level. */
export function dayLevelResults(games: readonly Summary[]): Map<string, DayLevelResult> {
  const days = new Map<string, DayLevelResult>()
  for (const game of games) {
    const day = levelDay(game)
    if (!day) continue
    const { best = game, tries = 0, late = true } = days.get(day) ?? {}
    days.set(day, {
      best: mostStarsFirst(game, best) < 0 ? game : best,
      tries: tries + 1,
      late: late && !dayKeptBy(game),
    })
  }
  return days
}

/** Each player's best try at one day's level, best first. */
export function bestsOfDayLevel(games: readonly Summary[], date: string): Summary[] {
  const tries = games.filter(({ level }) => level?.day === date)
  return [...setsOf(tries, ({ owner }) => owner).values()]
    .flatMap((own) => dayLevelResults(own).get(date)?.best ?? [])
    .sort(mostStarsFirst)
}

/** A day to come is shut, unless the player has been there: before a flight west, say. */
export function mayPlayDay(games: readonly Placed[], date: string, today: string): boolean {
  return date <= today || games.some((game) => levelDay(game) === date)
}
