import type { Work } from '../base/work.ts'
import { activityOf, rivalOf } from '../game/activity.ts'
import type { Activity, SharedGame } from '../game/game.ts'
import type { Replay } from '../game/replay.ts'
import { readingMoves, writingMoves } from './move-text.ts'

/** A game with its moves as text, to be stored or sent. `GameSchema` reads it as it does a game. */
export type Packed<G> = Omit<G, 'replay'> & {
  readonly replay: Omit<Replay, 'moves'> & { readonly moves: string }
}

/** The same for its rival's moves too. */
export type PackedWithRival<G> = Omit<Packed<G>, 'activity'> & {
  readonly activity?:
    | Activity
    | { readonly kind: Activity['kind']; readonly rival: Packed<SharedGame> }
}

export function* packing<G extends SharedGame>(game: G): Work<Packed<G>> {
  return { ...game, replay: { ...game.replay, moves: yield* writingMoves(game.replay.moves) } }
}

export function* packingWithRival<G extends SharedGame>(game: G): Work<PackedWithRival<G>> {
  const [packed, rival] = [yield* packing(game), rivalOf(game)]
  if (!rival) return packed
  return { ...packed, activity: { kind: activityOf(game).kind, rival: yield* packing(rival) } }
}

/** Throws unless `packing` made it. */
export function* unpacking<P extends Packed<SharedGame>>(
  packed: P,
): Work<Omit<P, 'replay'> & { readonly replay: Replay }> {
  const moves = yield* readingMoves(packed.replay.moves)
  if (!moves) throw new RangeError('these are not the moves of a game')
  return { ...packed, replay: { ...packed.replay, moves } }
}
