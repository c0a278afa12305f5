import { type Result, fail, ok } from '../../base/result.ts'
import type { Board } from '../../board/board.ts'
import { MAX_BOARD_SIDE } from '../../game/deal.ts'
import { boardFromLines } from './grid.ts'
import { skipHeadings, statesSize } from './headings.ts'
import { jsonRows } from './json-rows.ts'
import { type TextLine, hasContent, plainLines, toLine } from './lines.ts'
import { printedRows } from './printed-rows.ts'
import type { BoardProblem } from './problem.ts'

export const MAX_BOARD_BYTES = 2 ** 20
/** The tallest board with room for its headings. No more is read, so that a refusal is quick. */
const MAX_LINES = MAX_BOARD_SIDE + 30
/** Likewise: several times the widest row, with quotes and padding. */
const MAX_LINE_LENGTH = 2000

function contentLines(texts: readonly string[]): Result<TextLine[], BoardProblem> {
  const limit = MAX_BOARD_SIDE
  const lines: TextLine[] = []
  for (const [index, text] of texts.entries()) {
    if (!hasContent(text)) continue
    if (hasContent(text.slice(MAX_LINE_LENGTH)))
      return fail({ cause: 'too-wide', line: index + 1, limit })
    lines.push(toLine(text.slice(0, MAX_LINE_LENGTH), index + 1))
    if (lines.length > MAX_LINES)
      return fail({ cause: 'too-tall', line: lines[limit]?.number ?? 0, limit })
  }
  return ok(lines)
}

function readHeadedRows(lines: readonly TextLine[]): Result<Board, BoardProblem> {
  const body = skipHeadings(lines)
  if (!body.ok) return body
  const { rows, size } = body.value
  const board = boardFromLines(rows)
  if (!board.ok || !size || statesSize(size.numbers, board.value)) return board
  return fail({
    cause: 'wrong-size',
    line: size.line,
    cols: board.value.cols,
    rows: board.value.rows,
  })
}

/** Reads a Collapse board in any of the forms that people and programs save one in. */
export function readBoardFile(text: string): Result<Board, BoardProblem> {
  if (text.length > MAX_BOARD_BYTES) {
    return fail({ cause: 'too-large', megabytes: MAX_BOARD_BYTES / 2 ** 20 })
  }
  const texts = plainLines(text)
  const json = jsonRows(texts.join('\n'), MAX_BOARD_SIDE + 1)
  if (json) return json.ok ? boardFromLines(json.value) : json
  const lines = contentLines(texts)
  if (!lines.ok) return lines
  const printed = printedRows(lines.value)
  if (printed) return printed.ok ? boardFromLines(printed.value) : printed
  return readHeadedRows(lines.value)
}
