// Tells a text's titles from its rows, and parts it into boards.
import { fail } from '../../base/result.ts'
import { MAX_BOARD_SIDE as limit } from '../../game/deal.ts'
import { COLOUR_LETTERS, isBarred, readBlock, sizeIn, statesSize } from './block.ts'
import { type BoardSet, NOT_A_BOARD, withNotes } from './found.ts'
import { type Line, alike, commonest, filled, fits, isBlank, linesOf, symbolsOf } from './lines.ts'

const DATE = /^\s*(?:19|20)\d\d-[01]\d-[0-3]\d[\s,;]*$/
const NAME = /\p{Lu}\p{Ll}{2}/u
/** With no more letters than this between them, a line and the rows are one board. */
const FEW_LETTERS = 4
/** So many rows show how a file writes them, and so many parts whether it is a set. */
const [ROW_SAMPLE, SET_SAMPLE] = [200, 9]

const numberIn = ({ text }: Line): number =>
  Number(/^[\s=*(-]*(\d{1,6})[\s=*).:,;-]*$/.exec(text)?.[1])
/** With empty cells after it, a number may be a top row. */
const isBare = ({ text }: Line): boolean => !/[\s,;|]$/.test(text)
const isName = (line: Line): boolean => line.packed && NAME.test(line.cells.join(''))

/** A title has letters that are not the board's colours. A row with a slip in it is mostly cells. */
function titlesIn(lines: readonly Line[]): Line[] {
  const pair = (a: Line, b?: Line): boolean =>
    !!a.kind && a.kind === b?.kind && alike(a, b) && !isName(a) && !isName(b)
  const hasTwin = (line: Line, at: number): boolean =>
    pair(line, lines[at - 1]) || pair(line, lines[at + 1])
  const paired = new Set(lines.filter(hasTwin))
  const sample = paired.size > 0 ? [...paired].slice(0, ROW_SAMPLE) : lines.slice(-1)
  const kind = commonest(sample.map((line) => line.kind).reverse()) ?? 'digits'
  const width = commonest(sample.map(({ cells }) => cells.length)) ?? 0
  const colours = symbolsOf(sample.filter((line) => line.kind === 'letters')).join('')
  return lines.filter((line) => {
    if (DATE.test(line.text)) return true
    if (paired.has(line) || sizeIn(line) || /#[A-Z]/.test(line.text)) return false
    if (numberIn(line) >= 0) return line.kind !== kind
    const [label = '', ...others] = line.cells
    if (!line.packed && /^\d+$/.test(label) && others.every((c) => fits(c, 'letters'))) return false
    const letters = line.cells.join('').toLowerCase().match(/\p{L}/gu) ?? []
    const strange = new Set(letters.filter((letter) => !colours.includes(letter))).size
    if (strange === 0 || isName(line)) return strange > 0
    const isFew = colours.length + strange <= FEW_LETTERS && /^[a-z ]+$/i.test(line.text)
    if (colours && (isFew || COLOUR_LETTERS.test(colours + letters.join('')))) return false
    if (line.packed && line.kind === kind) return strange > 1
    const good = filled(line).filter((cell) => fits(cell, kind)).length
    const oneWord = !line.packed && width > 2 && good === filled(line).length - 1
    if (line.cells.length === width && (strange === 1 || (oneWord && !NAME.test(line.text))))
      return good === 0
    const cells = line.packed && kind === 'letters' ? 0 : good
    return cells * 2 <= filled(line).length || line.cells.length < width - 1
  })
}

/** Numbers head boards if the first board has one, and they count up or each follow an empty line. */
function labelsIn(lines: readonly Line[]): Line[] {
  const first = lines.find((line) => (line.kind && !isName(line)) || numberIn(line) >= 0)
  const labels = lines.filter((line, at) => {
    const joins =
      alike(line, lines[at + 1]) || (line.gap.length === 0 && alike(line, lines[at - 1]))
    const likeFirst = numberIn(line) >= 0 && line.packed === first?.packed
    return likeFirst && !joins && (lines[at + 1]?.cells.length ?? 0) > 1
  })
  const follows = (line: Line, last = line): boolean =>
    line.line > last.line + 2 &&
    ((line.gap.length > 0 && isBare(line)) || numberIn(line) === numberIn(last) + 1)
  const inStep = labels.slice(1).every((line, at) => follows(line, labels[at]))
  return labels.length > 1 && inStep && labels[0] === first ? labels : []
}

/** Whether `line` is the size of the next board, as the top one of `lines` is of this one. */
function isNextSize(lines: readonly Line[], line: Line): boolean {
  const [top, last] = [lines[0], lines.at(-1)]
  if (!sizeIn(line) || !sizeIn(top)) return false
  const isFull = statesSize(top, filled(last).length, lines.length - 1)
  const again = line.text === top?.text
  // A row has no fewer tiles than the one above it.
  const mayBeRow =
    line.cells.length === last?.cells.length && filled(line).length >= filled(last).length
  return mayBeRow && line.packed === last.packed
    ? isFull && again && lines.length > 3
    : isFull || again
}

function boardsIn(lines: readonly Line[], blank?: string): BoardSet {
  const [titles, labels] = [new Set(titlesIn(lines)), new Set(labelsIn(lines))]
  // Some files have an empty line after every row. Only a wider gap parts boards then.
  const gaps = lines.filter((line, at) => line.kind && alike(line, lines[at - 1]))
  const spacing = gaps.reduce(
    (least, { gap }) => Math.min(least, gap.length),
    gaps[0]?.gap.length ?? 0,
  )
  let block = { titles: [] as Line[], rows: [] as Line[] }
  const blocks = [block]
  for (const line of lines) {
    const parts = titles.has(line) || labels.has(line) || line.gap.length > spacing
    const hasRows = block.rows.length > (sizeIn(block.rows[0]) ? 1 : 0)
    if (hasRows && (parts || isNextSize(block.rows, line)))
      blocks.push((block = { titles: [], rows: [] }))
    if (!labels.has(line)) block[titles.has(line) ? 'titles' : 'rows'].push(line)
  }
  // What follows the last board, such as its score, heads nothing.
  const [first = block, ...rest] = blocks.filter(({ rows }) => rows.length > 0)
  const rows = [first, ...rest].flatMap((each) => each.rows)
  const heights = blocks.map((each) => each.rows.length).filter((height) => height > 1)
  const [cols, second] = [filled(rows.at(-1)).length, rest[0]?.rows[0]]
  const asOne = (own: readonly Line[]) => () => readBlock(first.titles, own, blank)
  if (!second) return [asOne(rows)]
  if (labels.size === 0 && rest.every((each) => each.titles.length === 0)) {
    if (heights.length < 2 || statesSize(rows[0], cols, rows.length - 1)) return [asOne(rows)]
    const stacks =
      rows.length <= cols && rows.every((row) => alike(row, second)) && !second.cells.some(isBlank)
    if (stacks && new Set(heights).size > 1)
      return [() => withNotes(asOne(rows)(), [{ kind: 'joined', line: second.line - 1 }])]
  }
  // A set may begin with the number of its boards.
  const [top = second, next] = first.rows
  if (numberIn(top) === rest.length + (next ? 1 : 0) && isBare(top) && !alike(top, next))
    first.rows.shift()
  const boards = [first, ...rest].flatMap((each) =>
    each.rows.length > 0 ? () => readBlock(each.titles, each.rows, blank) : [],
  )
  const sample = boards.slice(0, SET_SAMPLE).map((read) => read())
  const isSet = sample.filter((found) => found !== NOT_A_BOARD).length * 2 > sample.length
  return isSet ? boards : [asOne(lines.slice(first.titles.length))]
}

export function textBoards(source: string, blank?: string): BoardSet {
  const lines: Line[] = []
  let run = 0
  for (const line of linesOf(source, blank)) {
    run = line.kind && line.gap.length === 0 && alike(line, lines.at(-1)) ? run + 1 : 0
    lines.push(line)
    // No more is read, so that the refusal is quick.
    if (lines.length === 2 * limit && !lines.some((each) => each.kind || isBarred(each)))
      return [() => NOT_A_BOARD]
    if (run > 2 * limit)
      return [() => fail({ cause: 'too-tall', line: line.line - run + limit, limit })]
  }
  if (lines.length === 0) return [() => fail({ cause: 'empty' })]
  return lines.some(isBarred) ? [() => readBlock(lines, [], blank)] : boardsIn(lines, blank)
}
