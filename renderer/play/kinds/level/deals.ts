import {
  type LevelDraft,
  levelDeal,
  placeInJourney,
  withoutNumber,
} from 'gemfall-core/internal/formats'
import { type Deal, type OfKind, withGentleMoves } from 'gemfall-core/internal/game'
import { REGIONS, journeyLevel } from 'gemfall-core/internal/journey'
import {
  FIRST_ENDLESS,
  JOURNEY_LENGTH,
  type Summary,
  afterOnMap,
  journeyNumber,
  localDate,
  mapNumber,
  isOpenOnMap,
  newsOf,
  travelsOf,
} from 'gemfall-core/internal/progress'
import {
  type LevelOrder,
  dayOrder,
  endlessOrder,
  isGeneratedName,
  isVeryLevel,
  openOrder,
  orderOfPlace,
  withTruePlace,
} from 'gemfall-core/internal/workshop'
import { whoPlays } from '../../../players/who-plays.ts'
import { bridge } from '../../../state/bridge.ts'
import { isGentle } from '../../../state/players.ts'
import { t } from '../../../text/text.ts'
import { awaitPlacedLevel } from '../../../workshop/making.tsx'
import { wantLevel } from '../../../workshop/placed-levels.ts'
import { randomSeed } from '../../random-seed.ts'
import { levelTitle } from './names.ts'
import { loadTravels } from './progress.ts'

/** If the level claims a day, or a number beyond the Crown, that is open to the player. */
async function orderFor(game: OfKind): Promise<LevelOrder | undefined> {
  const today = localDate(new Date())
  return orderOfPlace(game) && openOrder(game, await bridge.call('levelGames'), today)
}

/**
 * A friend's replay may be of a level that lies ahead, or only claim its place. It is then played as
 * one that was sent. Gives `null` if the player would not wait to find out.
 */
export async function admit(asked: Deal): Promise<{ deal: Deal; notice?: string } | null> {
  const { journey, madeLevels } = t()
  const order = await orderFor(asked)
  const made = order && (await awaitPlacedLevel(order))
  if (made === null) return null
  const deal = withTruePlace(withGentleMoves(asked, isGentle.peek()), made)
  if (orderOfPlace(asked) && !orderOfPlace(deal))
    return { deal, notice: madeLevels[order ? 'notTheOne' : 'notOpen'](levelTitle(asked)) }
  const number = journeyNumber(deal)
  return number && !isOpenOnMap(await loadTravels(), number)
    ? { deal: withoutNumber(deal), notice: journey.notOpen(number) }
    : { deal }
}

/** A new try at one of the generator's levels; `null` if the player would not wait for it. */
export async function placedDeal(order: LevelOrder): Promise<Deal | null> {
  const level = await awaitPlacedLevel(order)
  return level && levelDeal(level, randomSeed())
}

/** The same for any level of the map. */
export async function mapDeal(number: number): Promise<Deal | null> {
  return number < FIRST_ENDLESS
    ? levelDeal(journeyLevel(number), randomSeed())
    : placedDeal(endlessOrder(number))
}

/**
 * A level that is sent names no place, but may be today's, or by its code an open one of the sixty.
 * Gives a try at that, or `null` if the player gave up.
 */
export async function placeOfSent(
  draft: LevelDraft,
  isCode = false,
): Promise<Deal | null | undefined> {
  const number = isCode && placeInJourney(draft, JOURNEY_LENGTH)
  if (number) {
    if (!(await whoPlays())) return null
    return isOpenOnMap(await loadTravels(), number) ? mapDeal(number) : undefined
  }
  if (!isGeneratedName(draft.level.name)) return undefined
  const todays = await awaitPlacedLevel(dayOrder(localDate(new Date())))
  return todays && (isVeryLevel(draft, todays) ? levelDeal(todays, randomSeed()) : undefined)
}

/** A release may have changed the level of this place since it was dealt. */
export async function asToday(deal: Deal): Promise<Deal | null> {
  const [number, order] = [journeyNumber(deal), await orderFor(deal)]
  return number ? mapDeal(number) : order ? placedDeal(order) : deal
}

/** First the level itself, for Restart and Play again, and then the one that a win leads to. */
export async function makeAhead(game: OfKind, wish: AbortSignal): Promise<void> {
  const [own, number] = [await orderFor(game), mapNumber(game)]
  if (own) await wantLevel(own, wish)
  if (!number) return
  const win = { level: game.level, stars: 1 }
  const next = afterOnMap(travelsOf([...(await bridge.call('levelGames')), win]), number)
  if (next >= FIRST_ENDLESS) await wantLevel(endlessOrder(next), wish)
}

export interface Onward {
  /** The number of the level that comes next. */
  readonly next: number
  /** The region that this win opened. */
  readonly newRegion: (typeof REGIONS)[number] | undefined
  /** This win was the last that the journey lacked. */
  readonly crowned: boolean
}

/** What follows a win at this level of the map. */
export async function onwardFrom(win: Summary, number: number): Promise<Onward> {
  const others = (await bridge.call('levelGames')).filter(({ id }) => id !== win.id)
  const { region, crowned } = newsOf(others, win)
  return {
    next: afterOnMap(travelsOf([...others, win]), number),
    newRegion: region === undefined ? undefined : REGIONS[region],
    crowned,
  }
}
