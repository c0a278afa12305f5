import type { Work } from 'gemfall-core/internal/base'
import { writingMoves } from 'gemfall-core/internal/formats'
import { type Game, type Owned, sameDeal, startsWithMoves } from 'gemfall-core/internal/game'
import { digest } from '../files/json.ts'
import { orderAt, playerIdFor } from './schemas.ts'

// A saved game can go to another machine and be played on at both, so one id may name several
// games. All but the first are stored under the id with a mark that follows from their moves.

const MARK = /-alt-[0-9a-f]{10}$/
/** With its mark, an id has at most 64 characters. */
const MAX_BASE_LENGTH = 49

export type OwnedGame = Game & Owned

/** One that names no owner or order is from before there were any. */
export function asOwned(game: Game): OwnedGame {
  const { name, playedAt, owner = playerIdFor(name), order = orderAt(playedAt) } = game
  return { ...game, owner, order }
}

function baseId(id: string): string {
  return id.replace(MARK, '')
}

export function stemOf({ id }: Pick<Game, 'id'>): string {
  return baseId(id).slice(0, MAX_BASE_LENGTH)
}

/** `score` tells apart two endings of the same moves. */
export function* otherIds(game: Game, score: number | ''): Work<[string, string]> {
  const { deal, moves } = game.replay
  const mark = digest(`${deal.seed} ${score} ${yield* writingMoves(moves)}`).slice(0, 10)
  return [`${stemOf(game)}-alt-${mark}`, baseId(game.id)]
}

/** Whether `later` is `earlier`, as it was or played on. */
export function continues({ replay: later }: Game, { replay: earlier }: Game): boolean {
  return sameDeal(later.deal, earlier.deal) && startsWithMoves(later.moves, earlier.moves)
}
