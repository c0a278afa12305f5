// Each change that the editor makes to a level: a draft goes in, and another comes out.
import { type Board, COLOURS, type Colour, SPECIALS, type Special } from '../board/board.ts'
import { type Cell, type Size, contains, sameCell } from '../board/cell.ts'
import { OBSTACLES, type Obstacle, countObstacles } from '../board/terrain.ts'
import {
  LEVEL_MOVES,
  type LevelDraft,
  countedGoals,
  draftBoard,
  sizeOfRows,
} from '../formats/level-file/index.ts'
import { cleanName } from '../game/name.ts'
import { type Goal, MAX_GOALS, sameAim } from '../rules/goals.ts'
import { type Plan, marksOfRows, readPlan, writePlan } from '../rules/level.ts'
import { blitz } from '../rules/modes/blitz.ts'
import type { Range } from '../rules/options.ts'
import { type StarMarks, isBySpare, starsOfWin } from '../rules/stars.ts'

const BLANK_SIDE = 8
const ANY_GEM = '.'
/** A rough guess at what the second and third stars should ask for each move. */
const STAR_POINTS = [200, 300] as const
const GOAL_POINTS = 200
const SPECIAL_COUNTS: Readonly<Record<Special, number>> = { line: 3, bomb: 2, wild: 1 }

export const LEVEL_LIMITS: Readonly<Record<keyof Size | 'moves' | 'colours' | 'count', Range>> = {
  cols: blitz.limits.cols,
  rows: blitz.limits.rows,
  colours: blitz.limits.colours,
  moves: LEVEL_MOVES,
  count: { min: 1, max: Number.MAX_SAFE_INTEGER },
}

/** What each brush puts into a cell, as a level file writes it. `#` is the brush's colour. */
const BRUSH_MARKS = {
  eraser: ANY_GEM,
  hole: '-',
  any: ANY_GEM,
  gem: '#',
  line: '#+',
  bomb: '#!',
  wild: '*',
  rock: 'r',
  hardRock: 'rr',
  relic: 'v',
  moss: 'm',
  cage: 'c',
  frost: 'f',
  thickFrost: 'ff',
} as const
export type BrushKind = keyof typeof BRUSH_MARKS

export interface Brush {
  readonly kind: BrushKind
  /** Of a gem, a line or a bomb. */
  readonly colour: Colour
}

export interface Mirror {
  readonly leftRight: boolean
  readonly upDown: boolean
}

/** A plain board with one goal, which can be played at once. */
export function blankLevel(name: string): LevelDraft {
  const row = Array.from({ length: BLANK_SIDE }, () => ANY_GEM).join(' ')
  return {
    level: { name, rows: Array.from({ length: BLANK_SIDE }, () => row) },
    moves: 20,
    colours: 5,
    goals: [{ kind: 'collect', colour: 1, count: 30 }],
  }
}

/** A level to work on, with no place in the journey or the calendar. */
export function editable({ level, moves, colours, goals }: LevelDraft): LevelDraft {
  const { name, stars } = level
  const rows = marksOfRows(level.rows).map((marks) => marks.join(' '))
  return { level: { name, rows, ...(stars && { stars }) }, moves, colours, goals }
}

export function clamped(value: number, { min, max }: Range): number {
  return Math.min(max, Math.max(min, Math.round(value)))
}

/** What a box means as it is typed in. `null` while it says nothing yet, as 1 on the way to 12 columns. */
export function typedAmount(text: string, range: Range): number | null {
  const number = Number(text)
  const goesOn = number >= 1 && number < range.min && 10 * number <= range.max
  return text === '' || goesOn ? null : clamped(number, range)
}

const planOf = (mark: string): Plan => readPlan(mark) ?? { ground: {} }

/** What the brush makes of an empty cell. */
export function brushPlan({ kind, colour }: Brush): Plan {
  return planOf(BRUSH_MARKS[kind].replace('#', String(colour)))
}

/** Frost and cages go with what is in a cell, and do not take its place. */
export function isLayer(brush: Brush): boolean {
  const { frost, cage } = brushPlan(brush).ground
  return Boolean(frost ?? cage)
}

/** A brush changes its own layer, and whatever cannot go with that: a cage holds only a plain gem. */
function brushed({ ground: { frost, cage }, tile }: Plan, brush: Brush): Plan {
  const put = brushPlan(brush)
  if (brush.kind === 'eraser' || put.ground.hole) return put
  if (put.ground.frost) return { ground: { cage, frost: put.ground.frost }, tile }
  if (put.ground.cage) {
    const gem = tile?.colour ? { colour: tile.colour, special: null } : undefined
    return { ground: { frost, cage: true }, tile: gem }
  }
  const isPlain = !put.tile?.special && !put.tile?.obstacle
  return { ground: { frost, cage: isPlain ? cage : undefined }, tile: put.tile }
}

/** A cell and its mirror images, each once. */
export function mirrored(cell: Cell, { cols, rows }: Size, { leftRight, upDown }: Mirror): Cell[] {
  const across = new Set([cell.col, leftRight ? cols - 1 - cell.col : cell.col])
  const up = new Set([cell.row, upDown ? rows - 1 - cell.row : cell.row])
  return [...across].flatMap((col) => [...up].map((row) => ({ col, row })))
}

/** The cells on a straight line after `from`, up to `to`. Each touches the one before. */
export function cellsOnTheWay(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.col - from.col), Math.abs(to.row - from.row))
  const along = (part: keyof Cell, step: number): number =>
    from[part] + Math.round(((to[part] - from[part]) * step) / steps)
  return Array.from({ length: steps }, (_, index) => ({
    col: along('col', index + 1),
    row: along('row', index + 1),
  }))
}

/** Counts each goal to remove anew, and brings into play a colour that is newly asked for. */
function fitted(draft: LevelDraft, board: Board, colour: Colour | null | undefined): LevelDraft {
  const goals = countedGoals(draft.goals, board)
  return { ...draft, goals, colours: Math.max(draft.colours, colour ?? 0) }
}

const toRemove = (obstacle: Obstacle): Goal => ({ kind: 'remove', obstacle, count: 0 })

/** An obstacle's goal comes with the first of it, if there is room, and goes with the last. */
function withMarks(draft: LevelDraft, marks: string[][], colour?: Colour | null): LevelDraft {
  const level = { ...draft.level, rows: marks.map((row) => row.join(' ')) }
  const [before, after] = [draftBoard(draft), draftBoard({ level })]
  const onlyOn = (board: Board, other: Board): Goal[] =>
    OBSTACLES.filter((each) => countObstacles(board, each) && !countObstacles(other, each)).map(
      toRemove,
    )
  const without = (goals: readonly Goal[], others: readonly Goal[]): Goal[] =>
    goals.filter((goal) => !others.some((other) => sameAim(goal, other)))
  const kept = without(draft.goals, onlyOn(before, after))
  const goals = [...kept, ...without(onlyOn(after, before), kept)].slice(0, MAX_GOALS)
  return fitted({ ...draft, level, goals }, after, colour)
}

export interface Stroke {
  readonly brush: Brush
  readonly mirror: Mirror
  /** So that frost can be swept over a shape without spoiling it. */
  readonly sparesHoles?: boolean
}

/** Cells that are off the board are passed over. */
export function painted(draft: LevelDraft, stroke: Stroke, cells: readonly Cell[]): LevelDraft {
  const { brush, mirror, sparesHoles } = stroke
  const size = sizeOfRows(draft.level.rows)
  const touched = cells
    .filter((cell) => contains(size, cell))
    .flatMap((cell) => mirrored(cell, size, mirror))
  if (touched.length === 0) return draft
  const marks = draft.level.rows.map((line, top) =>
    line.split(' ').map((mark, col) => {
      if (!touched.some((cell) => sameCell(cell, { col, row: size.rows - 1 - top }))) return mark
      const plan = planOf(mark)
      return sparesHoles && plan.ground.hole ? mark : writePlan(brushed(plan, brush))
    }),
  )
  return withMarks(draft, marks, brushPlan(brush).tile?.colour)
}

/** The picture stays in the middle, so that a mirrored one stays so. New cells hold any gem. */
export function resized(draft: LevelDraft, wanted: Size): LevelDraft {
  const before = sizeOfRows(draft.level.rows)
  const places = (side: keyof Size): number[] => {
    const length = clamped(wanted[side], LEVEL_LIMITS[side])
    const shift = Math.ceil(before[side] / 2) - Math.ceil(length / 2)
    return Array.from({ length }, (_, place) => place + shift)
  }
  const marks = draft.level.rows.map((line) => line.split(' '))
  return withMarks(
    draft,
    places('rows').map((top) => places('cols').map((col) => marks[top]?.[col] ?? ANY_GEM)),
  )
}

export function withAmount(
  draft: LevelDraft,
  name: 'moves' | 'colours',
  value: number,
): LevelDraft {
  return { ...draft, [name]: clamped(value, LEVEL_LIMITS[name]) }
}

/** A name with nothing in it leaves the old one. */
export function renamed(draft: LevelDraft, name: string): LevelDraft {
  return { ...draft, level: { ...draft.level, name: cleanName(name) || draft.level.name } }
}

/** A win takes a move, so it cannot spare them all. */
export function starRange({ moves }: LevelDraft, marks: StarMarks): Range {
  return isBySpare(marks) ? { min: 0, max: moves - 1 } : LEVEL_LIMITS.count
}

/** `null` leaves them to the bots. */
export function withStarMarks(draft: LevelDraft, marks: StarMarks | null): LevelDraft {
  const { stars: _stars, ...level } = draft.level
  return { ...draft, level: marks ? { ...level, stars: marks } : level }
}

const scoreGoal = (goals: readonly Goal[]): number =>
  goals.find(({ kind }) => kind === 'score')?.count ?? 0

/** The stars that every win gets: more than one if a mark asks nothing that the goals do not. */
export function sureStars({ level: { stars }, goals }: LevelDraft): number {
  return stars ? starsOfWin(stars, { score: scoreGoal(goals), spare: 0 }) : 1
}

/** Marks to start from, for a maker who would set their own. */
export function likelyStars({ moves, goals }: LevelDraft, by: 'spare' | 'score'): StarMarks {
  if (by === 'spare') return [Math.floor(moves / 4), Math.floor(moves / 2), 'spare']
  const least = scoreGoal(goals)
  const [second, third] = STAR_POINTS
  const above = Math.max(0, least + GOAL_POINTS - second * moves)
  return [second * moves + above, third * moves + above]
}

/** Every goal that a level can have, each with a count to start from. */
export function goalChoices({ moves }: LevelDraft): Goal[] {
  const specials = (kind: 'make' | 'fire'): Goal[] =>
    SPECIALS.map((special) => ({ kind, special, count: SPECIAL_COUNTS[special] }))
  return [
    ...OBSTACLES.map(toRemove),
    ...COLOURS.map((colour): Goal => ({ kind: 'collect', colour, count: 20 })),
    { kind: 'score', count: moves * GOAL_POINTS },
    { kind: 'pair', count: 1 },
    ...specials('make'),
    ...specials('fire'),
  ]
}

/** Puts a goal at this place, which may be the one after the last. `null` takes that goal away. */
export function withGoal(draft: LevelDraft, place: number, goal: Goal | null): LevelDraft {
  const put = goal ? [{ ...goal, count: clamped(goal.count, LEVEL_LIMITS.count) }] : []
  const goals = draft.goals.toSpliced(place, 1, ...put).slice(0, MAX_GOALS)
  const old = draft.goals[place]
  const isNewColour = goal?.kind === 'collect' && !(old && sameAim(old, goal))
  return fitted({ ...draft, goals }, draftBoard(draft), isNewColour ? goal.colour : null)
}
