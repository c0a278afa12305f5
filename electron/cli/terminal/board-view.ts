import { stripVTControlCharacters } from 'node:util'
import {
  type Board,
  type Cell,
  OBSTACLES,
  type Obstacle,
  SPECIALS,
  type Special,
  type Tile,
  columnName,
  countObstacles,
  groundAt,
  indexOf,
  sameCell,
  tileAt,
  tileMark,
} from 'gemfall-core/internal/board'
import { ROW_BAR } from 'gemfall-core/internal/formats'
import { type State, stageShare } from 'gemfall-core/internal/rules'
import { bold, dim, gem, litGem, underlined } from './style.ts'

const MARGIN = ' '.repeat(5)
const BAR_CELLS = 16

const LEGEND: Record<Special, string> = {
  line: '+ line: clears its row or column',
  bomb: '! bomb: clears all around',
  wild: '* wild: any colour',
}

const OBSTACLE_LEGEND: Record<Obstacle, string> = {
  frost: '~ frost, = thick frost: clear the gem on it, once for each layer',
  rock: 'r rock, R hard rock: match next to it, or blast it',
  relic: 'v relic: bring it down to the lowest cell of its column',
  cage: '[ ] cage: its gem is stuck until a match or a blast opens it',
  moss: 'm moss: hit it like rock; after a move that hits none, it grows',
}

/** A cell of a level, four characters wide: a hole is empty, and frost comes last. */
function levelCell(board: Board, cell: Cell): string {
  const index = indexOf(board, cell)
  const tile = board.tiles[index] ?? null
  const { hole, cage, frost = 0 } = groundAt(board, index)
  const marks = { rock: tile?.hard ? 'R' : 'r', relic: 'v', moss: 'm', gem: tileMark(tile) }
  const mark = marks[tile?.obstacle ?? 'gem']
  return (hole ? '' : (cage ? `[${mark}]` : ` ${mark}`) + ' ~='.charAt(frost)).padEnd(4)
}

export function obstacleLegend(board: Board): string[] {
  return OBSTACLES.filter((each) => countObstacles(board, each) > 0).map(
    (each) => OBSTACLE_LEGEND[each],
  )
}

/** In narrow cells a name of two letters is written downwards. */
function columnLetters({ cols, terrain }: Board, wide: boolean): string[] {
  const names = Array.from({ length: cols }, (_, col) =>
    columnName(col)
      .padStart(2)
      .padEnd(terrain ? 3 : 2),
  )
  const lines = wide ? [names] : [0, 1].map((at) => names.map((name) => name.charAt(at)))
  return lines
    .map((line) => `${MARGIN}${line.join(' ')}`.trimEnd())
    .filter(Boolean)
    .map(dim)
}

/** The board as lines of text, which for Collapse are also a board file. `width` is the terminal's. */
export function drawBoard(board: Board, width: number, lit: readonly Cell[] = []): string[] {
  const wide =
    !!board.terrain ||
    MARGIN.length + 3 * board.cols <= width ||
    board.tiles.some((tile) => tile?.special)
  const drawCell = (cell: Cell): string => {
    const tile = tileAt(board, cell)
    const text = board.terrain
      ? levelCell(board, cell)
      : `${wide ? ' ' : ''}${tileMark(tile).padEnd(2)}`
    if (!tile) return dim(text)
    return (lit.some((other) => sameCell(other, cell)) ? litGem : gem)(
      tile.colour,
      tile.special ? underlined(text) : text,
    )
  }
  const rows = Array.from({ length: board.rows }, (_, row) => {
    const cells = Array.from({ length: board.cols }, (_, col) => drawCell({ col, row }))
    return `${dim(`${String(row + 1).padStart(3)} ${ROW_BAR}`)}${cells.join('')}`.trimEnd()
  })
  const letters = columnLetters(board, wide)
  return [...letters, ...rows.toReversed(), ...letters]
}

/** A duel's gems to come, the next ones lowest. They are narrower than the board's, and have no row number. */
function drawSight(sight: readonly (readonly Tile[])[]): string[] {
  const depth = Math.max(...sight.map(({ length }) => length))
  return Array.from({ length: depth }, (_, place) => {
    const gems = sight.map(({ [place]: tile }) => (tile ? gem(tile.colour, tileMark(tile)) : ' '))
    return `${dim(`${place === 0 ? 'next' : '    '}↓`)} ${gems.join('  ')}`.trimEnd()
  }).toReversed()
}

/** The board, under any gems to come. */
export function drawState({ board, duel }: State, width: number, lit?: readonly Cell[]): string[] {
  return [...(duel ? drawSight(duel.sight) : []), ...drawBoard(board, width, lit)]
}

/** Puts `notes` to the right of the lowest rows of a drawn board, if they fit. */
export function withNotes(board: string[], notes: readonly string[], width: number): string[] {
  const widthOf = (line: string): number => stripVTControlCharacters(line).length
  const left = Math.max(...board.map(widthOf)) + MARGIN.length
  if (notes.some((note) => left + widthOf(note) > width)) return board
  return board.map((line, at) => {
    const note = notes[at + 1 + notes.length - board.length]
    return note ? line + ' '.repeat(left - widthOf(line)) + note : line
  })
}

/** A line about the special gems that are on the board, if any, and one for each kind of obstacle. */
export function drawLegend(board: Board): string[] {
  const { tiles } = board
  const present = SPECIALS.filter((special) => tiles.some((tile) => tile?.special === special))
  const specials = present.map((special) => LEGEND[special]).join('  ')
  return [specials, ...obstacleLegend(board)].filter(Boolean).map(dim)
}

/** A line such as `Stage 3 ██████░░░░`, in a game that has stages. */
export function stageBar({ stage, score }: State): string[] {
  if (!stage) return []
  const full = Math.floor(BAR_CELLS * stageShare(stage, score))
  return [
    `${bold(`Stage ${stage.number}`)} ${'█'.repeat(full)}${dim('░'.repeat(BAR_CELLS - full))}`,
  ]
}
