import { type KindId, type OfKind, kindIdOf } from 'gemfall-core/internal/game'
import { arcade } from './arcade/kind.tsx'
import { classic } from './classic/kind.tsx'
import { duel } from './duel/kind.tsx'
import type { Kind } from './kind.ts'
import { level } from './level/kind.tsx'
import { zen } from './zen/kind.tsx'

const KINDS: Readonly<Record<KindId, Kind>> = { arcade, level, classic, zen, duel }

export function kindOf(game: OfKind): Kind {
  return KINDS[kindIdOf(game)]
}
