import { fail } from '../../base/result.ts'
import { type BoardNote, type BoardSet, type Found, NOT_A_BOARD, withNotes } from './found.ts'
import { readNumberedCells } from './grid.ts'

// Same Game, of Simon Tatham's Portable Puzzle Collection. A game ID is its parameters, a colon and
// its cells. A saved game has the two on lines of their own.

/** Columns, rows, colours, scoring, and `r` for a board that may not be clearable. */
const PARAMS = /^(\d+)(?:x(\d+))?(?:c(\d+))?(?:s(\d+))?r?$/
/** Alone on a line, after a label, or in the address of the game's page. A mail may wrap it. */
const GAME_ID =
  /(?<![\w:.-])(\d{1,4}(?:x\d{1,4})?(?:c\d{1,2})?(?:s\d)?r?): ?(\d[\d,]*(?:(?<=,)\s{1,8}\d[\d,]*)*)(?![\w:.])/g
const RANDOM_SEED = /(?<![\w:.-])\d{1,4}x\d{1,4}c\d(?:s\d)?r?#\S/
const SAVE_START = /^SAVEFILE *:\d+:Simon Tatham's Portable Puzzle Collection/m
const MAX_COLOUR = 9

function readGame(params: string, desc: string): Found {
  const [, cols, rows = cols, , scoring] = PARAMS.exec(params) ?? []
  const cells = desc.split(',').filter(Boolean).map(Number)
  if (!cols || cells.some((cell) => !Number.isInteger(cell))) return NOT_A_BOARD
  // Other puzzles of the collection have IDs of this form, with no colours and larger numbers.
  if (!params.includes('c') && cells.some((cell) => cell > MAX_COLOUR)) return NOT_A_BOARD
  const found = readNumberedCells({ cols: Number(cols), rows: Number(rows) }, cells)
  return withNotes(found, scoring === '1' ? [{ kind: 'other-scoring' }] : [])
}

function readSave(text: string): Found {
  const field = (name: string): string | undefined =>
    new RegExp(`^${name} *:\\d+:(.*)$`, 'm').exec(text)?.[1]?.trim()
  // PARAMS are for the next new game, and may have been changed since this one was dealt.
  const params = field('CPARAMS') ?? field('PARAMS')
  if (!params || (field('GAME') ?? 'Same Game') !== 'Same Game') return NOT_A_BOARD
  const notes: BoardNote[] = Number(field('STATEPOS')) > 1 ? [{ kind: 'moves-left-out' }] : []
  return withNotes(readGame(params, field('DESC') ?? ''), notes)
}

/** A bare number before the colon is a square's side only if the cells fill that square. */
function isGameId([, params = '', desc = '']: RegExpMatchArray): boolean {
  const cells = desc.split(',').length
  return (
    params.includes('c') || (cells > 3 && (params.includes('x') || cells === Number(params) ** 2))
  )
}

/** The boards of a saved game, or of each game ID in the text. `null` if it has neither. */
export function tathamBoards(source: string): BoardSet | null {
  if (SAVE_START.test(source) || /^PARAMS *:\d+:/m.test(source)) return [() => readSave(source)]
  const text = source.replaceAll(/%(?:3A|2C|23)/gi, decodeURIComponent)
  const ids = Array.from(text.matchAll(GAME_ID)).filter(isGameId)
  const boards = ids.map((id) => () => readGame(id[1] ?? '', id[2] ?? ''))
  if (boards.length > 0) return boards
  return RANDOM_SEED.test(text) ? [() => fail({ cause: 'seed-only' })] : null
}
