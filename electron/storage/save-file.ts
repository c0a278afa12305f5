import * as v from 'valibot'
import { type Result, type Work, atOnce } from 'gemfall-core/internal/base'
import {
  type Fields,
  GameChangeSchema,
  GameSchema,
  packingWithRival,
} from 'gemfall-core/internal/formats'
import {
  type Game,
  type Outcome,
  type Problem,
  changeBetween,
  checkReplay,
  checkingReplay,
  withChanges,
} from 'gemfall-core/internal/game'
import type { SavedGame } from '../shared/contract.ts'
import { FORMATS, isNewerMode } from './formats.ts'
import type { FileKind, Reading } from './guarded-file.ts'
import { fieldAt, parseOrNull } from './json.ts'
import { continues } from './same-game.ts'

export const SAVES_FOLDER = 'saves'

const SaveSchema = v.object({
  game: GameSchema,
  changes: v.optional(v.array(GameChangeSchema), []),
})

const checks = new WeakMap<Game, Result<Outcome, Problem>>()

/** `null` if the game breaks the rules. */
export function withScore(game: Game): SavedGame | null {
  const checked = checks.get(game) ?? checkReplay(game.replay)
  checks.set(game, checked)
  return checked.ok ? { game, score: checked.value.score } : null
}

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

export function* readingSave(fields: Fields): Work<Reading<Game>> {
  if (isNewerMode(fieldAt(fields, 'game', 'replay', 'deal', 'mode')))
    return { state: 'newer', value: null }
  const parsed = parseOrNull(SaveSchema, fields)
  const latest = parsed && withChanges(parsed.game, parsed.changes)
  if (!latest) return { state: 'damaged', value: null }
  const game = yield* withSoundRival(latest)
  const checked = yield* checkingReplay(game.replay)
  checks.set(game, checked)
  if (checked.ok) return { state: 'good', value: game }
  return { state: checked.error.cause === 'newer-version' ? 'newer' : 'damaged', value: null }
}

export const SAVE: FileKind<Game> = {
  format: FORMATS.save,
  read: (fields) => atOnce(readingSave(fields)),
  write: (game) => ({ game: atOnce(packingWithRival(game)), changes: [] }),
  addition: changeBetween,
}

/** Whether nothing is lost if `earlier` gives way to `later`. */
export function supersedes(later: Game, earlier: Game): boolean {
  if (!continues(later, earlier)) return false
  const isFurther = later.replay.moves.length > earlier.replay.moves.length
  return isFurther || later.playedAt >= earlier.playedAt
}
