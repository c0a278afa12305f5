import * as v from 'valibot'
import { type Result, fail, ok } from '../base/result.ts'
import { type Work, atOnce } from '../base/work.ts'
import { activityOf, impliedActivity } from '../game/activity.ts'
import { requireDeal } from '../game/deal.ts'
import type { SharedGame } from '../game/game.ts'
import type { Problem } from '../game/problem.ts'
import {
  MAX_MOVES,
  MAX_REPLAY_BYTES,
  MAX_REPLAY_MEGABYTES,
  type Outcome,
  checkingReplay,
} from '../game/replay.ts'
import { isModeId } from '../rules/modes/registry.ts'
import { type Move, type TimedMove } from '../rules/move.ts'
import { withTrueNumber } from './journey-number.ts'
import { MOVES_A_STEP, joiningMoves, moveParser, spellMove } from './move-text.ts'
import {
  AssistsSchema,
  DateSchema,
  DealSchema,
  GameIdSchema,
  HintedSchema,
  NameSchema,
  OrderSchema,
  TimestampSchema,
  VersusSchema,
  WholeSchema,
} from './schemas.ts'
import { type Format, latestVersion, migrate } from './versions.ts'

const REPLAY_FORMAT = 'gemfall-replay'
const FORMAT: Format = {
  migrations: [
    // Version 2 added move limits, goals, levels and start positions for match modes.
    (fields) => fields,
    // It kept Show me apart from the other assists. Version 3 added owners, orders, Gentle, `carried` and duels.
    ({ used, ...fields }) => (v.is(AssistsSchema, used) ? { ...fields, assists: used } : fields),
  ],
}
/** More commas or brackets than any replay has outside its moves. */
const MAX_OTHER_VALUES = 1000

const HeaderSchema = v.object({ format: v.literal(REPLAY_FORMAT) })
/** From version 2 on, a mode that is not known here is taken for a newer one. */
const NewerModeSchema = v.object({
  formatVersion: v.pipe(v.number(), v.minValue(2)),
  mode: v.pipe(
    v.string(),
    v.regex(/^[a-z][a-z\d-]*$/),
    v.check((mode) => !isModeId(mode)),
  ),
})

const FileSchema = v.object({
  ...DealSchema.entries,
  id: v.optional(GameIdSchema),
  name: v.optional(NameSchema, ''),
  owner: v.fallback(v.optional(GameIdSchema), undefined),
  order: v.fallback(v.optional(OrderSchema), undefined),
  playedAt: v.optional(TimestampSchema),
  begunAt: v.optional(TimestampSchema),
  assists: v.optional(AssistsSchema, []),
  hinted: v.fallback(
    v.optional(
      v.pipe(
        v.string(),
        v.transform((list) => list.split(' ').map(Number)),
        HintedSchema,
      ),
    ),
    undefined,
  ),
  activity: v.fallback(v.optional(v.picklist(['arcade', 'chosen', 'daily', 'race'])), undefined),
  versus: v.optional(VersusSchema),
  daily: v.nullish(DateSchema, null),
  score: WholeSchema,
  end: WholeSchema,
  moves: v.custom<readonly unknown[]>(Array.isArray),
})

/** A game whose score follows from its moves. */
export interface VerifiedGame {
  readonly game: SharedGame
  readonly outcome: Outcome
}

/** The JSON value of a replay file. `score` is written so that a reader can notice an edit. */
export function replayToJson(game: SharedGame, score: number): Record<string, unknown> {
  const { id, name, owner, order, playedAt, begunAt, assists, hinted, daily, versus, replay } = game
  const { mode, rules, options, seed, board, level, refill, goals, carried, headStart, sight } =
    replay.deal
  const { kind } = activityOf(game)
  return {
    format: REPLAY_FORMAT,
    formatVersion: latestVersion(FORMAT),
    mode,
    rules,
    options,
    seed,
    board,
    level,
    refill,
    goals,
    carried,
    headStart,
    sight,
    id,
    name,
    owner,
    versus,
    order,
    playedAt,
    begunAt,
    assists,
    // As text, since a reader counts the commas of a file to bound its moves.
    hinted: hinted?.join(' ') || undefined,
    daily,
    activity: kind === impliedActivity(game) || kind === 'trial' ? undefined : kind,
    score,
    end: replay.end,
    moves: replay.moves.map(spellMove),
  }
}

export function writeReplay(game: SharedGame, score: number): string {
  return atOnce(writingReplay(game, score))
}

export function* writingReplay(game: SharedGame, score: number): Work<string> {
  requireDeal(game.replay.deal)
  if (!v.is(WholeSchema, score)) throw new RangeError(`${String(score)} is not a score`)
  const unplayed = { ...game, replay: { ...game.replay, moves: [] } }
  const head = JSON.stringify(replayToJson(unplayed, score), null, 2)
  const lines = yield* joiningMoves(game.replay.moves, '",\n    "')
  if (lines === '') return `${head}\n`
  return `${head.slice(0, head.lastIndexOf(']'))}\n    "${lines}"\n  ]\n}\n`
}

function readMove(entry: unknown, parse: (name: string) => Move | null): TimedMove | null {
  const [, at, name] = (typeof entry === 'string' && /^(\d{1,15}) (.{2,40})$/.exec(entry)) || []
  const move = parse(name ?? '')
  return move && { at: Number(at), move }
}

export function* readingReplayJson(json: unknown): Work<Result<VerifiedGame, Problem>> {
  if (!v.is(HeaderSchema, json)) return fail({ cause: 'not-a-replay' })
  const fields = migrate(FORMAT, json)
  if (!fields.ok && fields.error === 'no-version')
    return fail({ cause: 'bad-field', field: 'formatVersion' })
  if (!fields.ok || v.is(NewerModeSchema, json)) return fail({ cause: 'newer-version' })
  const parsed = v.safeParse(FileSchema, fields.value, { abortEarly: true })
  if (!parsed.success)
    return fail({ cause: 'bad-field', field: v.getDotPath(parsed.issues[0]) ?? '' })

  const file = parsed.output
  if (file.moves.length > MAX_MOVES) return fail({ cause: 'too-many-moves', limit: MAX_MOVES })
  const moves: TimedMove[] = []
  const parse = moveParser()
  for (const entry of file.moves) {
    const move = readMove(entry, parse)
    if (!move) return fail({ cause: 'unreadable-move', number: moves.length + 1 })
    if (moves.push(move) % MOVES_A_STEP === 0) yield 0
  }
  const {
    mode,
    rules,
    options,
    seed,
    board,
    level,
    refill,
    goals,
    carried,
    headStart,
    sight,
    end,
  } = file
  const deal = {
    mode,
    rules,
    options,
    seed,
    ...(board && { board }),
    ...(level && { level }),
    ...(refill === false && { refill }),
    ...(goals && { goals }),
    ...(carried && { carried }),
    ...(headStart && { headStart }),
    ...(sight && { sight }),
  }
  const replay = { deal: withTrueNumber(deal), moves, end }
  const checked = yield* checkingReplay(replay)
  if (!checked.ok) return checked
  const outcome = checked.value
  if (outcome.score !== file.score) {
    return fail({ cause: 'wrong-score', claimed: file.score, actual: outcome.score })
  }
  const { id, name, owner, order, playedAt, begunAt, assists, hinted, daily, activity } = file
  const game: SharedGame = {
    id,
    name,
    playedAt,
    assists,
    daily,
    replay,
    ...(owner && { owner }),
    ...(order !== undefined && { order }),
    ...(begunAt && { begunAt }),
    ...(hinted && { hinted }),
    ...(file.versus && outcome.scores && { versus: file.versus }),
    ...(activity && { activity: { kind: activity } }),
  }
  return ok({ game, outcome })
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

function isClosed(text: string): boolean {
  return occursMoreThan(text, '}', text.split('{').length - 2)
}

function whyNotJson(text: string): Problem {
  const start = text.search(/"moves"\s*:\s*\[/)
  const moves = start < 0 ? '' : text.slice(start)
  // A whole file ends with its list of moves and then its closing brace.
  const isWhole = moves
    ? /\][\s,]*\}/.test(moves)
    : /\][\s,]*\}/.test(text.slice(-200)) && isClosed(text)
  if (isWhole) return { cause: 'broken-json' }
  return { cause: 'cut-short', moves: moves.match(/"\d{1,15} [^"]{2,40}"/g)?.length ?? 0 }
}

/** Reads the text of a replay file and plays it through. */
export function readReplay(source: string): Result<VerifiedGame, Problem> {
  return atOnce(readingReplay(source))
}

export function* readingReplay(source: string): Work<Result<VerifiedGame, Problem>> {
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
  yield 0
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    return fail(whyNotJson(text))
  }
  yield 0
  return yield* readingReplayJson(json)
}
