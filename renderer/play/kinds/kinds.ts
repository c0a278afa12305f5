import { type KindId, type OfKind, kindIdOf } from 'gemfall-core/internal/game'
import { arcade } from './arcade/kind.tsx'
import type { Kind } from './kind.ts'
import { level } from './level/kind.tsx'

const KINDS: Readonly<Record<KindId, Kind>> = { arcade, level }

export function kindOf(game: OfKind): Kind {
  return KINDS[kindIdOf(game)]
}
