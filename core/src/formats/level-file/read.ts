import { type Result, fail, ok } from '../../base/result.ts'
import { arrivedRelics, countObstacles } from '../../board/terrain.ts'
import { checkDeal } from '../../game/deal.ts'
import { cleanName } from '../../game/name.ts'
import { type Goal, MAX_GOALS, sameAim } from '../../rules/goals.ts'
import { readPlan } from '../../rules/level.ts'
import { findRuns } from '../../rules/match/runs.ts'
import { MAX_COMBO } from '../../rules/match/wave.ts'
import { blitz } from '../../rules/modes/blitz.ts'
import { type Range, inRange } from '../../rules/options.ts'
import { unwrapJson } from '../board-file/json.ts'
import { isBinary } from '../board-file/read.ts'
import type { FieldLine } from './fields.ts'
import { goalTexts, joinThousands, readGoal } from './goals.ts'
import { type LevelDraft, dealWithSeed, starred } from './level-file.ts'
import { cellsBeside, fieldsIn, sortLines } from './lines.ts'
import { type Picture, readPicture } from './picture.ts'
import { type LevelField, type LevelProblem, quoted } from './problem.ts'
import { type Reach, reachOf } from './reach.ts'

const MAX_KILOBYTES = 64
export const MAX_LEVEL_BYTES = MAX_KILOBYTES * 1024
export const LEVEL_TOO_LARGE: LevelProblem = { cause: 'too-large', kilobytes: MAX_KILOBYTES }
const LEVEL_MOVES: Range = { min: 1, max: 200 }
const DEFAULT_COLOURS = 5
const SEEDS_CHECKED = [0, 1, 2]

type Read<T> = Result<T, LevelProblem>

function readNumber({ line, field, value }: FieldLine, range: Range): Read<number> {
  const number = /^\d+(?:\.0*)?(?: (?:moves?|colou?rs))?$/.test(value) ? parseInt(value, 10) : NaN
  return inRange(number, range) ? ok(number) : fail({ cause: 'bad-number', line, field, ...range })
}

function readStars({ line, value }: FieldLine): Read<[number, number]> {
  const numbersIn = (text: string) => text.split(/(?:[\s,;/|]|and)+/).map(Number)
  const readings = [value, joinThousands(value), joinThousands(value, /[,. ]/)].map(numbersIn)
  if (/^\d\d?[, ]\d{3}$/.test(value)) return fail({ cause: 'bad-stars', line })
  for (const [second = 0, third = 0, ...more] of readings) {
    const whole = Number.isSafeInteger(second) && Number.isSafeInteger(third)
    if (whole && more.length === 0 && second > 0 && second < third) return ok([second, third])
  }
  return fail({ cause: 'bad-stars', line })
}

interface Setting {
  readonly picture: Picture
  readonly reach: Reach
  readonly moves: number
  readonly colours: number
}

function checkGoal(goal: Goal, line: number, text: string, setting: Setting): Read<Goal> {
  const { picture, reach, moves, colours } = setting
  const { board } = picture
  if (goal.kind === 'remove') {
    const { obstacle } = goal
    const count = countObstacles(board, obstacle)
    const stuck = reach.stuck(obstacle)
    if (count === 0) return fail({ cause: 'none-on-board', line, obstacle })
    if (goal.count > 0 && goal.count !== count)
      return fail({ cause: 'wrong-count', line, obstacle, count })
    if (stuck === undefined) return ok({ ...goal, count })
    return fail({ cause: 'out-of-reach', obstacle, ...picture.placeOf(stuck) })
  }
  if (goal.kind === 'collect' && goal.colour > colours)
    return fail({ cause: 'colour-not-in-play', line, colour: goal.colour, colours })
  const given = board.tiles.flatMap((tile) => tile?.special ?? [])
  if (goal.kind === 'make' || goal.kind === 'fire') {
    const { special } = goal
    const ready = goal.kind === 'fire' ? given.filter((each) => each === special).length : 0
    if (!reach.makes.has(special) && ready < goal.count)
      return fail({ cause: 'no-room', line, special })
  }
  if (goal.kind === 'pair' && reach.makes.size === 0 && given.length < 2 * goal.count)
    return fail({ cause: 'no-room', line, special: null })
  // As if every move cleared the whole board. A move sets off one pair at most, of specials
  // that were there before it.
  const cells = board.terrain?.filter(({ hole }) => !hole).length ?? 0
  const worth = goal.kind === 'score' ? blitz.rules.pointsPerTile * MAX_COMBO : 1
  const most = goal.kind === 'pair' ? moves - Number(given.length < 2) : moves * cells * worth
  return goal.count > most ? fail({ cause: 'goal-too-high', line, text }) : ok(goal)
}

function readGoals(lines: readonly FieldLine[], setting: Setting): Read<Goal[]> {
  const goals: Goal[] = []
  for (const { line, value } of lines) {
    for (const written of goalTexts(value)) {
      const text = quoted(written)
      const goal = readGoal(written)
      if (!goal) return fail({ cause: 'bad-goal', line, text })
      if (goals.some((each) => sameAim(each, goal)))
        return fail({ cause: 'repeated-goal', line, text })
      if (goals.length === MAX_GOALS)
        return fail({ cause: 'too-many-goals', line, limit: MAX_GOALS })
      const checked = checkGoal(goal, line, text, setting)
      if (!checked.ok) return checked
      goals.push(checked.value)
    }
  }
  return goals.length > 0 ? ok(goals) : fail({ cause: 'missing', field: 'goals' })
}

function faultAtStart({ board, placeOf }: Picture, colours: number): LevelProblem | null {
  const stray = board.tiles.findIndex((tile) => (tile?.colour ?? 0) > colours)
  const colour = board.tiles[stray]?.colour
  if (colour) return { cause: 'colour-not-in-play', line: placeOf(stray).line, colour, colours }
  const run = findRuns(board)[0]?.indices[0]
  if (run !== undefined) return { cause: 'ready-run', ...placeOf(run) }
  const [relic] = arrivedRelics(board)
  return relic === undefined ? null : { cause: 'relic-arrived', ...placeOf(relic) }
}

/** `surely` with a level's moves and goals; `perhaps` with a picture and either, or a picture alone. */
export function likenessToLevel(whole: string): 'surely' | 'perhaps' | 'no' {
  const source = whole.slice(0, MAX_LEVEL_BYTES)
  // Another program's JSON may have fields of the same names.
  if (isBinary(source) || /^\s*(?:\[\s*)?(?:\{\s*"|\[\s*[\d"[])/.test(unwrapJson(source)))
    return 'no'
  const fields = fieldsIn(source)
  const moves = fields.some(({ field, value }) => field === 'moves' && /^\d+\b/.test(value))
  const goals = fields.filter(({ field }) => field === 'goals').flatMap((f) => goalTexts(f.value))
  const aimed = goals.some(readGoal)
  if (moves && aimed) return 'surely'
  const tries = goals.length > 0 && fields.some(({ field }) => field === 'moves')
  const rows = cellsBeside(fields, source)
  const isRow = (cells: readonly string[]): boolean => cells.length > 1 && cells.every(readPlan)
  // Digits and dots alone are a Collapse board. The first line may be a title.
  const picture = rows.filter((cells, at) => at > 0 || isRow(cells))
  const marks = picture.flat().join('')
  const isDrawn = picture.every(isRow) && marks.includes('.') && /[^\d.]|^\.+$/.test(marks)
  return isDrawn || ((moves || aimed || tries) && rows.some(isRow)) ? 'perhaps' : 'no'
}

/** `untitled` names a level whose file gives no name. */
export function readLevelFile(source: string, untitled = 'Level'): Read<LevelDraft> {
  if (source.length > MAX_LEVEL_BYTES) return fail(LEVEL_TOO_LARGE)
  if (likenessToLevel(source) === 'no') return fail({ cause: 'not-a-level' })
  const sorted = sortLines(source)
  if (!sorted.ok) return sorted
  const { title = '', fields, rows } = sorted.value
  const picture = readPicture(sorted.value)
  if (!picture.ok) return picture
  const lineOf = (name: LevelField) => fields.find(({ field }) => field === name)
  const again = fields.find((each) => each.field !== 'goals' && each !== lineOf(each.field))
  if (again) return fail({ cause: 'repeated', line: again.line, field: again.field })

  const [movesLine, coloursLine, starsLine] = [lineOf('moves'), lineOf('colours'), lineOf('stars')]
  if (!movesLine)
    return fail(lineOf('goals') ? { cause: 'missing', field: 'moves' } : { cause: 'picture-only' })
  const moves = readNumber(movesLine, LEVEL_MOVES)
  if (!moves.ok) return moves
  const colours = coloursLine ? readNumber(coloursLine, blitz.limits.colours) : ok(DEFAULT_COLOURS)
  if (!colours.ok) return colours
  const stars = starsLine ? readStars(starsLine) : ok(undefined)
  if (!stars.ok) return stars
  const fault = faultAtStart(picture.value, colours.value)
  if (fault) return fail(fault)

  const name = cleanName(lineOf('name')?.value ?? '') || cleanName(title) || cleanName(untitled)
  const amounts = { moves: moves.value, colours: colours.value }
  const level = { name, rows: picture.value.rows, stars: stars.value }
  const bare: LevelDraft = { level, ...amounts, goals: [{ kind: 'score', count: 1 }] }
  if (SEEDS_CHECKED.some((seed) => checkDeal(dealWithSeed(starred(bare, [0, 0]), seed))))
    return fail({ cause: 'no-move', line: rows[0]?.line ?? 1 })
  const goals = readGoals(
    fields.filter(({ field }) => field === 'goals'),
    { picture: picture.value, reach: reachOf(picture.value.board), ...amounts },
  )
  return goals.ok ? ok({ ...bare, goals: goals.value }) : goals
}
