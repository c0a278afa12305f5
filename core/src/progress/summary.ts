import type { Analysis } from '../engine/review.ts'
import { gameCode } from '../formats/game-code.ts'
import type { Game } from '../game/game.ts'
import { tableOf } from '../game/kinds.ts'
import { levelKeyOf } from '../game/level-key.ts'
import { type Owned, earlierFirst } from '../game/owned.ts'
import type { Outcome } from '../game/replay.ts'
import type { Level } from '../rules/level.ts'
import type { ModeId } from '../rules/modes/registry.ts'
import type { Options } from '../rules/options.ts'
import type { BySide } from '../rules/sides.ts'

/** A finished game without its moves: enough for tables, history and statistics. */
export interface Summary
  extends
    Omit<Game, 'replay' | 'activity' | 'hinted' | 'undone' | keyof Owned>,
    Owned,
    Outcome,
    Analysis {
  readonly mode: ModeId
  /** The version of the mode's rules. */
  readonly rules: number
  readonly options: Options
  /** The high-score table that it belongs to, or `null` for a level or a board from a file. */
  readonly table: string | null
  /** `key` is its `levelKey`. */
  readonly level?: Pick<Level, 'number' | 'endless' | 'day' | 'name'> & { readonly key?: string }
  readonly code: string | null
  readonly headStart?: BySide<number>
  readonly moves: number
  /** In milliseconds of game time. */
  readonly duration: number
  /** A daily with no name from the first release, which kept one streak for all. */
  readonly everyones?: true
}

export function summarise(game: Game, outcome: Outcome): Summary {
  const {
    id,
    name,
    owner = '',
    order = 0,
    playedAt,
    begunAt,
    assists,
    daily,
    versus,
    replay,
  } = game
  const { deal } = replay
  const { level, headStart } = deal
  return {
    id,
    name,
    owner,
    order,
    playedAt,
    ...(begunAt && { begunAt }),
    ...(daily && !begunAt && name === '' && { everyones: true }),
    assists,
    daily,
    ...(versus && { versus }),
    ...outcome,
    mode: deal.mode,
    rules: deal.rules,
    options: deal.options,
    table: tableOf(deal),
    ...(level && {
      level: {
        ...(level.number && { number: level.number }),
        ...(level.endless && { endless: level.endless }),
        ...(level.day && { day: level.day }),
        name: level.name,
        key: levelKeyOf(deal),
      },
    }),
    code: gameCode(deal),
    ...(headStart && { headStart }),
    moves: replay.moves.length,
    duration: replay.end,
  }
}

export function bestFirst(a: Summary, b: Summary): number {
  return b.score - a.score || earlierFirst(a, b)
}
