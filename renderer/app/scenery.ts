import { JOURNEY_LENGTH, journeyNumber } from 'gemfall-core/internal/progress'
import { MODE_IDS, type ModeId } from 'gemfall-core/internal/rules'
import type { Setting } from '../backdrop/backdrop.tsx'
import type { Scenery } from '../backdrop/paint.ts'
import { regionShown } from '../state/region.ts'
import type { Route } from '../state/routes.ts'

/** The modes take these in turn, so a new mode has a scenery without asking. */
const OF_MODES: readonly Scenery[] = ['cavern', 'ruins', 'glacier', 'volcano', 'grove']
/** In the order of the journey. */
const OF_REGIONS: readonly Scenery[] = ['cavern', 'glacier', 'volcano', 'ruins', 'night', 'grove']
const ELSEWHERE: Scenery = 'night'
const UNVEILED: ReadonlySet<Route['screen']> = new Set([
  'menu',
  'game',
  'journey',
  'lesson',
  'goodbye',
])

function modeShown({ props }: Route): ModeId | null {
  if ('game' in props) return props.game.replay.deal.mode
  return 'mode' in props ? props.mode : null
}

function regionIn({ screen, props }: Route): number | null {
  if (screen === 'journey') return regionShown.value
  const number = 'game' in props ? journeyNumber(props.game.replay.deal) : undefined
  return number ? Math.floor(((number - 1) * OF_REGIONS.length) / JOURNEY_LENGTH) : null
}

export function settingOf(route: Route): Setting {
  const mode = modeShown(route)
  const region = regionIn(route)
  const own =
    region === null
      ? mode && OF_MODES[MODE_IDS.indexOf(mode) % OF_MODES.length]
      : OF_REGIONS[region]
  return { scenery: own ?? ELSEWHERE, veiled: !UNVEILED.has(route.screen) }
}
