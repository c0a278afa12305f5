// A puzzle's code: P, then a number in Crockford's base 32 whose last two characters check the rest.
// A short one holds an id of the bank. A long one holds the position, and is proved when it is opened.
import { type Result, fail, ok } from '../base/result.ts'
import { COLOURS, SPECIALS, type Slot, makeBoard } from '../board/board.ts'
import { indexOf } from '../board/cell.ts'
import { boardFromRows, boardToRows } from '../board/rows.ts'
import { MAX_HEAD_START, checkDeal } from '../game/deal.ts'
import { MODES, type ModeId } from '../rules/modes/registry.ts'
import { IN_SIGHT } from '../rules/sides.ts'
import { appraise } from './provers.ts'
import {
  MOST_MOVES,
  type Puzzle,
  type PuzzleGoal,
  type PuzzleKind,
  type RatedPuzzle,
  type Standing,
  WIN,
  puzzleDeal,
  puzzleId,
} from './puzzle.ts'

export type PuzzleProblem = 'bad-code' | 'code-typo' | 'unknown-puzzle' | 'unsolvable'

export interface FoundPuzzle {
  readonly puzzle: RatedPuzzle
  readonly inBank: boolean
}

const PROBLEM_TEXT: Readonly<Record<PuzzleProblem, string>> = {
  'bad-code':
    'that is neither a puzzle’s id, of six letters and digits, nor its code, which starts with P-',
  'code-typo': 'that puzzle code has a slip in it: a character is wrong, missing or out of place',
  'unknown-puzzle': 'this Gemfall has no such puzzle: it is mistyped, or from a newer version',
  unsolvable: 'that code holds a position with no solution that can be proved',
}

export function describePuzzleProblem(problem: PuzzleProblem): string {
  return PROBLEM_TEXT[problem]
}

const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz'
/** It catches any one wrong or two swapped characters. */
const CHECK_PRIME = 1021n
const ID_LENGTH = 6
const CHECK_LENGTH = 2
const MAX_CODED_SIDE = 12
const MAX_CODE_LENGTH = 400

// Codes hold places in these lists: only ever add to their ends.
const SETTINGS: readonly (readonly [PuzzleKind, ModeId])[] = [
  ['clear', 'blitz'],
  ['endgame', 'collapse'],
  ['find', 'blitz'],
  ['find', 'gemmatch'],
  ['duel', 'duel'],
]
const GOALS: readonly PuzzleGoal[] = [
  { kind: 'clear', count: 1 },
  { kind: 'pair', count: 1 },
  ...SPECIALS.map((special) => ({ kind: 'make', special, count: 1 }) as const),
  ...[2, 3, 4, 5, 6, 7, 8, 9].map((count) => ({ kind: 'combo', count }) as const),
  WIN,
]
const GOAL_KINDS: Readonly<Record<PuzzleKind, readonly PuzzleGoal['kind'][]>> = {
  clear: ['clear'],
  endgame: ['clear'],
  find: ['pair', 'make', 'combo'],
  duel: ['win'],
}
const RADIX = { setting: 16, goal: 32, moves: 4, side: 16, tile: 10, special: 4 }
/** A duel has more moves, and its scores and gems to come follow its board. */
const DUEL_RADIX = { moves: 8, score: MAX_HEAD_START + 1, gem: 8 }
const movesRadix = (kind?: PuzzleKind): number => (kind === 'duel' ? DUEL_RADIX : RADIX).moves
/** A tile's digit is 0 for a blank or else its colour. This one says that a special's kind follows. */
const SPECIAL = 9

const goalKey = (goal: PuzzleGoal): string =>
  `${'special' in goal ? goal.special : goal.kind} ${goal.count}`
const checkOf = (value: bigint): bigint =>
  (CHECK_PRIME + 1n - ((value * 1024n) % CHECK_PRIME)) % CHECK_PRIME

function valueOf(text: string): bigint {
  return Array.from(text).reduce((sum, each) => sum * 32n + BigInt(ALPHABET.indexOf(each)), 0n)
}

function textOf(value: bigint, length: number): string {
  const digits = Array.from(value.toString(32).padStart(length, '0'))
  return digits.map((digit) => ALPHABET[parseInt(digit, 32)]).join('')
}

function pack({ kind, mode, goal, moves = 0, board: rows, duel }: Puzzle): bigint {
  const board = boardFromRows(rows)
  const fields: [value: number, radix: number][] = [
    [SETTINGS.findIndex((each) => each[0] === kind && each[1] === mode), RADIX.setting],
    [GOALS.map(goalKey).indexOf(goalKey(goal)), RADIX.goal],
    [moves, movesRadix(kind)],
    [board.cols, RADIX.side],
    [board.rows, RADIX.side],
  ]
  for (const tile of board.tiles) {
    if (tile?.special)
      fields.push([SPECIAL, RADIX.tile], [SPECIALS.indexOf(tile.special), RADIX.special])
    fields.push([tile?.colour ?? 0, RADIX.tile])
  }
  for (const score of duel?.scores ?? []) fields.push([score, DUEL_RADIX.score])
  for (const gems of duel?.sight ?? [])
    for (const gem of gems.padEnd(IN_SIGHT, '0')) fields.push([Number(gem), DUEL_RADIX.gem])
  // The 1 that leads shows where the fields end.
  return fields.reduceRight((sum, [value, radix]) => sum * BigInt(radix) + BigInt(value), 1n)
}

function unpack(packed: bigint): Puzzle | null {
  let rest = packed
  const take = (radix: number): number => {
    const value = Number(rest % BigInt(radix))
    rest /= BigInt(radix)
    return value
  }
  const [setting, goal] = [SETTINGS[take(RADIX.setting)], GOALS[take(RADIX.goal)]]
  const [moves, size] = [
    take(movesRadix(setting?.[0])),
    { cols: take(RADIX.side), rows: take(RADIX.side) },
  ]
  const tiles = Array.from({ length: size.cols * size.rows }, (_, id): Slot => {
    const digit = take(RADIX.tile)
    const special = digit === SPECIAL ? SPECIALS[take(RADIX.special)] : undefined
    const colour = COLOURS[(digit === SPECIAL ? take(RADIX.tile) : digit) - 1]
    if (special === 'wild') return { id, colour: null, special }
    return colour ? { id, colour, special: special ?? null } : null
  })
  if (!setting || !goal || tiles.length === 0) return null
  const board = boardToRows(makeBoard(size, (cell) => tiles[indexOf(size, cell)] ?? null))
  const takeColumn = (): string =>
    Array.from({ length: IN_SIGHT }, () => take(DUEL_RADIX.gem) || '').join('')
  const takeStanding = (): Standing => ({
    scores: [take(DUEL_RADIX.score), take(DUEL_RADIX.score)],
    sight: Array.from({ length: size.cols }, takeColumn),
  })
  const [kind, mode] = setting
  const puzzle = {
    kind,
    mode,
    board,
    goal,
    ...(moves > 0 && { moves }),
    ...(kind === 'duel' && { duel: takeStanding() }),
  }
  return pack(puzzle) === packed ? puzzle : null
}

/** Whether it is a position that the ordinary rules take, with a goal of its kind. */
export function isSoundPuzzle(puzzle: Puzzle): boolean {
  const { kind, mode, goal, moves = 0, duel } = puzzle
  try {
    const { cols, rows } = boardFromRows(puzzle.board)
    return (
      SETTINGS.some((each) => each[0] === kind && each[1] === mode) &&
      GOALS.map(goalKey).includes(goalKey(goal)) &&
      GOAL_KINDS[kind].includes(goal.kind) &&
      MOST_MOVES[kind] > 0 === moves > 0 &&
      moves <= MOST_MOVES[kind] &&
      // The look-ahead counts what each column has taken in one number, which fits the duel's board.
      (duel ? kind === 'duel' && cols <= MODES.duel.defaults.cols : kind !== 'duel') &&
      Math.max(cols, rows) <= MAX_CODED_SIDE &&
      checkDeal(puzzleDeal(puzzle)) === null
    )
  } catch {
    return false
  }
}

export function puzzleCode(puzzle: Puzzle, inBank: boolean): string {
  const value = inBank ? valueOf(puzzleId(puzzle)) : pack(puzzle)
  const length = ID_LENGTH + CHECK_LENGTH + (inBank ? 0 : 1)
  const text = textOf(value * 1024n + checkOf(value), length).toUpperCase()
  return `P-${text.replaceAll(/(.{4})(?=.)/g, '$1-')}`
}

function plain(pasted: string): string {
  return pasted
    .normalize('NFKC')
    .replaceAll(/\p{Cf}/gu, '')
    .replaceAll(/[\p{Pd}\u2212_]/gu, '-')
    .toLowerCase()
}

const squeezed = (text: string): string =>
  text.replaceAll(/[\s-]/g, '').replaceAll('o', '0').replaceAll(/[il]/g, '1')

/** A code as it is written, also where a long one was broken over lines. */
const WRITTEN = /(?<![a-z0-9-])p-[a-z0-9]{3,5}(?:[\r\n]*-[\r\n]*[a-z0-9]{1,5}(?![a-z0-9]))+/g

/** Whether a word is written as a code is, which a file's name hardly ever is. */
export function isWrittenAsPuzzleCode(word: string): boolean {
  return /^p-[a-z0-9]{3,5}-[a-z0-9-]+$/i.test(word)
}

/** Whether the text is meant as a puzzle's code or id, and not as a game's code. It needs no bank. */
export function looksLikePuzzleCode(pasted: string): boolean {
  const text = plain(pasted)
  const bare = squeezed(text)
  if (text.search(WRITTEN) >= 0 || /^\s*p-/.test(text)) return true
  if (!/^[a-z0-9]+$/.test(bare) || bare.length > MAX_CODE_LENGTH) return false
  if (bare.length === ID_LENGTH) return true
  return (
    bare.startsWith('p') &&
    valueOf(bare.slice(1)) % CHECK_PRIME === 1n &&
    ![10, 16].includes(bare.length)
  )
}

function inBank(id: string, bank: readonly RatedPuzzle[]): Result<FoundPuzzle, PuzzleProblem> {
  const puzzle = bank.find((each) => each.id === id)
  return puzzle ? ok({ puzzle, inBank: true }) : fail('unknown-puzzle')
}

/** Reads an id or a code by itself, or the last code in a longer text. It forgives as game codes do. */
export function findPuzzleCode(
  pasted: string,
  bank: readonly RatedPuzzle[],
): Result<FoundPuzzle, PuzzleProblem> {
  const text = plain(pasted)
  const bare = squeezed(text.match(WRITTEN)?.at(-1) ?? text)
  if (!/^[a-z0-9]+$/.test(bare) || bare.length > MAX_CODE_LENGTH) return fail('bad-code')
  if (bare.length === ID_LENGTH && !/^\s*p-/.test(text)) return inBank(bare, bank)
  if (!bare.startsWith('p') || bare.length <= CHECK_LENGTH + 1) return fail('bad-code')
  const [body, check] = [bare.slice(1, -CHECK_LENGTH), bare.slice(-CHECK_LENGTH)]
  if (bare.includes('u') || body.length < ID_LENGTH || checkOf(valueOf(body)) !== valueOf(check))
    return fail('code-typo')
  if (body.length === ID_LENGTH) return inBank(body, bank)
  const position = unpack(valueOf(body))
  if (!position) return fail('code-typo')
  // The search gives up after a fixed amount of work, so no code can hold the program up.
  const proved = isSoundPuzzle(position) ? appraise(position) : null
  if (!proved) return fail('unsolvable')
  const known = inBank(proved.puzzle.id, bank)
  return known.ok ? known : ok({ puzzle: proved.puzzle, inBank: false })
}
