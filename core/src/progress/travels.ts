// The whole map: the sixty, and the path that goes on beyond the Crown.
import { type Journey, journeyOf, levelAfter, mayPlayLevel, placeAfter } from './journey.ts'
import {
  type Beyond,
  FIRST_ENDLESS,
  beyondOf,
  endlessAfter,
  mayPlayEndless,
} from './made-levels.ts'
import type { Summary } from './summary.ts'

export interface Travels {
  readonly journey: Journey
  readonly beyond: Beyond
}

/** From one player's finished games. */
export function travelsOf(games: readonly Pick<Summary, 'level' | 'stars'>[]): Travels {
  return { journey: journeyOf(games), beyond: beyondOf(games) }
}

/** The first level that is not won. There always is one. */
export function nextOnMap({ journey, beyond }: Travels): number {
  return journey.next ?? beyond.next
}

export function starsOnMap({ journey, beyond }: Travels, number: number): number {
  return journey.stars[number - 1] ?? beyond.stars.get(number) ?? 0
}

export function isOpenOnMap({ journey, beyond }: Travels, number: number): boolean {
  return number < FIRST_ENDLESS ? mayPlayLevel(journey, number) : mayPlayEndless(beyond, number)
}

/** Where a win at this level leads. */
export function afterOnMap({ journey, beyond }: Travels, number: number): number {
  return levelAfter(journey, number) ?? endlessAfter(beyond, number)
}

/** Where the map stands after a game of this level: there, unless it is won and the next one waits. */
export function placeOnMap(travels: Travels, number: number): number {
  const { journey, beyond } = travels
  if (beyond.open.includes(number + 1) && starsOnMap(travels, number) > 0) return number + 1
  return placeAfter(journey, number)
}
