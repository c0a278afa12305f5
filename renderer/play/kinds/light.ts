import { type KindId, type OfKind, kindIdOf } from 'gemfall-core/internal/game'
import { isolated } from '../../ui/player-name.tsx'
import { lightArcade } from './arcade/light.ts'
import { lightClassic } from './classic/light.ts'
import { lightDuel } from './duel/light.ts'
import type { Described, LightKind } from './kind.ts'
import { lightLevel } from './level/light.ts'
import { lightZen } from './zen/light.ts'

const LIGHT_KINDS: Readonly<Record<KindId, LightKind>> = {
  arcade: lightArcade,
  level: lightLevel,
  classic: lightClassic,
  zen: lightZen,
  duel: lightDuel,
}

/** For what is loaded at launch. All else may use `kindOf`. */
export function lightKindOf(game: OfKind): LightKind {
  return LIGHT_KINDS[kindIdOf(game)]
}

export const describeTitle = (game: OfKind): string => lightKindOf(game).title(game)
export const describeOptions = (game: Described): string => lightKindOf(game).describeOptions(game)

/** For a sentence or a button, where the title stands alone. */
export function describeName(game: OfKind): string {
  const name = lightKindOf(game).name?.(game)
  return name ? isolated(name) : describeTitle(game)
}
