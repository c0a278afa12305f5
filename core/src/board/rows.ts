import { type Board, COLOURS, type Slot, type Special, getRow, makeBoard } from './board.ts'

const MARKS: Record<Special, string> = { line: '+', bomb: '!', wild: '*' }

function readTile(mark: string, id: number): Slot {
  if (mark === '.') return null
  if (mark === MARKS.wild) return { id, colour: null, special: 'wild' }
  const colour = COLOURS[Number(mark[0]) - 1]
  if (!colour) throw new RangeError(`"${mark}" is not a tile: use 1 to 7, * or .`)
  const special = mark[1] === MARKS.line ? 'line' : mark[1] === MARKS.bomb ? 'bomb' : null
  return { id, colour, special }
}

export function tileMark(tile: Slot): string {
  if (!tile) return '.'
  return `${tile.colour ?? ''}${tile.special ? MARKS[tile.special] : ''}`
}

/**
 * A board from rows written top first: a digit is a colour and `.` a blank; `3+` is a line, `3!`
 * a bomb and `*` a wild. Spaces are ignored. It throws on anything else, so it is for boards that a
 * program wrote.
 */
export function boardFromRows(rows: readonly string[]): Board {
  const marks = rows.map((row) => row.match(/\d[+!]?|\S/g) ?? []).toReversed()
  const cols = marks[0]?.length ?? 0
  if (marks.some((row) => row.length !== cols)) throw new RangeError('rows differ in length')
  return makeBoard({ cols, rows: rows.length }, ({ col, row }, id) =>
    readTile(marks[row]?.[col] ?? '.', id),
  )
}

export function boardToRows(board: Board): string[] {
  return Array.from({ length: board.rows }, (_, row) =>
    getRow(board, row).map(tileMark).join(''),
  ).toReversed()
}
