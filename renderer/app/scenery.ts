import { MODE_IDS, type ModeId } from 'gemfall-core/internal/rules'
import type { Setting } from '../backdrop/backdrop.tsx'
import type { Scenery } from '../backdrop/paint.ts'
import type { Route } from '../state/routes.ts'

/** The modes take these in turn, so a new mode has a scenery without asking. */
const OF_MODES: readonly Scenery[] = ['cavern', 'ruins', 'glacier', 'volcano', 'grove']
const ELSEWHERE: Scenery = 'night'
const UNVEILED: ReadonlySet<Route['screen']> = new Set(['menu', 'game', 'lesson', 'goodbye'])

function modeShown({ props }: Route): ModeId | null {
  if ('game' in props) return props.game.replay.deal.mode
  return 'mode' in props ? props.mode : null
}

export function settingOf(route: Route): Setting {
  const mode = modeShown(route)
  const own = mode && OF_MODES[MODE_IDS.indexOf(mode) % OF_MODES.length]
  return { scenery: own ?? ELSEWHERE, veiled: !UNVEILED.has(route.screen) }
}
