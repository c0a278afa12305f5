import { type Result, fail, ok } from '../../base/result.ts'
import type { Board } from '../../board/board.ts'
import {
  type BoardProblem,
  type BoardSet,
  type Found,
  NOT_A_BOARD,
  withLeastGroup,
} from './found.ts'
import { jsonBoards } from './json.ts'
import { tathamBoards } from './tatham.ts'
import { textBoards } from './text.ts'

export const MAX_BOARD_BYTES = 2 ** 20
export const BOARD_TOO_LARGE: BoardProblem = {
  cause: 'too-large',
  megabytes: MAX_BOARD_BYTES / 2 ** 20,
}

// Settings, as a title, a comment or a JSON field gives them. The last two are a level's.
const LEAST_GROUP =
  /\b(?:min(?:imum)?|least)[ _-]?(?:stones|tiles|group|match)(?:[ _-]?size)?"? ?[:=] *"?(\d{1,2})\b/gi
const MOVE_LIMIT = /(?:^|")(?:max_?)?moves?_?(?:count|limit)?"? ?[:=] *"?\d/im
const GOAL = /(?:^|")(?:target_?(?:score)?|score_?target|goals?|objectives?)"? ?[:=]/im

/** No text has a NUL, and few other files have none. */
export const isBinary = (text: string): boolean => text.slice(0, 4096).includes('\0')

/** `blank` is the mark of an empty cell, if the player has named one. */
export function readBoards(source: string, blank?: string): BoardSet {
  if (isBinary(source)) return [() => NOT_A_BOARD]
  if (source.length > MAX_BOARD_BYTES) return [() => fail(BOARD_TOO_LARGE)]
  const mark = blank?.toLowerCase()
  // A comment above the rows may quote a game ID, but a page's address has one after a # too.
  const ids = tathamBoards(source.replaceAll(/(?:^|[ \t])#.*/gm, ''))
  if (ids) return ids
  const json = jsonBoards(source, mark)
  const boards = json ?? textBoards(source, mark)
  const signs = [MOVE_LIMIT, GOAL].filter((sign) => sign.test(source)).length
  const groups = Array.from(source.matchAll(LEAST_GROUP), ([, tiles]) => Number(tiles))
  return boards.map((read, index) => () => {
    const found = read()
    // A level's shape, with 1 for a cell and 0 for a hole, would pass for a board of two colours.
    const isShape = found.ok ? found.value.isMask : json && found.error.cause === 'floating-tile'
    if ((isShape && signs > 0) || (json && found.ok && signs > 1))
      return fail({ cause: 'other-level' })
    return withLeastGroup(found, groups[groups.length === boards.length ? index : 0])
  })
}

/** For whatever takes one board. */
export function onlyBoard(boards: BoardSet): Found {
  const [read, another] = boards
  return read && !another ? read() : fail({ cause: 'several-boards', count: boards.length })
}

export function readBoardFile(text: string): Result<Board, BoardProblem> {
  const found = onlyBoard(readBoards(text))
  return found.ok ? ok(found.value.board) : found
}
