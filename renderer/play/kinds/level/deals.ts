import { type LevelFile, levelDeal } from 'gemfall-core/internal/formats'
import { type Deal, sameDeal, withGentleMoves } from 'gemfall-core/internal/game'
import { REGIONS, journeyLevel, regionOf } from 'gemfall-core/internal/journey'
import { journeyNumber, levelAfter, mayPlayLevel } from 'gemfall-core/internal/progress'
import { isGentle } from '../../../state/players.ts'
import { t } from '../../../text/text.ts'
import { randomSeed } from '../../random-seed.ts'
import { loadJourney } from './progress.ts'

function isOwnLevel(deal: Deal, file: LevelFile): boolean {
  const sameStars = String(deal.level?.stars) === String(file.level.stars)
  return sameStars && sameDeal(deal, levelDeal(file, deal.seed))
}

/**
 * Any replay file can claim a place in the journey, and a stored game's number earns its stars. So
 * a deal keeps its number only if it is that very level, and the player has come that far.
 */
async function vouchedFor(deal: Deal): Promise<{ deal: Deal; notice?: string }> {
  if (deal.level?.number === undefined) return { deal }
  const { number: _claimed, ...level } = deal.level
  const number = journeyNumber(deal)
  if (number && !mayPlayLevel(await loadJourney(), number))
    return { deal: { ...deal, level }, notice: t().journey.notOpen(number) }
  return { deal: number && isOwnLevel(deal, journeyLevel(number)) ? deal : { ...deal, level } }
}

export async function admit(asked: Deal): Promise<{ deal: Deal; notice?: string }> {
  const { deal, notice } = await vouchedFor(withGentleMoves(asked, false))
  return { deal: withGentleMoves(deal, isGentle.peek()), notice }
}

export function journeyDeal(number: number): Deal {
  return levelDeal(journeyLevel(number), randomSeed())
}

/** A release may have changed one of the journey's levels since this was dealt. */
export function asToday(deal: Deal): Deal {
  const number = journeyNumber(deal)
  return number ? journeyDeal(number) : deal
}

export interface Onward {
  readonly next: Deal | null
  /** The region that `next` is the way into. */
  readonly newRegion: (typeof REGIONS)[number] | undefined
  readonly crowned: boolean
}

/** What follows a win at this level of the journey. */
export async function onwardFrom(number: number): Promise<Onward> {
  const journey = await loadJourney()
  const next = levelAfter(journey, number)
  return {
    next: next ? journeyDeal(next) : null,
    newRegion: next && regionOf(next) > regionOf(number) ? REGIONS[regionOf(next)] : undefined,
    crowned: journey.next === null,
  }
}
