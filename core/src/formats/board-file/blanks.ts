import { sizeNumbers, statesSize } from './headings.ts'
import { BLANK, type TextLine, isBlank, kindOf, symbolsOf, toLine } from './lines.ts'

/** What programs and people write for an empty cell, where it cannot be a colour. */
const BLANK_MARKS = Array.from('-_*~·•∙⋅□○⬜')

/** The same lines with `mark` as an empty cell. Rows of nothing else had passed for rules. */
export function withBlank(lines: readonly TextLine[], mark: string): TextLine[] {
  return lines.flatMap((line) => {
    const row = { ...toLine(line.raw, line.number, mark), gap: line.gap }
    const emptyRows = line.gap
      .map((raw, index) => toLine(raw, line.number - line.gap.length + index, mark))
      .filter(
        ({ cells }) => cells.length === row.cells.length && cells.every((cell) => cell === BLANK),
      )
    return [...emptyRows, row]
  })
}

/** The marks in these lines that are worth a try as empty cells. */
export function likelyBlanks(lines: readonly TextLine[]): string[] {
  const text = lines.flatMap(({ gap, raw }) => [...gap, raw]).join('')
  const cells = lines.flatMap((line) => line.cells.map((cell) => cell.toLowerCase()))
  const foreign = kindOf(lines) === 'digits' ? 'x' : '0'
  // One alone may be a slip, and so may a 0 where there is an O.
  const isMeant =
    cells.filter((cell) => cell === foreign).length > 1 &&
    (foreign === 'x' || !symbolsOf(lines.slice(-2)).has('o'))
  return [...BLANK_MARKS.filter((mark) => text.includes(mark)), ...(isMeant ? [foreign] : [])]
}

/** Where the cells of a bottom row stand in its line. */
function columnsOf({ raw }: TextLine): number[] {
  const places = Array.from(raw.matchAll(/\S/g), ({ index }) => index)
  const [first = 0, second = first + 1] = places
  const even = places.every((place, col) => place === first + col * (second - first))
  return even ? places : Array.from(raw.trim(), (_, col) => first + col)
}

/**
 * The same lines with a space as an empty cell, by where each tile stands above the bottom row.
 * Unless `certain`, it is `null` if rows are only short, which is as likely a slip.
 */
export function withSpaces(lines: readonly TextLine[], certain = false): TextLine[] | null {
  const bottom = lines.at(-1)
  if (!bottom) return null
  const kind = kindOf(lines)
  const columns = columnsOf(bottom)
  const end = (columns.at(-1) ?? 0) + 1
  // Below no tile, a space parts two numbers, and is no empty column.
  if (!certain && columns.some((place) => bottom.raw[place] === ' ')) return null
  let shown = certain
  const aligned = lines.map((line, index) => {
    const { raw } = line
    const size = sizeNumbers(line)
    const below = { cols: columns.length, rows: lines.length - 1 - index }
    if (size && statesSize(size, below) && !raw.trim().includes('  ')) return line
    const cells = columns.map((place) => raw[place]?.trim() || BLANK)
    const tiles = raw.replaceAll(' ', '')
    const isRow = (kind === 'digits' ? /^\d+$/ : /^(?:[a-z]+|[A-Z]+)$/).test(tiles)
    if (!isRow || cells.filter((cell) => !isBlank(cell)).length !== tiles.length) return line
    const firstBlank = cells.indexOf(BLANK)
    shown ||= firstBlank >= 0 && (raw.length >= end || firstBlank < tiles.length)
    return toLine(cells.join(bottom.packed ? '' : ' '), line.number)
  })
  return shown ? aligned : null
}
