import { tableKey } from './deal.ts'
import { gameCode } from './game-code.ts'
import type { Game } from './game.ts'
import type { ModeId } from './modes/registry.ts'
import type { Options } from './options.ts'
import type { Outcome } from './replay.ts'

/** What the engine found out about a game. It takes time to work out, so it is kept once known. */
export interface Analysis {
  /** From 0 to 100. */
  readonly accuracy?: number
  readonly par?: number
}

/** A finished game without its moves: enough for tables, history and statistics. */
export interface Summary extends Omit<Game, 'replay'>, Outcome, Analysis {
  readonly mode: ModeId
  readonly options: Options
  /** The high-score table that it belongs to, or `null` for a board from a file. */
  readonly table: string | null
  readonly code: string | null
  readonly moves: number
  /** In milliseconds of game time. */
  readonly duration: number
}

export function summarise({ replay, ...label }: Game, outcome: Outcome): Summary {
  const { deal } = replay
  return {
    ...label,
    ...outcome,
    mode: deal.mode,
    options: deal.options,
    table: deal.board ? null : tableKey(deal),
    code: gameCode(deal),
    moves: replay.moves.length,
    duration: replay.end,
  }
}
