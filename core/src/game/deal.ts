import { MAX_SEED } from '../base/rng.ts'
import { type Board, COLOURS } from '../board/board.ts'
import { compact } from '../board/gravity.ts'
import { boardFromRows, boardToRows } from '../board/rows.ts'
import type { Mode, Step } from '../rules/mode.ts'
import { MODES, type ModeId, findMode } from '../rules/modes/registry.ts'
import { AMOUNTS, type Options, SWITCHES, inRange } from '../rules/options.ts'
import type { Problem } from './problem.ts'

/** The most columns or rows that a board from a file may have. */
export const MAX_BOARD_SIDE = 50

/** All that decides how a game starts. */
export interface Deal {
  readonly mode: ModeId
  /** The version of the mode's rules. */
  readonly rules: number
  readonly options: Options
  readonly seed: number
  /** A Collapse board from a file, as rows of digits and dots, top first, in place of the seed's. */
  readonly board?: readonly string[]
}

export function newDeal(mode: ModeId, seed: number, options: Partial<Options> = {}): Deal {
  const { version, defaults } = MODES[mode]
  return { mode, rules: version, options: { ...defaults, ...options }, seed }
}

export function boardDeal(board: Board): Deal {
  const colours = new Set(board.tiles.flatMap((tile) => tile?.colour ?? [])).size
  const options = { cols: board.cols, rows: board.rows, colours, clearable: false }
  return { ...newDeal('collapse', 0, options), board: boardToRows(board) }
}

function fitsBoard(mode: Mode, options: Options, rows: readonly string[]): boolean {
  const side = { min: 1, max: MAX_BOARD_SIDE }
  if (mode.input !== 'pick' || !inRange(options.cols, side) || !inRange(options.rows, side))
    return false
  if (rows.length !== options.rows) return false
  if (!rows.every((row) => row.length === options.cols && /^[1-7.]+$/.test(row))) return false
  return boardToRows(compact(boardFromRows(rows))).join() === rows.join()
}

/** What is wrong with a deal that came from outside, or `null` if it can be played. */
export function checkDeal({ mode: id, rules, options, seed, board }: Deal): Problem | null {
  const mode = findMode(id, rules)
  const badField = (field: string): Problem => ({ cause: 'bad-field', field })
  if (!mode) return rules > MODES[id].version ? { cause: 'newer-version' } : badField('rules')
  if (!inRange(seed, { min: 0, max: MAX_SEED })) return badField('seed')
  const stray = SWITCHES.find((name) => typeof options[name] !== typeof mode.defaults[name])
  if (stray) return badField(`options.${stray}`)
  if (options.seconds !== null && !mode.limits.seconds) return badField('options.seconds')
  if (board) {
    if (!inRange(options.colours, { min: 0, max: COLOURS.length }))
      return badField('options.colours')
    return fitsBoard(mode, options, board) ? null : badField('board')
  }
  for (const option of AMOUNTS) {
    const value = options[option]
    const range = mode.limits[option]
    if (value !== null && range && !inRange(value, range)) {
      return { cause: 'out-of-range', option, ...range }
    }
  }
  return null
}

export function modeOf(deal: Deal): Mode {
  const mode = findMode(deal.mode, deal.rules)
  if (!mode) throw new RangeError(`${deal.mode} has no rules of version ${deal.rules}`)
  return mode
}

export function startDeal(deal: Deal): Step {
  return modeOf(deal).start(deal.options, deal.seed, deal.board && boardFromRows(deal.board))
}

/** Games with the same key share a high-score table. Stored data holds it: never change it. */
export function tableKey({ mode, options }: Pick<Deal, 'mode' | 'options'>): string {
  const { cols, rows, colours, seconds } = options
  const switches = SWITCHES.filter((name) => options[name])
  return [mode, `${cols}x${rows}x${colours}`, seconds ?? 'untimed', ...switches].join('-')
}
