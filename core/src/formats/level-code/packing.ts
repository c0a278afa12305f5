// A level as one whole number. Codes that were sent depend on every list and weight here: a change needs a new version.
import { COLOURS, SPECIALS } from '../../board/board.ts'
import { OBSTACLES } from '../../board/terrain.ts'
import { type Goal, sameAim } from '../../rules/goals.ts'
import { marksOfRows } from '../../rules/level.ts'
import { type StarMarks, isBySpare } from '../../rules/stars.ts'
import type { LevelDraft } from '../level-file/level-file.ts'

const GEMS = COLOURS.flatMap((colour) => ['', '+', '!', 'c'].map((sign) => colour + sign))
export const CELL_MARKS = [
  '-',
  ...['', 'c', 'r', 'rr', 'v', 'm', '*', ...GEMS].flatMap((mark) =>
    ['', 'f', 'ff'].map((frost) => mark + frost || '.'),
  ),
]
export const AIMS: readonly Goal[] = [
  ...OBSTACLES.map((obstacle) => ({ kind: 'remove', obstacle, count: 0 }) as const),
  ...COLOURS.map((colour) => ({ kind: 'collect', colour, count: 0 }) as const),
  ...SPECIALS.map((special) => ({ kind: 'make', special, count: 0 }) as const),
  ...SPECIALS.map((special) => ({ kind: 'fire', special, count: 0 }) as const),
  { kind: 'pair', count: 0 },
  { kind: 'score', count: 0 },
]
/**
 * Ways to guess the next cell: how much likelier a mark is for each time that it was seen, for being
 * beside or above the cell, and for being in its mirror image. The first guesses nothing, which bounds a code's length.
 */
const GUESSES = [
  { seen: 0, near: 0, mirror: 0 },
  { seen: 30, near: 0, mirror: 0 },
  { seen: 12, near: 200, mirror: 0 },
  { seen: 12, near: 200, mirror: 40_000 },
] as const
/** A name is written in the first of these ranges of Unicode that holds it all. */
const SCRIPTS = [0x7f, 0x180, 0x800, 0x1_0000, 0x11_0000]
const BEFORE_SPACE = 31
const RADIX = { moves: 200, colours: 8, side: 16, goals: 4, stars: 2, digits: 17 }

/** One of `total` equal shares is taken, or `size` of them from `start` on: a likelier value costs less. */
type Field = readonly [start: number, total: number, size?: number]

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0)

function weightsAfter(cells: readonly number[], cols: number, guess: number): number[] {
  const { seen, near, mirror } = GUESSES[guess] ?? GUESSES[0]
  const weights = CELL_MARKS.map(() => 1)
  const add = (mark: number | undefined, weight: number): void => {
    if (mark !== undefined) weights[mark] = (weights[mark] ?? 0) + weight
  }
  const [at, col] = [cells.length, cells.length % cols]
  for (const mark of cells) add(mark, seen)
  add(cells[at - 1], near)
  add(cells[at - cols], near)
  add(cells[at + cols - 1 - 2 * col], mirror)
  return weights
}

/** Digit by digit, after how many there are. */
function countFields(count: number): Field[] {
  const digits = Array.from(String(count), (digit): Field => [Number(digit), 10])
  return [[digits.length, RADIX.digits], ...digits]
}

/** Scores have the lower first, so moves to spare are told by having it last. */
function starNumbers(marks: StarMarks): number[] {
  const [second, third] = marks
  return isBySpare(marks) ? [third, second] : [second, third]
}

const starMarks = (a: number, b: number): StarMarks => (a < b ? [a, b] : [b, a, 'spare'])

function fieldsOf({ level, moves, colours, goals }: LevelDraft, guess: number): Field[] {
  const marks = marksOfRows(level.rows)
  const cols = marks[0]?.length ?? 0
  const cells = marks.flat().map((mark) => CELL_MARKS.indexOf(mark))
  const points = Array.from(level.name, (each) => each.codePointAt(0) ?? 0)
  const script = SCRIPTS.find((end) => points.every((point) => point < end)) ?? 0
  return [
    [guess, GUESSES.length],
    [moves - 1, RADIX.moves],
    [colours, RADIX.colours],
    [cols - 1, RADIX.side],
    [marks.length - 1, RADIX.side],
    [goals.length, RADIX.goals],
    ...goals.flatMap((goal): Field[] => [
      [AIMS.findIndex((aim) => sameAim(aim, goal)), AIMS.length],
      ...(goal.kind === 'remove' ? [] : countFields(goal.count)),
    ]),
    [level.stars ? 1 : 0, RADIX.stars],
    ...(level.stars ? starNumbers(level.stars) : []).flatMap(countFields),
    ...cells.map((mark, at): Field => {
      const weights = weightsAfter(cells.slice(0, at), cols, guess)
      return [sum(weights.slice(0, mark)), sum(weights), weights[mark]]
    }),
    [SCRIPTS.indexOf(script), SCRIPTS.length],
    ...points.map((point): Field => [point - BEFORE_SPACE, script - BEFORE_SPACE]),
  ]
}

function withField(packed: bigint, [start, total, size = 1]: Field): bigint {
  if (start < 0 || start >= total) throw new RangeError('no level file could hold this level')
  return (packed / BigInt(size)) * BigInt(total) + BigInt(start) + (packed % BigInt(size))
}

/** By the guess that makes it smallest. The name must be clean. */
export function packLevel(draft: LevelDraft): bigint {
  return GUESSES.map((_, guess) => fieldsOf(draft, guess).reduceRight(withField, 0n)).reduce(
    (least, packed) => (packed < least ? packed : least),
  )
}

/** Every number gives a draft, though it may be full of mistakes. */
export function unpackLevel(packed: bigint): LevelDraft {
  let rest = packed
  const take = (total: number): number => {
    const value = Number(rest % BigInt(total))
    rest /= BigInt(total)
    return value
  }
  const takeWeighted = (weights: readonly number[]): number => {
    let share = take(sum(weights))
    const index = weights.findIndex((weight) => (share -= weight) < 0)
    const size = weights[index] ?? 1
    rest = rest * BigInt(size) + BigInt(share + size)
    return index
  }
  const takeCount = (): number =>
    Number(Array.from({ length: take(RADIX.digits) }, () => take(10)).join(''))

  const [guess, moves, colours] = [take(GUESSES.length), take(RADIX.moves) + 1, take(RADIX.colours)]
  const [cols, height] = [take(RADIX.side) + 1, take(RADIX.side) + 1]
  const goals = Array.from({ length: take(RADIX.goals) }).flatMap(() => {
    const aim = AIMS[take(AIMS.length)]
    return aim && aim.kind !== 'remove' ? { ...aim, count: takeCount() } : (aim ?? [])
  })
  const stars = take(RADIX.stars) ? starMarks(takeCount(), takeCount()) : undefined
  const cells: number[] = []
  while (cells.length < cols * height) cells.push(takeWeighted(weightsAfter(cells, cols, guess)))
  const marks = cells.map((mark) => CELL_MARKS[mark])
  const rows = Array.from({ length: height }, () => marks.splice(0, cols).join(' '))
  const script = SCRIPTS[take(SCRIPTS.length)] ?? 0
  let name = ''
  // oxlint-disable-next-line no-unmodified-loop-condition -- `take` lowers it.
  while (rest > 0n) name += String.fromCodePoint(take(script - BEFORE_SPACE) + BEFORE_SPACE)
  return { level: { name, rows, stars }, moves, colours, goals }
}
