import { existsSync } from 'node:fs'
import type { Result } from 'gemfall-core/internal/base'
import type { Board } from 'gemfall-core/internal/board'
import {
  BOARD_TOO_LARGE,
  type BoardProblem,
  type BoardSet,
  type Found,
  LEVEL_TOO_LARGE,
  type LevelDraft,
  type LevelProblem,
  type VerifiedGame,
  describeBoardNote,
  describeBoardProblem,
  describeLevelProblem,
  levelOf,
  onlyBoard,
  readGameCode,
  readReplay,
  tathamBoards,
  unwrapJson,
} from 'gemfall-core/internal/formats'
import {
  type Deal,
  MAX_REPLAY_BYTES,
  MAX_REPLAY_MEGABYTES,
  boardDeal,
  firstDeal,
  describeProblem,
} from 'gemfall-core/internal/game'
import { looksLikePuzzleCode } from 'gemfall-core/internal/puzzles'
import { backupAt, startsAsBackup } from '../storage/backups/backup-offer.ts'
import { contentsOf, levelIn } from '../storage/contents.ts'
import { type ReadFailure, decodeText, readBytes } from '../storage/files/read-text.ts'
import { type Flags, wholeNumber } from './arguments.ts'
import { InputError, UsageError } from './failure.ts'
import { isLevelCode, joinLevelCodes, levelOfCode, shortened } from './level-codes.ts'
import { complain } from './output.ts'
import { isPattern } from './patterns.ts'

const NO_FLAGS: Flags = new Map()
/** A longer one that names no file was meant as a code. */
const LONGEST_WORD = 40
const NO_LEVEL_CODE = describeLevelProblem({ cause: 'code', fault: 'none' })
const BACKUP = 'this is a backup: to restore it, open it in the desktop game'
const REPLAY_TOO_LARGE = describeProblem({ cause: 'too-large', megabytes: MAX_REPLAY_MEGABYTES })
const READ_FAILURES: Record<Exclude<ReadFailure, 'too-large'>, string> = {
  missing: 'there is no such file',
  folder: 'this is a folder, not a file',
  unreadable: 'the file cannot be read: check its permissions',
}

/** One board of a file. */
export interface ListedBoard {
  /** Its number from 1, where the file has several. */
  readonly number: number | undefined
  /** The file, and which of its boards this is. */
  readonly label: string
  /** Throws if it is bad, and tells of anything doubtful in it. */
  load(): Board
}

function bytesOf(file: string, tooLarge: string): Uint8Array {
  const bytes = readBytes(file === '-' ? '/dev/stdin' : file, MAX_REPLAY_BYTES)
  if (bytes.ok ? startsAsBackup(bytes.value) : backupAt(file)) throw new InputError(file, BACKUP)
  if (bytes.ok) return bytes.value
  if (bytes.error === 'too-large') throw new InputError(file, tooLarge)
  const unmatched = isPattern(file) && !existsSync(file)
  throw new InputError(
    file,
    unmatched ? 'no file matches this pattern' : READ_FAILURES[bytes.error],
  )
}

export function blankFlag(flags: Flags): string | undefined {
  const text = flags.get('blank')
  if (text === 'space') return ' '
  if (text === undefined || /^[^,;|"'\t]$/u.test(text)) return text
  throw new UsageError(`--blank must be one character or the word space, not "${text}"`)
}

function adviceOn(problem: BoardProblem): string {
  if (problem.cause === 'several-boards') return ': choose one with --board N, or solve them all'
  const isMark = problem.cause === 'bad-cell' && /^[^\ufffd]$/u.test(problem.text)
  return isMark ? `, or --blank "${problem.text}"` : ''
}

function boardOf(label: string, found: Found): Board {
  if (!found.ok)
    throw new InputError(label, describeBoardProblem(found.error) + adviceOn(found.error))
  for (const note of found.value.notes) {
    const advice = note.kind === 'colour-or-blank' ? `: if they are, add --blank ${note.mark}` : ''
    complain(`${label}: ${describeBoardNote(note)}${advice}`)
  }
  return found.value.board
}

function listed(file: string, boards: BoardSet, flags: Flags): ListedBoard[] {
  const all = boards.map((read, index) => {
    const number = boards.length > 1 ? index + 1 : undefined
    const label = number ? `${file}, board ${number}` : file
    return { number, label, load: () => boardOf(label, read()) }
  })
  const text = flags.get('board')
  if (text === undefined) return all
  const number = wholeNumber(`--board of ${file}`, text, { min: 1, max: boards.length })
  return all.slice(number - 1, number)
}

function chosen(file: string, boards: BoardSet, flags: Flags): Board {
  const [board, another] = listed(file, boards, flags)
  return board && !another ? board.load() : boardOf(file, onlyBoard(boards))
}

/** A game ID may be given in place of a file that holds it. */
function typedBoards(source: string): BoardSet | null {
  return existsSync(source) ? null : tathamBoards(source)
}

function boardsIn(file: string, flags: Flags): BoardSet {
  const typed = typedBoards(file)
  if (typed) return typed
  const blank = blankFlag(flags)
  const contents = contentsOf('', bytesOf(file, describeBoardProblem(BOARD_TOO_LARGE)), blank)
  if (contents.kind === 'boards') return contents.boards
  if (contents.kind === 'replay')
    throw new InputError(file, 'this is a replay, not a board: try gemfall verify')
  const { level } = contents
  const advice = level.ok ? 'try gemfall levels' : describeLevelProblem(level.error)
  throw new InputError(file, `this is a level, not a board: ${advice}`)
}

function replayIn(file: string, text: string): VerifiedGame {
  const game = readReplay(text)
  if (!game.ok) throw new InputError(file, describeProblem(game.error))
  return game.value
}

export function listBoards(file: string, flags: Flags): ListedBoard[] {
  return listed(file, boardsIn(file, flags), flags)
}

export function loadBoard(file: string, flags: Flags = NO_FLAGS): Board {
  return chosen(file, boardsIn(file, flags), flags)
}

export function loadReplay(file: string): VerifiedGame {
  return replayIn(file, unwrapJson(decodeText(bytesOf(file, REPLAY_TOO_LARGE))))
}

function levelFrom(file: string, found: Result<LevelDraft, LevelProblem>): LevelDraft {
  if (!found.ok) throw new InputError(file, describeLevelProblem(found.error))
  return found.value
}

/** A level file, or the level that a replay carries. */
export function loadLevel(file: string): LevelDraft {
  if (file.length > LONGEST_WORD && !isFileName(file))
    throw new InputError(shortened(file), `${READ_FAILURES.missing}, and ${NO_LEVEL_CODE}`)
  const bytes = bytesOf(file, describeLevelProblem(LEVEL_TOO_LARGE))
  const name = file === '-' ? '' : file
  const contents = contentsOf(name, bytes)
  if (contents.kind === 'level') return levelFrom(file, contents.level)
  if (contents.kind === 'boards') {
    const found = onlyBoard(contents.boards)
    if (!found.ok && found.error.cause === 'other-level')
      throw new InputError(file, describeBoardProblem(found.error))
    return levelFrom(file, levelIn(name, bytes))
  }
  const level = levelOf(replayIn(file, contents.text).game.replay.deal)
  if (!level) throw new InputError(file, 'this is a replay of a game that is not a level')
  return level
}

export function isFileName(source: string): boolean {
  return existsSync(source) || (/[./\\*?]/.test(source) && !tathamBoards(source))
}

/** The deal of a game code, a board file or a replay; or a level, which is still to be dealt. */
export function loadDeal(source: string, flags: Flags = NO_FLAGS): Deal | LevelDraft {
  if (isLevelCode(source)) return levelOfCode(source)
  const typed = typedBoards(source)
  if (typed) return boardDeal(chosen(source, typed, flags))
  if (isFileName(source)) {
    const contents = contentsOf(source, bytesOf(source, REPLAY_TOO_LARGE), blankFlag(flags))
    if (contents.kind === 'level') return levelFrom(source, contents.level)
    return contents.kind === 'replay'
      ? firstDeal(replayIn(source, contents.text).game.replay.deal)
      : boardDeal(chosen(source, contents.boards, flags))
  }
  const deal = readGameCode(source)
  if (deal.ok) return deal.value
  if (looksLikePuzzleCode(source))
    throw new InputError(
      source,
      `${READ_FAILURES.missing}: for a puzzle, use gemfall play --puzzle`,
    )
  const cause = describeProblem(deal.error)
  throw new InputError(
    source.length > LONGEST_WORD ? shortened(source) : source,
    deal.error.cause === 'bad-code' ? `${READ_FAILURES.missing}, and ${cause}` : cause,
  )
}

/** Throws what the window would refuse. It also takes a backup, and offers to restore it. */
export function checkForWindow(source: string): void {
  if (!backupAt(source)) loadDeal(source)
}

/** A code that was typed with spaces arrives in pieces. */
export function joinCode(pieces: readonly string[]): readonly string[] {
  const operands = joinLevelCodes(pieces)
  const inPieces = operands.length > 1 && operands.every((piece) => /^[a-z\d]{4,5}$/i.test(piece))
  return inPieces && /\d/.test(operands.join('')) ? [operands.join('-')] : operands
}
