import type { Summary } from './summary.ts'

export const JOURNEY_LENGTH = 60
export const REGION_LENGTH = 10
export const MAX_STARS = 3
/** So that no one level is a wall. */
export const OPEN_AT_A_TIME = 3

/** How far one player has come. Levels count from 1. */
export interface Journey {
  /** The most that each level has given, the first at index 0; 0 until it is won. */
  readonly stars: readonly number[]
  readonly total: number
  /** How many levels are won. */
  readonly won: number
  /** The unfinished levels that may be played, in order. */
  readonly open: readonly number[]
  /** The first of them; `null` at the journey's end. */
  readonly next: number | null
}

type Try = Pick<Summary, 'level' | 'stars'>

/** `undefined` for anything but a level of the journey. */
export function journeyNumber({ level }: Pick<Summary, 'level'>): number | undefined {
  const number = level?.number ?? 0
  return number >= 1 && number <= JOURNEY_LENGTH ? number : undefined
}

/**
 * From one player's finished games. Each carries its level as it was then, so a later change takes
 * no star away. A hint, or the same deal again, wins a level all the same.
 */
export function journeyOf(games: readonly Try[]): Journey {
  const stars = Array.from({ length: JOURNEY_LENGTH }, () => 0)
  for (const game of games) {
    const number = journeyNumber(game)
    if (number) stars[number - 1] = Math.max(stars[number - 1] ?? 0, game.stars ?? 0)
  }
  const unfinished = stars.flatMap((count, index) => (count === 0 ? [index + 1] : []))
  return {
    stars,
    total: stars.reduce((sum, count) => sum + count, 0),
    won: JOURNEY_LENGTH - unfinished.length,
    open: unfinished.slice(0, OPEN_AT_A_TIME),
    next: unfinished[0] ?? null,
  }
}

export function mayPlayLevel({ stars, open }: Journey, number: number): boolean {
  return (stars[number - 1] ?? 0) > 0 || open.includes(number)
}

export function hasWonRegion({ stars }: Journey): boolean {
  return stars.some(
    (_, index) =>
      index % REGION_LENGTH === 0 && !stars.slice(index, index + REGION_LENGTH).includes(0),
  )
}

/** Where a win at this level leads: onwards if that is open, else to a level that was passed by. */
export function levelAfter({ open, next }: Journey, number: number): number | null {
  return open.find((each) => each > number) ?? next
}

/** Where the map stands after a game of this level: there, unless it is won and the next one waits. */
export function placeAfter({ stars, open }: Journey, number: number): number {
  return (stars[number - 1] ?? 0) > 0 && open.includes(number + 1) ? number + 1 : number
}

/** The furthest region in which a level may be played, from 0. */
function regionReached({ stars, open }: Journey): number {
  const furthest = Math.max(stars.findLastIndex(Boolean) + 1, ...open)
  return Math.floor((furthest - 1) / REGION_LENGTH)
}

/** What a win changed, if anything: the region that it opened, and whether it ended the journey. */
export function newsOf(
  earlier: readonly Try[],
  win: Try,
): { readonly region: number | undefined; readonly crowned: boolean } {
  const [before, after] = [journeyOf(earlier), journeyOf([...earlier, win])]
  return {
    region: regionReached(after) > regionReached(before) ? regionReached(after) : undefined,
    crowned: after.next === null && before.next !== null,
  }
}
