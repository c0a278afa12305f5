import { type Deal, type Game, type KindId, isPuzzle, kindIdOf } from 'gemfall-core/internal/game'
import { arcade } from './arcade.ts'
import { classic } from './classic.ts'
import { duel } from './duel.ts'
import type { Kind } from './kind.ts'
import { level } from './level.ts'
import { puzzle } from './puzzle.ts'
import { zen } from './zen.ts'

const KINDS: Readonly<Record<KindId | 'puzzle', Kind>> = {
  arcade,
  level,
  puzzle,
  classic,
  zen,
  duel,
}

export function kindOf(deal: Deal): Kind {
  return KINDS[isPuzzle(deal) ? 'puzzle' : kindIdOf(deal)]
}

export function kindOfGame(game: Game): Kind {
  const kind = kindOf(game.replay.deal)
  return kind.between?.(game) ?? kind
}
