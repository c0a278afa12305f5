import { JOURNEY_LENGTH, journeyNumber } from 'gemfall-core/internal/progress'
import type { Scenery } from '../../../backdrop/paint.ts'
import { t } from '../../../text/text.ts'
import { lightArcade } from '../arcade/light.ts'
import type { LightKind } from '../kind.ts'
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

export const lightLevel: LightKind = {
  title: levelTitle,
  subtitle: levelName,
  name: (game) => (journeyNumber(game) ? undefined : levelName(game)),
  describeOptions: (game) =>
    [levelName(game), t().options.moveCount(game.options.moves ?? 0)].filter(Boolean).join(' · '),
  scenery(game) {
    const number = journeyNumber(game)
    const region = number
      ? Math.floor(((number - 1) * REGION_SCENERIES.length) / JOURNEY_LENGTH)
      : -1
    return REGION_SCENERIES[region] ?? lightArcade.scenery(game)
  },
  introduce: async (deal) => (await import('./card.tsx')).showCard(deal),
  admit: async (deal) => (await import('./deals.ts')).admit(deal),
  asToday: async (deal) => (await import('./deals.ts')).asToday(deal),
}
