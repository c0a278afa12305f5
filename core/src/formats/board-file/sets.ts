import { MAX_BOARD_SIDE } from '../../game/deal.ts'
import type { BoardNote } from './found.ts'
import { isHeading, sizeNumbers, statesSize } from './headings.ts'
import { isRowLike } from './likeness.ts'
import { type Kind, type TextLine, commonest, filledCells, fits, isBlank, kindOf } from './lines.ts'

/** The lines of one board. */
export interface Part {
  readonly lines: readonly TextLine[]
  readonly notes: readonly BoardNote[]
}

interface Block {
  readonly headings: TextLine[]
  readonly rows: TextLine[]
}

/** Enough lines to see what the rows under a heading look like. */
const LOOK_AHEAD = 6
const KIND_SAMPLE = 200
const LONE_NUMBER = /^[\s=*[(-]*(\d{1,6})[\s=*\]).:,;-]*$/

function alike(a: TextLine, b: TextLine | undefined): boolean {
  return a.packed === b?.packed && a.cells.length === b.cells.length
}

function isSize(line: TextLine): boolean {
  return sizeNumbers(line) !== null
}

function isPlainRow(line: TextLine): boolean {
  return line.cells.every((cell) => cell.length <= 1) && !(line.number === 1 && isSize(line))
}

function loneNumber(line: TextLine): number {
  return Number(LONE_NUMBER.exec(line.text)?.[1])
}

/** A number that stands alone at the top of every paragraph, such as a seed. */
function labels(lines: readonly TextLine[]): TextLine[] {
  const tops = lines.flatMap((line, index) => (index === 0 || line.gap.length > 0 ? [index] : []))
  const found = tops.flatMap((index) => {
    const [line, next, third] = lines.slice(index, index + 3)
    const isLabel =
      line &&
      next?.gap.length === 0 &&
      loneNumber(line) >= 0 &&
      !alike(line, next) &&
      alike(next, third)
    return isLabel ? [line] : []
  })
  return found.length > 1 && found.length === tops.length ? found : []
}

/** One size line that comes again after just so many rows, though it may look like one of them. */
function repeatedSizes(lines: readonly TextLine[]): TextLine[] {
  const [first] = lines
  const [a = 0, b = 0] = (first && sizeNumbers(first)) ?? []
  const cols = lines[1]?.cells.length
  const step = (a === cols ? b : a) + 1
  const found = lines.filter((_, index) => index % step === 0)
  const repeats =
    step > 3 && [a, b].includes(cols ?? 0) && lines.length % step === 0 && found.length > 1
  return repeats && found.every(({ text }) => text === first?.text) ? found : []
}

/** Lines that only count the boards: 1, 2, 3, each above its board. */
function counters(lines: readonly TextLine[]): TextLine[] {
  const found: TextLine[] = []
  for (const [index, line] of lines.entries()) {
    const last = found.at(-1)
    const next = lines[index + 1]
    const number = loneNumber(line)
    if (!next || !(last ? number === loneNumber(last) + 1 : number <= 1)) continue
    const narrower = filledCells(next).length > String(number).length || !next.packed
    const apart = filledCells(next).length > 1 && !alike(line, next) && narrower
    if (apart || (found.length > 1 && line.gap.length > 0)) found.push(line)
  }
  // The top rows of one board may be as short, where a space is an empty cell.
  const inStep = found.every((line, index) => line.number > (found[index - 1]?.number ?? -2) + 2)
  return found.length > 1 && inStep ? found : []
}

/** Some files have an empty line after every row. Only a wider gap parts boards then. */
function rowSpacing(lines: readonly TextLine[]): number {
  const gaps = lines
    .filter(
      (line, index) =>
        alike(line, lines[index - 1]) && lines.slice(index - 1, index + 1).every(isPlainRow),
    )
    .map(({ gap }) => gap.length)
  return gaps.includes(0) ? 0 : (commonest(gaps.slice(0, KIND_SAMPLE)) ?? 0)
}

function isTitleOrSize(lines: readonly TextLine[], index: number, kind: Kind): boolean {
  const line = lines[index]
  if (!line) return false
  const neighbours = [lines[index - 1], lines[index + 1]]
  const amongRows =
    line.cells.every((cell) => fits(cell, kind)) &&
    neighbours.some((other) => alike(line, other)) &&
    !/[A-Z][a-z]{2}/.test(line.text)
  if (amongRows) return false
  const following = lines.slice(index + 1, index + 1 + LOOK_AHEAD)
  if (!following.some(isRowLike)) {
    const damagedRow = alike(line, lines[index - 1]) && line.cells.some((cell) => fits(cell, kind))
    return !isRowLike(line) && !damagedRow
  }
  return isHeading(line, following, kind)
}

/** Whether a line among the rows ends their board. If not, it is a fault in that board. */
function endsBlock(
  { headings, rows }: Block,
  line: TextLine,
  following: readonly TextLine[],
): boolean {
  if (headings.some((other) => isSize(other) === isSize(line))) return true
  const [next, second] = following
  const rowsFollow = next !== undefined && isRowLike(next) && alike(next, second)
  return !isSize(line) && rows.length > 1 && (!next || next.gap.length > 0 || rowsFollow)
}

function toBlocks(lines: readonly TextLine[], known: ReadonlySet<TextLine>): Block[] {
  const kind = kindOf(lines.slice(0, KIND_SAMPLE))
  const spacing = rowSpacing(lines)
  let block: Block = { headings: [], rows: [] }
  const blocks = [block]
  for (const [index, line] of lines.entries()) {
    const parted = line.gap.length > spacing
    const heading = known.has(line) || isTitleOrSize(lines, index, kind)
    const [top, second] = block.rows
    if (top && !second && parted && !heading && isSize(top)) {
      block.headings.push(...block.rows.splice(0))
    } else if (
      top &&
      (parted || (heading && endsBlock(block, line, lines.slice(index + 1, index + 3))))
    ) {
      block = { headings: [], rows: [] }
      blocks.push(block)
    }
    if (heading && block.rows.length === 0) block.headings.push(line)
    else block.rows.push(line)
    // No set begins so, and its refusal should be quick.
    if (blocks.length === 1 && block.rows.length > MAX_BOARD_SIDE) break
  }
  return blocks
}

/** Whether blocks with only empty lines between them are one board all the same. */
function areOneBoard(blocks: readonly Block[]): boolean {
  const [first, ...rest] = blocks
  if (!first || rest.some(({ headings }) => headings.length > 0)) return !first
  const rows = blocks.flatMap((block) => block.rows)
  const cols = commonest(rows.map(({ cells }) => cells.length)) ?? 0
  const states = (line: TextLine, count: number): boolean =>
    statesSize(sizeNumbers(line) ?? [], { cols, rows: count })
  if (first.headings.some((line) => states(line, rows.length))) return true
  const tall = blocks.filter((block) => block.rows.length > 1)
  if (tall.length < 2) return true
  const bottoms = tall.flatMap((block) => block.rows.slice(-1))
  if (rows.length > MAX_BOARD_SIDE || !bottoms.every((row) => alike(row, bottoms[0]))) return false
  if (tall.every((block) => block.rows.length === tall[0]?.rows.length)) return false
  const wouldFloat = rest.some((block) => block.rows[0]?.cells.some(isBlank))
  // Few boards are taller than they are wide.
  return !wouldFloat && rows.length <= cols
}

/** Parts a file's lines into its boards, at empty lines, rules, comments, titles and size lines. */
export function splitBoards(lines: readonly TextLine[]): Part[] {
  const counted = new Set([...counters(lines), ...labels(lines)])
  const known = new Set([...counted, ...repeatedSizes(lines)])
  // What follows the last board, such as its score, heads nothing.
  const blocks = toBlocks(lines, known).filter(({ rows }) => rows.length > 0)
  const [first] = lines
  const second = blocks[1]?.rows[0]
  if (!first || !second) return [{ lines, notes: [] }]
  if (areOneBoard(blocks)) {
    const sized = blocks[0]?.headings.some(isSize)
    const doubt = !sized && blocks.filter(({ rows }) => rows.length > 1).length > 1
    return [{ lines, notes: doubt ? [{ kind: 'joined', line: second.number - 1 }] : [] }]
  }
  const parts = blocks.map(({ headings, rows }) => [...headings.slice(-LOOK_AHEAD), ...rows])
  // A set may begin with the number of its boards.
  const alone = parts[0]?.length === 1
  const isTotal = loneNumber(first) === parts.length - (alone ? 1 : 0) && !alike(first, lines[1])
  return parts
    .map((part) => part.filter((line) => !counted.has(line) && !(isTotal && line === first)))
    .filter((part) => part.length > 0)
    .map((part) => ({ lines: part, notes: [] }))
}
