import { type Result, fail, ok } from '../../base/result.ts'
import type { Board } from '../../board/board.ts'
import { MAX_BOARD_SIDE } from '../../game/deal.ts'
import type { BoardSet, Found } from './found.ts'
import { jsonBoards } from './json-boards.ts'
import { arrayParts, jsonRows } from './json-rows.ts'
import {
  NOT_A_BOARD,
  isBinary,
  isProgram,
  isRowLike,
  resemblesBoard,
  resemblesRows,
} from './likeness.ts'
import { MAX_LINE_LENGTH, type TextLine, hasContent, plainLines, toLine } from './lines.ts'
import { ROW_BAR } from './printed-rows.ts'
import type { BoardProblem } from './problem.ts'
import { type Part, splitBoards } from './sets.ts'
import { tathamBoards } from './tatham.ts'
import { readRows, readTextBoard, withNotes } from './text-board.ts'

export const MAX_BOARD_BYTES = 2 ** 20
export const BOARD_TOO_LARGE: BoardProblem = {
  cause: 'too-large',
  megabytes: MAX_BOARD_BYTES / 2 ** 20,
}
/** The tallest board with room for its headings. No more is read, so that a refusal is quick. */
const MAX_LINES = MAX_BOARD_SIDE + 30
/** So many of a file's parts show whether it is a set of boards. */
const SET_SAMPLE = 9
const limit = MAX_BOARD_SIDE

/** A fault in a row is worth naming only in something that was meant as a board. */
function refusal(lines: readonly TextLine[], problem: BoardProblem): Result<never, BoardProblem> {
  const meant =
    problem.cause === 'empty' ||
    problem.cause === 'missing-row' ||
    resemblesBoard(lines.slice(0, MAX_LINES))
  return meant ? fail(problem) : NOT_A_BOARD
}

function contentLines(texts: readonly string[]): Result<TextLine[], BoardProblem> {
  const lines: TextLine[] = []
  let unbroken = 0
  for (const [index, text] of texts.entries()) {
    if (!hasContent(text)) continue
    const last = lines.at(-1)
    const gap = texts.slice(last?.number ?? 0, index).slice(-limit)
    if (text.startsWith('\f')) gap.push('')
    const line = { ...toLine(text.slice(0, MAX_LINE_LENGTH), index + 1), gap }
    lines.push(line)
    if (hasContent(text.slice(MAX_LINE_LENGTH)))
      return refusal(lines, { cause: 'too-wide', line: line.number, limit })
    if (lines.length === MAX_LINES && !resemblesBoard(lines)) return NOT_A_BOARD
    const goesOn = gap.length === 0 && line.cells.length === last?.cells.length && isRowLike(line)
    unbroken = goesOn ? unbroken + 1 : 0
    if (unbroken > MAX_LINES)
      return fail({ cause: 'too-tall', line: lines.at(limit - unbroken - 1)?.number ?? 0, limit })
  }
  return ok(lines)
}

function readPart({ lines, notes }: Part, blank: string | undefined): Found {
  const found: Found =
    lines.length > MAX_LINES
      ? fail({ cause: 'too-tall', line: lines[limit]?.number ?? 0, limit })
      : readTextBoard(lines, blank)
  return found.ok ? withNotes(found, notes) : refusal(lines, found.error)
}

/** The paragraphs of a letter are no set, and nor are the lists in a program's settings. */
function isSet(boards: BoardSet): boolean {
  const sample = boards.slice(0, SET_SAMPLE).map((read) => read())
  const meant = sample.filter((found) => found.ok || found.error.cause !== 'not-a-board')
  return meant.length * 2 > sample.length
}

function arrayBoards(texts: readonly string[], blank: string | undefined): BoardSet | null {
  const readArray = (text: string, linesBefore: number): Found | null => {
    const rows = jsonRows(text, limit + 1, linesBefore)
    return rows?.ok ? readRows(rows.value, blank) : rows
  }
  const plain = texts.join('\n')
  const whole = readArray(plain, 0)
  if (!whole) return null
  const boards = arrayParts(texts).map(
    ({ text, linesBefore }) =>
      () =>
        readArray(text, linesBefore) ?? NOT_A_BOARD,
  )
  const hasRows = (found: Found): boolean => found.ok && found.value.board.rows > 1
  if (boards.length > 1 && boards.slice(0, 2).every((read) => hasRows(read()))) return boards
  return [() => (whole.ok || resemblesRows(plain) ? whole : NOT_A_BOARD)]
}

/** Such as `112/122/331`. With fewer rows, or shorter ones, it could be a date or a fraction. */
const SLASHED_ROWS = /^[0-7.]{3,}(\/[0-7.]{3,}){2,}$/

/** A board on one line, such as `1 1 2; 1 2 2`, has one mark between cells and another between rows. */
function unfolded(texts: string[]): string[] {
  const [line = '', another] = texts.filter(hasContent)
  if (another !== undefined || line.length > MAX_LINE_LENGTH) return texts
  if (SLASHED_ROWS.test(line.trim())) return line.trim().split('/')
  const rows = line
    .replace(/^\s*\[([^[\]]*)\]\s*$/, '$1')
    .split(/[;/|]/)
    .filter(hasContent)
  const parted = rows.map((row) => row.trim())
  return parted.length > 1 && parted.every((row) => /\S[ ,]+\S/.test(row)) ? parted : texts
}

function textBoards(text: string, blank: string | undefined): BoardSet {
  const texts = unfolded(plainLines(text, blank))
  const arrays = arrayBoards(texts, blank)
  if (arrays) return arrays
  const read = contentLines(texts)
  if (!read.ok) return [() => read]
  const lines = read.value
  // The terminal game's print has other lines around it, and empty ones.
  if (lines.some((line) => line.text.includes(ROW_BAR)))
    return [() => readPart({ lines, notes: [] }, blank)]
  const boards = splitBoards(lines).map((part) => () => readPart(part, blank))
  return boards.length === 1 || isSet(boards)
    ? boards
    : [() => readPart({ lines, notes: [] }, blank)]
}

const tilesOf = ({ tiles }: Board): number => tiles.filter(Boolean).length

/** `#` starts a comment, but some write it for an empty cell. */
function mindHashes(text: string, found: Found): Found {
  const [read, another] = textBoards(text, '#')
  const hashed = another ? undefined : read?.()
  if (!hashed?.ok) return found
  if (!found.ok) return found.error.cause === 'not-a-board' ? found : hashed
  if (tilesOf(hashed.value.board) <= tilesOf(found.value.board)) return found
  const [plain, kept] = [plainLines(text), plainLines(text, '#')]
  const line = kept.findLastIndex((each, index) => each !== plain[index]) + 1
  return withNotes(found, [{ kind: 'skipped-line', line }])
}

/**
 * Reads Collapse boards in any of the forms that people and programs save them in as text. `blank`
 * is the mark of an empty cell, if the player has named one.
 */
export function readBoards(source: string, blank?: string): BoardSet {
  if (isBinary(source) || isProgram(source)) return [() => NOT_A_BOARD]
  if (source.length > MAX_BOARD_BYTES) return [() => fail(BOARD_TOO_LARGE)]
  const mark = blank?.toLowerCase()
  // A comment above the rows may quote a game ID, but a page's address has one after a # too.
  const boards =
    tathamBoards(source.replaceAll(/(?:^|[ \t])#.*/gm, '')) ??
    jsonBoards(source, mark) ??
    textBoards(source, mark)
  const [first, second] = boards
  if (second && !isSet(boards)) return [() => NOT_A_BOARD]
  if (!first || second || mark !== undefined || !source.includes('#')) return boards
  return [() => mindHashes(source, first())]
}

/** For whatever takes one board. */
export function onlyBoard(boards: BoardSet): Found {
  const [read] = boards
  return read && boards.length === 1
    ? read()
    : fail({ cause: 'several-boards', count: boards.length })
}

export function readBoardFile(text: string): Result<Board, BoardProblem> {
  const found = onlyBoard(readBoards(text))
  return found.ok ? ok(found.value.board) : found
}
