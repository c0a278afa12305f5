import { COLOURS, type Colour, type Ground, type Special, type Tile } from '../board/board.ts'
import type { StarMarks } from './stars.ts'

export const MAX_LEVEL_SIDE = 16

/** A shaped board with obstacles. A deal carries all of it, so a replay outlives any change to it. */
export interface Level {
  /** Its place in the journey, if it has one. */
  readonly number?: number
  /** Its number, if it is one of the generator's that follow the journey's last. */
  readonly endless?: number
  /** The date, as `YYYY-MM-DD`, if it is that day's level. */
  readonly day?: string
  readonly name: string
  /** Top first, each cell as `readPlan` takes it, with a space between two. */
  readonly rows: readonly string[]
  readonly stars: StarMarks
  /** How many of the deal's moves are Gentle's, and not the level's own. */
  readonly extraMoves?: number
}

/** What a level puts in a cell. With no `tile`, and no hole, the seed deals a gem. */
export interface Plan {
  readonly ground: Ground
  readonly tile?: Omit<Tile, 'id'>
}

const CELL = /^(?:([1-7])([+!]?)|(\*)|(rr?|v|m)|\.?)(c?)(f{0,2})$/
const SPECIAL_MARKS: Readonly<Record<string, Special>> = { '+': 'line', '!': 'bomb', '*': 'wild' }
const OBSTACLE_MARKS: Readonly<Record<string, Pick<Tile, 'obstacle' | 'hard'>>> = {
  r: { obstacle: 'rock' },
  rr: { obstacle: 'rock', hard: true },
  v: { obstacle: 'relic' },
  m: { obstacle: 'moss' },
}

/** There are few marks, and every try at a level reads them all again. */
const plans = new Map<string, Plan>()

/**
 * `-` is a hole. Else comes what is in the cell: `.` or nothing for any gem, a gem as in
 * `boardFromRows`, `r` or `rr` for rock, `v` for a relic or `m` for moss. Then `c` cages a plain gem,
 * and `f` or `ff` puts frost under it.
 */
export function readPlan(mark: string): Plan | null {
  const plan = plans.get(mark) ?? parsePlan(mark)
  if (plan) plans.set(mark, plan)
  return plan
}

function parsePlan(mark: string): Plan | null {
  if (mark === '-') return { ground: { hole: true } }
  const found = mark === '' ? null : CELL.exec(mark)
  if (!found) return null
  const [, digit, sign = '', wild = '', piece = '', cage, layers] = found
  const colour: Colour | null = COLOURS[Number(digit) - 1] ?? null
  const special = SPECIAL_MARKS[sign + wild] ?? null
  if (cage && (special || piece)) return null
  const ground: Ground = {
    ...(cage && { cage: true }),
    ...(layers && { frost: layers === 'f' ? 1 : 2 }),
  }
  return colour || special || piece
    ? { ground, tile: { colour, special, ...OBSTACLE_MARKS[piece] } }
    : { ground }
}

/** The shortest mark that `readPlan` reads as this. */
export function writePlan({ ground, tile }: Plan): string {
  if (ground.hole) return '-'
  const sign = Object.keys(SPECIAL_MARKS).find((mark) => SPECIAL_MARKS[mark] === tile?.special)
  const piece = Object.keys(OBSTACLE_MARKS).find((mark) => {
    const { obstacle, hard } = OBSTACLE_MARKS[mark] ?? {}
    return obstacle === tile?.obstacle && hard === tile?.hard
  })
  const marks = [tile?.colour, sign, piece, ground.cage && 'c', 'f'.repeat(ground.frost ?? 0)]
  return marks.filter(Boolean).join('') || '.'
}

/** A level's rows, each cell in its shortest mark. */
export function marksOfRows(rows: readonly string[]): string[][] {
  const shortest = (mark: string): string => {
    const plan = readPlan(mark)
    return plan ? writePlan(plan) : mark
  }
  return rows.map((row) => row.split(' ').map(shortest))
}
