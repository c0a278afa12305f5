import { readingReplayJson, writingReplay } from 'gemfall-core/internal/formats'
import type { Outcome } from 'gemfall-core/internal/game'
import { type Summary, summarise } from 'gemfall-core/internal/progress'
import type { RecordKind } from '../records/record-kind.ts'
import { type OwnedGame, asOwned, continues, otherIds, stemOf } from './game-ids.ts'

export type FinishedGame = OwnedGame & { readonly outcome: Outcome }

const EXTENSION = '.gemfall'

/** A plain replay file for each, written once. All else about scores follows from these. */
export const GAMES: RecordKind<FinishedGame, Summary> = {
  name: 'games',
  extension: EXTENSION,
  isFile: (name) => name.endsWith(EXTENSION) && !name.startsWith('.'),
  plainName: (id) => `${id}${EXTENSION}`,
  hasCopies: false,
  arrivalMs: 24 * 3_600_000,
  isIndexed: true,
  *read(json, fileName) {
    const read = yield* readingReplayJson(json)
    if (!read.ok) return read.error.cause === 'newer-version' ? 'newer' : 'damaged'
    const { game, outcome } = read.value
    const { id, playedAt } = game
    // A program that syncs folders keeps the loser of a clash under its name with something added.
    if (!id || !playedAt || fileName?.startsWith(id) === false) return 'stray'
    return { ...asOwned({ ...game, id, playedAt }), outcome }
  },
  write: (game) => writingReplay(game, game.outcome.score),
  summarise: (game) => summarise(game, game.outcome),
  merge(a, b) {
    const isAsLong = a.replay.moves.length === b.replay.moves.length
    return isAsLong && a.outcome.score === b.outcome.score && continues(a, b) ? a : null
  },
  otherIds: (game) => otherIds(game, game.outcome.score),
  isSame: (a, b) =>
    stemOf(a) === stemOf(b) &&
    a.playedAt === b.playedAt &&
    a.score === b.score &&
    a.moves === b.moves,
}
