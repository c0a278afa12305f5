import { type LevelFile, levelDeal, levelOf } from 'gemfall-core/internal/formats'
import { type Deal, sameDeal } from 'gemfall-core/internal/game'
import { journeyLevel } from 'gemfall-core/internal/journey'
import { JOURNEY_LENGTH, journeyNumber, mayPlayLevel } from 'gemfall-core/internal/progress'
import { t } from '../../text/text.ts'
import { toast } from '../../ui/toasts.tsx'
import { loadJourney } from './progress.ts'

function isOwnLevel(deal: Deal, file: LevelFile): boolean {
  const sameStars = String(deal.level?.stars) === String(file.level.stars)
  return sameStars && sameDeal(deal, levelDeal(file, deal.seed))
}

/**
 * Any replay file can claim a place in the journey, and a stored game's number earns its stars. So
 * a deal keeps its number only if it is that very level, and the player has come that far.
 */
export async function vouchedFor(deal: Deal): Promise<Deal> {
  if (deal.level?.number === undefined) return deal
  const number = journeyNumber(deal)
  if (number && isOwnLevel(deal, journeyLevel(number)) && mayPlayLevel(await loadJourney(), number))
    return deal
  const { number: _claimed, ...level } = deal.level
  return { ...deal, level }
}

/** For a game that `vouchedFor` has taken its number from. */
export async function tellIfLocked(number: number): Promise<void> {
  if (number > JOURNEY_LENGTH || mayPlayLevel(await loadJourney(), number)) return
  toast(t().journey.notOpen(number))
}

/** Another try at the level of a game that was played here. One of the journey's is as it is today. */
export function dealtAnew(deal: Deal, seed: number): Deal {
  const number = journeyNumber(deal)
  const file = number ? journeyLevel(number) : levelOf(deal)
  return file ? levelDeal(file, seed) : deal
}
