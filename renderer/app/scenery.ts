import type { Setting } from '../backdrop/backdrop.tsx'
import { sceneryInPlay } from '../backdrop/in-play.ts'
import type { Scenery } from '../backdrop/paint.ts'
import { lightDuel } from '../play/kinds/duel/light.ts'
import { REGION_SCENERIES } from '../play/kinds/level/light.ts'
import { lightKindOf } from '../play/kinds/light.ts'
import { regionShown } from '../state/region.ts'
import type { Route } from '../state/routes.ts'

const ELSEWHERE: Scenery = 'night'
const UNVEILED: ReadonlySet<Route['screen']> = new Set([
  'menu',
  'game',
  'journey',
  'lesson',
  'taste',
  'rush',
  'goodbye',
])

function sceneryOf({ screen, props }: Route): Scenery | undefined {
  if (screen === 'journey') return REGION_SCENERIES[regionShown.value ?? -1]
  if (screen === 'duel') return lightDuel.scenery({ mode: 'duel' })
  const shown = 'game' in props ? props.game.replay.deal : 'mode' in props && { mode: props.mode }
  const stage = 'finished' in props ? props.finished.summary.stage : undefined
  return shown ? lightKindOf(shown).scenery(shown, stage) : undefined
}

export function settingOf(route: Route): Setting {
  const scenery = sceneryInPlay.value ?? sceneryOf(route) ?? ELSEWHERE
  return { scenery, veiled: !UNVEILED.has(route.screen) }
}
