import type { Result } from 'gemfall-core/internal/base'
import { GameSchema } from 'gemfall-core/internal/formats'
import { type Game, type Outcome, type Problem, checkReplay } from 'gemfall-core/internal/game'
import type { SavedGame } from '../shared/contract.ts'
import { FORMATS, isNewerMode } from './formats.ts'
import type { FileKind, Reading } from './guarded-file.ts'
import { fieldAt, parseOrNull } from './json.ts'
import { continues, movesOf } from './same-game.ts'

export const SAVES_FOLDER = 'saves'

const checks = new WeakMap<Game, Result<Outcome, Problem>>()

function check(game: Game): Result<Outcome, Problem> {
  const checked = checks.get(game) ?? checkReplay(game.replay)
  checks.set(game, checked)
  return checked
}

/** `null` if the game breaks the rules. */
export function withScore(game: Game): SavedGame | null {
  const checked = check(game)
  return checked.ok ? { game, score: checked.value.score } : null
}

/** A rival that does not play through is no reason to lose the player's own game. */
function withSoundRival(game: Game): Game {
  const { activity } = game
  const rival = activity && 'rival' in activity ? activity.rival : undefined
  if (!activity || !rival || checkReplay(rival.replay).ok) return game
  return {
    ...game,
    activity: parseOrNull(GameSchema.entries.activity, { kind: activity.kind }) ?? undefined,
  }
}

export function readSave(json: unknown): Reading<Game> {
  if (isNewerMode(fieldAt(json, 'replay', 'deal', 'mode'))) return { state: 'newer', value: null }
  const parsed = parseOrNull(GameSchema, json)
  if (!parsed) return { state: 'damaged', value: null }
  const game = withSoundRival(parsed)
  const checked = check(game)
  if (checked.ok) return { state: 'good', value: game }
  return { state: checked.error.cause === 'newer-version' ? 'newer' : 'damaged', value: null }
}

export const SAVE: FileKind<Game> = {
  format: FORMATS.save,
  read: ({ game }) => readSave(game),
  write: (game) => ({ game }),
}

/** Whether nothing is lost if `earlier` gives way to `later`. */
export function supersedes(later: Game, earlier: Game): boolean {
  if (!continues(later, earlier)) return false
  return movesOf(later) !== movesOf(earlier) || later.playedAt >= earlier.playedAt
}
