import { existsSync, statSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { type Result, type Work, asPart, fail } from 'gemfall-core/internal/base'
import { isWrittenAsPuzzleCode, looksLikePuzzleCode } from 'gemfall-core/internal/puzzles'
import {
  type BoardSet,
  findLevelCode,
  looksLikeLevelCode,
  onlyBoard,
  packing,
  readGameCode,
  readingReplay,
  tathamBoards,
} from 'gemfall-core/internal/formats'
import {
  MAX_REPLAY_BYTES,
  MAX_REPLAY_MEGABYTES,
  type SharedGame,
  boardDeal,
  categoryOf,
  seatName,
  seatsOf,
} from 'gemfall-core/internal/game'
import type { BySide } from 'gemfall-core/internal/rules'
import type { Opened, Trouble } from '../shared/contract.ts'
import { backupAt, backupIn } from './backups/backup-offer.ts'
import { contentsOf } from './contents.ts'
import { CHECKING_SHARE } from './household/games.ts'
import { type ReadFailure, readBytes } from './files/read-text.ts'

const TOO_LARGE: Trouble = {
  kind: 'replay',
  problem: { cause: 'too-large', megabytes: MAX_REPLAY_MEGABYTES },
}
/** At four bytes each, well inside the 255 that a file's name may take. */
const MAX_NAME_POINTS = 40
const SHOWN_OF_CODE = 24

function failure(source: string, trouble: Trouble): Opened {
  return { kind: 'failure', failure: { ...trouble, source } }
}

function openBoard(source: string, boards: BoardSet): Opened {
  const found = onlyBoard(boards)
  if (!found.ok) return failure(source, { kind: 'board', problem: found.error })
  const { board, notes } = found.value
  return { kind: 'deal', source, deal: boardDeal(board), notes }
}

function* openingGame(source: string, bytes: Uint8Array): Work<Opened> {
  yield 0
  const contents = contentsOf(source, bytes)
  if (contents.kind === 'boards') return openBoard(source, contents.boards)
  if (contents.kind === 'level') {
    const { level } = contents
    if (!level.ok) return failure(source, { kind: 'level', problem: level.error })
    return { kind: 'level', source, draft: level.value }
  }
  yield 0
  const replay = yield* asPart(readingReplay(contents.text), 0, CHECKING_SHARE)
  if (!replay.ok) return failure(source, { kind: 'replay', problem: replay.error })
  const game = yield* asPart(packing(replay.value.game), CHECKING_SHARE, 1)
  return { kind: 'replay', source, game, score: replay.value.outcome.score }
}

/** Refuses a pipe or a device, on which the window would wait for ever. */
function readPlainBytes(path: string, maxBytes: number): Result<Uint8Array, ReadFailure> {
  if (!existsSync(path)) return readBytes(path, maxBytes)
  const stats = statSync(path)
  return stats.isFile() || stats.isDirectory() ? readBytes(path, maxBytes) : fail('unreadable')
}

export function* openingBytes(name: string, bytes: Uint8Array): Work<Opened> {
  const backup = backupIn(name, bytes)
  if (backup) return backup
  return bytes.length > MAX_REPLAY_BYTES
    ? failure(name, TOO_LARGE)
    : yield* openingGame(name, bytes)
}

export function* openingPath(path: string): Work<Opened> {
  const backup = backupAt(path)
  if (backup) return backup
  const source = basename(path)
  const bytes = readPlainBytes(path, MAX_REPLAY_BYTES)
  if (bytes.ok) return yield* openingGame(source, bytes.value)
  return failure(
    source,
    bytes.error === 'too-large' ? TOO_LARGE : { kind: 'file', cause: bytes.error },
  )
}

function pathOf(word: string, folder: string): string {
  try {
    return fileURLToPath(word)
  } catch {
    return resolve(folder, word)
  }
}

function openLevelCode(text: string): Opened {
  const source = text.length > SHOWN_OF_CODE ? `${text.slice(0, SHOWN_OF_CODE)}…` : text
  const found = findLevelCode(text)
  return found.ok
    ? { kind: 'level', source, draft: found.value, isCode: true }
    : failure(source, { kind: 'level', problem: found.error })
}

/** The words of a command line: a file, or a code, which may have been typed with spaces. */
export function* openingWords(words: readonly string[], folder: string): Work<Opened | null> {
  const [first] = words
  if (first === undefined) return null
  const path = pathOf(first, folder)
  if (existsSync(path)) return yield* openingPath(path)
  const source = words.join(' ')
  if (looksLikeLevelCode(source) && !/^\S+\.\w+$/.test(first)) return openLevelCode(source)
  if (isWrittenAsPuzzleCode(first)) return { kind: 'puzzle', source: first }
  const typed = tathamBoards(first)
  if (typed) return openBoard(first, typed)
  if (/[./\\]/.test(first)) return yield* openingPath(path)
  const deal = readGameCode(source)
  if (deal.ok) return { kind: 'deal', source, deal: deal.value }
  if (looksLikePuzzleCode(source)) return { kind: 'puzzle', source }
  return failure(source, { kind: 'replay', problem: deal.error })
}

function wordsOf(name: string, most: number): string {
  const words = name.match(/[\p{L}\p{M}\p{N}\p{Extended_Pictographic}\p{RI}]+/gu) ?? []
  return Array.from(words.join('-')).slice(0, most).join('')
}

/** It starts with a word of ours, as a replay's does. */
export function levelFileName(name: string): string {
  return `${['level', wordsOf(name, MAX_NAME_POINTS)].filter(Boolean).join('-')}.txt`
}

/** It starts with the mode, so no player's name can make it hidden, a switch or a Windows device. */
export function exportName(game: SharedGame, score: number, scores?: BySide<number>): string {
  const { name, playedAt, replay } = game
  const names = scores ? seatsOf(game).map(seatName) : [name]
  const players = names.map((each) => wordsOf(each, MAX_NAME_POINTS / names.length))
  const points = (scores ?? [score]).join('-')
  const parts = [categoryOf(replay.deal), points, ...players, playedAt?.slice(0, 10)]
  return `${parts.filter(Boolean).join('-')}.gemfall`
}
