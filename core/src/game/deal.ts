import { MAX_SEED } from '../base/rng.ts'
import { type Board, COLOURS, type Colour } from '../board/board.ts'
import { boardFromRows, boardToRows } from '../board/rows.ts'
import { type Goal, MAX_GOALS } from '../rules/goals.ts'
import type { Level } from '../rules/level.ts'
import { type BySide, IN_SIGHT } from '../rules/sides.ts'
import type { Mode, Step } from '../rules/mode.ts'
import { MODES, type ModeId, findMode, isModeId } from '../rules/modes/registry.ts'
import { AMOUNTS, type Amount, type Options, SWITCHES, inRange } from '../rules/options.ts'
import { type Problem, describeProblem } from './problem.ts'

/** The most columns or rows that a start position may have. */
export const MAX_BOARD_SIDE = 50
/** A start position sets its own move limit, whatever its mode offers. */
export const POSITION_MOVES = { min: 1, max: 999 }
export const MAX_HEAD_START = 99_990
const CARRIED_COUNT = { min: 0, max: 2 ** 50 }
const ROW = /^(?:[1-7][+!]?|[*.])+$/

export interface Carried {
  readonly moves: number
  readonly score: number
  readonly board: readonly string[]
  /** Gives the gems to come. */
  readonly seed: number
}

/** All that decides how a game starts, and what ends it. */
export interface Deal {
  readonly mode: ModeId
  /** The version of the mode's rules. */
  readonly rules: number
  readonly options: Options
  readonly seed: number
  /** A start position, as `boardToRows` writes it. The seed then gives only the gems that fall in. */
  readonly board?: readonly string[]
  /** In place of `board`. It has goals and a move limit, and the seed deals its first gems too. */
  readonly level?: Level
  /** With `board`: no new gems fall, so nothing is luck. There is then no shuffle and no finale. */
  readonly refill?: false
  /** Meeting them all wins the game, and ends it. */
  readonly goals?: readonly Goal[]
  /** In a game without end: where its earlier stretches left off. The replay goes on from there. */
  readonly carried?: Carried
  /** In a duel: the points that each side starts with. No code holds it. */
  readonly headStart?: BySide<number>
  /** In a duel, with `board`: each column's gems to come as digits, the next one first. */
  readonly sight?: readonly string[]
}

export function newDeal(mode: ModeId, seed: number, options: Partial<Options> = {}): Deal {
  if (!isModeId(mode)) throw new RangeError(`there is no mode ${String(mode)}`)
  const { version, defaults } = MODES[mode]
  const { moves, ...others } = options
  const limit = moves !== undefined && { seconds: others.seconds ?? null, moves }
  return { mode, rules: version, options: { ...defaults, ...others, ...limit }, seed }
}

export function boardDeal(board: Board): Deal {
  const colours = new Set(board.tiles.flatMap((tile) => tile?.colour ?? [])).size
  const options = { cols: board.cols, rows: board.rows, colours, clearable: false }
  return { ...newDeal('collapse', 0, options), board: boardToRows(board) }
}

/** Its seed and options say all of it, so it has a code and a high-score table. */
export function isSeeded({ board, goals }: Pick<Deal, 'board' | 'goals'>): boolean {
  return !board && !goals
}

const badField = (field: string): Problem => ({ cause: 'bad-field', field })

function checkPosition(
  mode: Mode,
  { options, refill }: Deal,
  rows: readonly string[],
): Problem | null {
  if (!inRange(options.colours, { min: 0, max: COLOURS.length })) return badField('options.colours')
  if (!inRange(options.moves ?? 1, POSITION_MOVES)) return badField('options.moves')
  const side = { min: 1, max: MAX_BOARD_SIDE }
  const isRow = (row: string): boolean =>
    row.length <= 2 * options.cols &&
    ROW.test(row) &&
    row.replaceAll(/[+!]/g, '').length === options.cols
  const shaped =
    inRange(options.cols, side) && inRange(options.rows, side) && rows.length === options.rows
  return shaped &&
    rows.every(isRow) &&
    mode.accepts({ options, seed: 0, board: boardFromRows(rows), refill })
    ? null
    : badField('board')
}

function checkLevel(
  mode: Mode,
  { options, seed, board, goals }: Deal,
  level: Level,
): Problem | null {
  if (!inRange(options.moves ?? NaN, POSITION_MOVES)) return badField('options.moves')
  if (!goals) return badField('goals')
  if ((level.extraMoves ?? 0) >= (options.moves ?? 0)) return badField('level.extraMoves')
  return !board && mode.accepts({ options, seed, level, goals }) ? null : badField('level')
}

function canCarry(mode: Mode, deal: Deal, { moves, score, board, seed }: Carried): boolean {
  return (
    mode.seedFrom !== undefined &&
    [moves, score].every((count) => inRange(count, CARRIED_COUNT)) &&
    inRange(seed, { min: 0, max: MAX_SEED }) &&
    !checkPosition(mode, deal, board)
  )
}

function checkAmounts(mode: Mode, options: Options, amounts: readonly Amount[]): Problem | null {
  for (const option of amounts) {
    const value = options[option]
    const range = mode.limits[option]
    if (option === 'seconds' ? value === null : option === 'moves' && value === undefined) continue
    if (!range) return badField(`options.${option}`)
    if (!inRange(value ?? NaN, range)) return { cause: 'out-of-range', option, ...range }
  }
  return null
}

function checkSides(
  { hasSides }: Mode,
  { options, board, headStart, sight }: Deal,
): Problem | null {
  const isPoints = (points: number): boolean => inRange(points, { min: 0, max: MAX_HEAD_START })
  if (headStart && !(hasSides && headStart.length === 2 && headStart.every(isPoints)))
    return badField('headStart')
  const isColumn = (gems: string): boolean => gems.length <= IN_SIGHT && /^[1-7]*$/.test(gems)
  if (sight && !(hasSides && board && sight.length === options.cols && sight.every(isColumn)))
    return badField('sight')
  return hasSides && options.moves === undefined ? badField('options.moves') : null
}

function areGoals(goals: readonly Goal[]): boolean {
  const counts = { min: 1, max: Number.MAX_SAFE_INTEGER }
  return (
    inRange(goals.length, { min: 1, max: MAX_GOALS }) &&
    goals.every(({ kind, count }) => (kind === 'clear' ? count === 1 : inRange(count, counts)))
  )
}

/** What is wrong with a deal that came from outside, or `null` if it can be played. */
export function checkDeal(deal: Deal): Problem | null {
  const { mode: id, rules, options, seed, board, level, goals } = deal
  if (!isModeId(id)) return badField('mode')
  const mode = findMode(id, rules)
  if (!mode) return rules > MODES[id].version ? { cause: 'newer-version' } : badField('rules')
  if (!inRange(seed, { min: 0, max: MAX_SEED })) return badField('seed')
  if (!options) return badField('options')
  const stray = SWITCHES.find((name) => typeof options[name] !== typeof mode.defaults[name])
  if (stray) return badField(`options.${stray}`)
  if (options.moves !== undefined && options.seconds !== null) return badField('options.moves')
  if (goals && !areGoals(goals)) return badField('goals')
  if (deal.refill === false && !board) return badField('refill')
  if (deal.carried && !canCarry(mode, deal, deal.carried)) return badField('carried')
  const unsided = checkSides(mode, deal)
  if (unsided) return unsided
  if (level) return checkLevel(mode, deal, level)
  if (goals?.some(({ kind }) => kind === 'remove')) return badField('goals')
  if (board) return checkAmounts(mode, options, ['seconds']) ?? checkPosition(mode, deal, board)
  return checkAmounts(mode, options, AMOUNTS)
}

/** For a deal that a program made up: one that cannot be played is its mistake. */
export function requireDeal(deal: Deal): void {
  const problem = deal ? checkDeal(deal) : badField('deal')
  if (problem) throw new RangeError(describeProblem(problem))
}

/** No new gems fall, and only its goal counts. */
export function isPuzzle({ refill }: Pick<Deal, 'refill'>): boolean {
  return refill === false
}

/** The deal that a game began with, which is the one to play again. */
export function firstDeal({ carried: _carried, ...deal }: Deal): Deal {
  return deal
}

export function modeOf(deal: Deal): Mode {
  const mode = findMode(deal.mode, deal.rules)
  if (!mode) throw new RangeError(`${deal.mode} has no rules of version ${deal.rules}`)
  return mode
}

/** A deal's gems to come, as colours. */
export function colourSight(sight: readonly string[]): Colour[][] {
  return sight.map((gems) => Array.from(gems).flatMap((digit) => COLOURS[Number(digit) - 1] ?? []))
}

export function startDeal(deal: Deal): Step {
  const { options, level, refill, goals, carried, headStart, sight } = deal
  const { seed, board } = carried ?? deal
  return modeOf(deal).start({
    options,
    seed,
    board: board && boardFromRows(board),
    level,
    refill,
    goals,
    score: carried?.score,
    headStart,
    sight: sight && colourSight(sight),
  })
}

/** Games with the same key share a high-score table. Stored data holds it: never change it. */
export function tableKey({
  mode,
  options,
  rules = MODES[mode].version,
}: Pick<Deal, 'mode' | 'options'> & { readonly rules?: number }): string {
  const { cols, rows, colours, seconds, moves } = options
  return [
    mode,
    `${cols}x${rows}x${colours}`,
    seconds ?? (moves === undefined ? 'untimed' : `${moves}moves`),
    ...SWITCHES.filter((name) => options[name]),
    ...(rules > 1 ? [`rules${rules}`] : []),
  ].join('-')
}

/** The same for any two deals that start on the same board, whatever their clock or other rules. */
export function sameBoardKey(deal: Deal): string {
  const { options } = deal
  const { cols, rows, colours, clearable } = options
  const mode = modeOf(deal)
  if (deal.board) return `${mode.ruleset}-${deal.board.join('/')}`
  const seed = mode.dealtSeed?.({ options, seed: deal.seed }) ?? deal.seed
  const dealt = `${cols}x${rows}x${colours}-${seed}${clearable ? '-clearable' : ''}`
  const layout = deal.level ? `-${deal.level.rows.join('/')}` : ''
  return `${mode.ruleset}-${dealt}${layout}`
}

export function sameDeal(a: Deal, b: Deal): boolean {
  const rest = ({ board, level, goals, carried, headStart = [0, 0], sight }: Deal): string =>
    JSON.stringify([board, !board && level?.rows, goals ?? [], carried?.board, headStart, sight])
  return tableKey(a) === tableKey(b) && a.seed === b.seed && rest(a) === rest(b)
}
