import * as v from 'valibot'
import type { Work } from 'gemfall-core/internal/base'
import {
  type Format,
  GameChangeSchema,
  GameSchema,
  packingWithRival,
} from 'gemfall-core/internal/formats'
import { type Game, changeBetween, checkingReplay, withChanges } from 'gemfall-core/internal/game'
import { fieldAt, parseOrNull } from '../files/json.ts'
import { JSON_FILES, type RecordKind, readFields, writeFields } from '../records/record-kind.ts'
import { type OwnedGame, asOwned, continues, otherIds } from './game-ids.ts'
import { isNewerMode } from './schemas.ts'

// Each version only added to the last: 2 a rival and moves to redo; 3 moves as text, and `changes`;
// 4 an owner, an order and Gentle.
const FORMAT: Format = { migrations: [2, 3, 4].map(() => (fields) => fields) }

const SaveSchema = v.object({
  game: GameSchema,
  changes: v.optional(v.array(GameChangeSchema), []),
})

/** A rival that does not play through is no reason to lose the player's own game. */
function* withSoundRival(game: Game): Work<Game> {
  const { activity } = game
  const rival = activity && 'rival' in activity ? activity.rival : undefined
  if (!activity || !rival || (yield* checkingReplay(rival.replay)).ok) return game
  return {
    ...game,
    activity: parseOrNull(GameSchema.entries.activity, { kind: activity.kind }) ?? undefined,
  }
}

/** Whether nothing is lost if `earlier` gives way to `later`. */
export function supersedes(later: OwnedGame, earlier: OwnedGame): boolean {
  // After a duel's first take-back, a copy from before would be a second try, and a rated one.
  const [tookBack, hadTakenBack] = [later, earlier].map(({ assists }) => assists.includes('undo'))
  if (later.versus && tookBack !== hadTakenBack) return tookBack === true
  const lead = later.replay.moves.length - earlier.replay.moves.length
  const ahead = later.replay.end - earlier.replay.end || later.order - earlier.order
  const undid = (game: Game): boolean => (game.undone?.length ?? 0) >= Math.abs(lead)
  if (lead < 0) return ahead >= 0 && undid(later) && continues(earlier, later)
  return (lead > 0 ? ahead > 0 || !undid(earlier) : ahead >= 0) && continues(later, earlier)
}

/** Saving adds a line to a game's file, so it costs the same however long the game is. */
export const SAVES: RecordKind<OwnedGame> = {
  ...JSON_FILES,
  name: 'saves',
  isIndexed: false,
  *read(json) {
    const fields = readFields(FORMAT, json)
    if (typeof fields === 'string') return fields
    if (isNewerMode(fieldAt(fields, 'game', 'replay', 'deal', 'mode'))) return 'newer'
    const parsed = parseOrNull(SaveSchema, fields)
    const latest = parsed && withChanges(parsed.game, parsed.changes)
    if (!latest) return 'damaged'
    const checked = yield* checkingReplay(latest.replay)
    if (checked.ok) return asOwned(yield* withSoundRival(latest))
    return checked.error.cause === 'newer-version' ? 'newer' : 'damaged'
  },
  *write(game) {
    return writeFields(FORMAT, { game: yield* packingWithRival(game), changes: [] })
  },
  summarise: (game) => game,
  merge: (a, b) => (supersedes(a, b) ? a : supersedes(b, a) ? b : null),
  otherIds: (game) => otherIds(game, ''),
  addition: changeBetween,
}
