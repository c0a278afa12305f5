import { type Result, fail, ok } from '../../base/result.ts'
import { countObstacles } from '../../board/terrain.ts'
import { cleanName } from '../../game/name.ts'
import { type Goal, MAX_GOALS } from '../../rules/goals.ts'
import { type StarMarks, isInOrder } from '../../rules/stars.ts'
import { readPlan } from '../../rules/level.ts'
import { blitz } from '../../rules/modes/blitz.ts'
import { type Range, inRange } from '../../rules/options.ts'
import { unwrapJson } from '../board-file/json.ts'
import { isBinary } from '../board-file/read.ts'
import type { FieldLine } from './fields.ts'
import { goalTexts, joinThousands, readGoal } from './goals.ts'
import { LEVEL_MOVES, type LevelDraft } from './level-file.ts'
import { cellsBeside, fieldsIn, sortLines } from './lines.ts'
import { type Mistake, mistakesIn } from './mistakes.ts'
import { type Picture, readPicture } from './picture.ts'
import { type LevelField, type LevelProblem, quoted } from './problem.ts'

const MAX_KILOBYTES = 64
export const MAX_LEVEL_BYTES = MAX_KILOBYTES * 1024
export const LEVEL_TOO_LARGE: LevelProblem = { cause: 'too-large', kilobytes: MAX_KILOBYTES }
const DEFAULT_COLOURS = 5

type Read<T> = Result<T, LevelProblem>

function readNumber({ line, field, value }: FieldLine, range: Range): Read<number> {
  const number = /^\d+(?:\.0*)?(?: (?:moves?|colou?rs))?$/.test(value) ? parseInt(value, 10) : NaN
  return inRange(number, range) ? ok(number) : fail({ cause: 'bad-number', line, field, ...range })
}

const SPARE_WORDS = /\b(?:moves?|(?:to )?spare|left(?: over)?)\b/g

function readStars({ line, value }: FieldLine): Read<StarMarks> {
  const bare = value.replaceAll(SPARE_WORDS, '').trim()
  // "12 moves" could as well be those that a win may take.
  const isSpare = /\b(?:spare|left)\b/.test(value)
  const readings = isSpare ? [bare] : [value, joinThousands(value), joinThousands(value, /[,. ]/)]
  if (/^\d\d?[, ]\d{3}$/.test(value)) return fail({ cause: 'bad-stars', line })
  for (const text of readings) {
    const [second = NaN, third = NaN, ...more] = text.split(/(?:[\s,;/|]|and)+/).map(parseWhole)
    const marks: StarMarks = isSpare ? [second, third, 'spare'] : [second, third]
    if (more.length === 0 && isInOrder(marks)) return ok(marks)
  }
  return fail({ cause: 'bad-stars', line })
}

function parseWhole(text: string): number {
  const number = Number(text)
  return text !== '' && Number.isSafeInteger(number) && number >= 0 ? number : NaN
}

interface WrittenGoal {
  readonly goal: Goal
  readonly line: number
  readonly text: string
}

function readGoals(lines: readonly FieldLine[], { board }: Picture): Read<WrittenGoal[]> {
  const goals: WrittenGoal[] = []
  for (const { line, value } of lines) {
    for (const written of goalTexts(value)) {
      const text = quoted(written)
      const goal = readGoal(written)
      if (!goal) return fail({ cause: 'bad-goal', line, text })
      if (goals.length === MAX_GOALS)
        return fail({ cause: 'too-many-goals', line, limit: MAX_GOALS })
      const count = goal.kind === 'remove' ? countObstacles(board, goal.obstacle) : goal.count
      if (goal.kind === 'remove' && goal.count > 0 && count > 0 && goal.count !== count)
        return fail({ cause: 'wrong-count', line, obstacle: goal.obstacle, count })
      goals.push({ goal: { ...goal, count }, line, text })
    }
  }
  return ok(goals)
}

/** Names a mistake by where it is in the file. */
function located(
  { cells: [cell] = [], goal = -1, ...flaw }: Mistake,
  { placeOf }: Picture,
  goals: readonly WrittenGoal[],
  firstRow: number,
): LevelProblem {
  const { line = firstRow, text = '' } = goals[goal] ?? {}
  switch (flaw.cause) {
    case 'no-goal':
      return { cause: 'missing', field: 'goals' }
    case 'repeated-goal':
    case 'goal-too-high':
      return { cause: flaw.cause, line, text }
    case 'ready-run':
    case 'relic-arrived':
      return { cause: flaw.cause, ...placeOf(cell ?? 0) }
    case 'out-of-reach':
      return { cause: flaw.cause, obstacle: flaw.obstacle, ...placeOf(cell ?? 0) }
    default:
      return { ...flaw, line: cell === undefined ? line : placeOf(cell).line }
  }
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
  const goals = readGoals(
    fields.filter(({ field }) => field === 'goals'),
    picture.value,
  )
  if (!goals.ok) return goals

  const name = cleanName(lineOf('name')?.value ?? '') || cleanName(title) || cleanName(untitled)
  const draft: LevelDraft = {
    level: { name, rows: picture.value.rows, stars: stars.value },
    moves: moves.value,
    colours: colours.value,
    goals: goals.value.map(({ goal }) => goal),
  }
  const [mistake] = mistakesIn(draft)
  return mistake
    ? fail(located(mistake, picture.value, goals.value, rows[0]?.line ?? 1))
    : ok(draft)
}
