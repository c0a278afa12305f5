import * as v from 'valibot'
import { type Result, fail, ok } from '../base/result.ts'
import type { SharedGame } from '../game/game.ts'
import type { Problem } from '../game/problem.ts'
import {
  MAX_MOVES,
  MAX_REPLAY_BYTES,
  MAX_REPLAY_MEGABYTES,
  type Outcome,
  checkReplay,
} from '../game/replay.ts'
import { type TimedMove, moveName, parseMove } from '../rules/move.ts'
import {
  AssistsSchema,
  DateSchema,
  DealSchema,
  GameIdSchema,
  NameSchema,
  TimestampSchema,
  WholeSchema,
} from './schemas.ts'

const REPLAY_FORMAT = 'gemfall-replay'
const FORMAT_VERSION = 1
/** More commas or brackets than any replay has outside its moves. */
const MAX_OTHER_VALUES = 1000

const HeaderSchema = v.object({ format: v.literal(REPLAY_FORMAT) })
const NewerSchema = v.object({ formatVersion: v.pipe(WholeSchema, v.gtValue(FORMAT_VERSION)) })

const FileSchema = v.object({
  ...DealSchema.entries,
  formatVersion: v.literal(FORMAT_VERSION),
  id: v.optional(GameIdSchema),
  name: v.optional(NameSchema, ''),
  playedAt: v.optional(TimestampSchema),
  assists: v.optional(AssistsSchema, []),
  daily: v.nullish(DateSchema, null),
  score: WholeSchema,
  end: WholeSchema,
  moves: v.array(v.unknown()),
})

/** A game whose score follows from its moves. */
export interface VerifiedGame {
  readonly game: SharedGame
  readonly outcome: Outcome
}

/** The JSON value of a replay file. `score` is written so that a reader can notice an edit. */
export function replayToJson(game: SharedGame, score: number): Record<string, unknown> {
  const { id, name, playedAt, assists, daily, replay } = game
  const { mode, rules, options, seed, board } = replay.deal
  return {
    format: REPLAY_FORMAT,
    formatVersion: FORMAT_VERSION,
    mode,
    rules,
    options,
    seed,
    board,
    id,
    name,
    playedAt,
    assists,
    daily,
    score,
    end: replay.end,
    moves: replay.moves.map(({ at, move }) => `${at} ${moveName(move)}`),
  }
}

export function writeReplay(game: SharedGame, score: number): string {
  return `${JSON.stringify(replayToJson(game, score), null, 2)}\n`
}

function readMove(entry: unknown): TimedMove | null {
  const [, at, name] = (typeof entry === 'string' && /^(\d{1,15}) (.{2,40})$/.exec(entry)) || []
  const move = parseMove(name ?? '')
  return move && { at: Number(at), move }
}

export function replayFromJson(json: unknown): Result<VerifiedGame, Problem> {
  if (!v.is(HeaderSchema, json)) return fail({ cause: 'not-a-replay' })
  if (v.is(NewerSchema, json)) return fail({ cause: 'newer-version' })
  const parsed = v.safeParse(FileSchema, json, { abortEarly: true })
  if (!parsed.success)
    return fail({ cause: 'bad-field', field: v.getDotPath(parsed.issues[0]) ?? '' })

  const file = parsed.output
  if (file.moves.length > MAX_MOVES) return fail({ cause: 'too-many-moves', limit: MAX_MOVES })
  const moves: TimedMove[] = []
  for (const entry of file.moves) {
    const move = readMove(entry)
    if (!move) return fail({ cause: 'unreadable-move', number: moves.length + 1 })
    moves.push(move)
  }
  const { mode, rules, options, seed, board, id, name, playedAt, assists, daily, end } = file
  const replay = { deal: { mode, rules, options, seed, ...(board && { board }) }, moves, end }
  const checked = checkReplay(replay)
  if (!checked.ok) return checked
  const outcome = checked.value
  if (outcome.score !== file.score) {
    return fail({ cause: 'wrong-score', claimed: file.score, actual: outcome.score })
  }
  return ok({ game: { id, name, playedAt, assists, daily, replay }, outcome })
}

/** It names the format, so it was meant as a replay however damaged it is. */
export function claimsToBeReplay(text: string): boolean {
  return text.includes(`"${REPLAY_FORMAT}"`)
}

function occursMoreThan(text: string, mark: string, limit: number): boolean {
  let count = 0
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
    if (++count > limit) return true
  }
  return false
}

function whyNotJson(text: string): Problem {
  const start = text.search(/"moves"\s*:/)
  const moves = start < 0 ? '' : text.slice(start)
  // A whole file ends with its list of moves and then its closing brace.
  if (/\][\s,]*\}/.test(moves || text.slice(-200))) return { cause: 'broken-json' }
  return { cause: 'cut-short', moves: moves.match(/"\d{1,15} [^"]{2,40}"/g)?.length ?? 0 }
}

/** Reads the text of a replay file and plays it through. */
export function readReplay(source: string): Result<VerifiedGame, Problem> {
  if (source.length > MAX_REPLAY_BYTES) {
    return fail({ cause: 'too-large', megabytes: MAX_REPLAY_MEGABYTES })
  }
  const text = source.trim()
  if (text === '') return fail({ cause: 'empty' })
  if (!text.startsWith('{')) {
    const prefixed = !text.startsWith('[') && claimsToBeReplay(text.slice(0, 1000))
    return fail({ cause: prefixed ? 'broken-json' : 'not-a-replay' })
  }
  // Counted before parsing, which would allocate every value.
  if (occursMoreThan(text, ',', MAX_MOVES + MAX_OTHER_VALUES)) {
    return fail({ cause: 'too-many-moves', limit: MAX_MOVES })
  }
  if (['[', '{'].some((mark) => occursMoreThan(text, mark, MAX_OTHER_VALUES))) {
    return fail({ cause: 'not-a-replay' })
  }
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    return fail(whyNotJson(text))
  }
  return replayFromJson(json)
}
