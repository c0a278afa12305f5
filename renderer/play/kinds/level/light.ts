import type { Deal } from 'gemfall-core/internal/game'
import { JOURNEY_LENGTH, journeyNumber, levelDay, mapNumber } from 'gemfall-core/internal/progress'
import type { Scenery } from '../../../backdrop/paint.ts'
import { t } from '../../../text/text.ts'
import type { LightKind } from '../kind.ts'
import { FEATURES, chiefFeature } from './features.ts'
import { levelName, levelTitle } from './names.ts'

/** In the order of the journey. */
export const REGION_SCENERIES: readonly Scenery[] = [
  'cavern',
  'glacier',
  'volcano',
  'ruins',
  'night',
  'grove',
]

/** Its own in the journey; for any other level, the one that brings its chief obstacle. */
function regionLike(deal: Deal): number {
  const number = journeyNumber(deal)
  return number
    ? Math.floor(((number - 1) * REGION_SCENERIES.length) / JOURNEY_LENGTH)
    : FEATURES.indexOf(chiefFeature(deal))
}

export const lightLevel: LightKind = {
  title: levelTitle,
  subtitle: levelName,
  name: (game) => ((mapNumber(game) ?? levelDay(game)) ? undefined : levelName(game)),
  describeOptions: (game) =>
    [levelName(game), t().options.moveCount(game.options.moves ?? 0)].filter(Boolean).join(' · '),
  scenery: (game) => REGION_SCENERIES['seed' in game ? regionLike(game) : 0] ?? 'cavern',
  introduce: async (deal, stored) => (await import('./card.tsx')).showCard(deal, stored),
  admit: async (deal) => (await import('./deals.ts')).admit(deal),
  asToday: async (deal) => (await import('./deals.ts')).asToday(deal),
}
