import { existsSync } from 'node:fs'
import type { Board } from 'gemfall-core/internal/board'
import {
  MAX_BOARD_BYTES,
  type VerifiedGame,
  claimsToBeReplay,
  describeBoardProblem,
  readBoardFile,
  readGameCode,
  readReplay,
} from 'gemfall-core/internal/formats'
import { type Deal, MAX_REPLAY_BYTES, boardDeal, describeProblem } from 'gemfall-core/internal/game'
import { type ReadFailure, readText } from '../storage/read-text.ts'
import { InputError } from './failure.ts'

const MEGABYTE = 2 ** 20

const READ_FAILURES: Record<Exclude<ReadFailure, 'too-large'>, string> = {
  missing: 'there is no such file',
  folder: 'this is a folder, not a file',
  unreadable: 'the file cannot be read: check its permissions',
}

function textOf(file: string, maxBytes: number): string {
  const text = readText(file === '-' ? '/dev/stdin' : file, maxBytes)
  if (text.ok) return text.value
  if (text.error !== 'too-large') throw new InputError(file, READ_FAILURES[text.error])
  throw new InputError(
    file,
    describeProblem({ cause: 'too-large', megabytes: maxBytes / MEGABYTE }),
  )
}

function boardIn(file: string, text: string): Board {
  if (claimsToBeReplay(text))
    throw new InputError(file, 'this is a replay, not a board: try gemfall verify')
  const board = readBoardFile(text)
  if (!board.ok) throw new InputError(file, describeBoardProblem(board.error))
  return board.value
}

function replayIn(file: string, text: string): VerifiedGame {
  const game = readReplay(text)
  if (!game.ok) throw new InputError(file, describeProblem(game.error))
  return game.value
}

/** What is in it decides. Only when it is neither does its name say which it was meant to be. */
function dealIn(file: string, text: string): Deal {
  const isReplay = claimsToBeReplay(text) || (/\.gemfall$/i.test(file) && !readBoardFile(text).ok)
  return isReplay ? replayIn(file, text).game.replay.deal : boardDeal(boardIn(file, text))
}

export function loadBoard(file: string): Board {
  return boardIn(file, textOf(file, MAX_BOARD_BYTES))
}

export function loadReplay(file: string): VerifiedGame {
  return replayIn(file, textOf(file, MAX_REPLAY_BYTES))
}

export function isFileName(source: string): boolean {
  return existsSync(source) || /[./\\]/.test(source)
}

/** The deal of a game code, a board file or a replay. */
export function loadDeal(source: string): Deal {
  if (isFileName(source)) return dealIn(source, textOf(source, MAX_REPLAY_BYTES))
  const deal = readGameCode(source)
  if (deal.ok) return deal.value
  const cause = describeProblem(deal.error)
  throw new InputError(
    source,
    deal.error.cause === 'bad-code' ? `${READ_FAILURES.missing}, and ${cause}` : cause,
  )
}

/** A code that was typed with spaces arrives in pieces. */
export function joinCode(operands: readonly string[]): readonly string[] {
  const inPieces = operands.length > 1 && operands.every((piece) => /^[a-z\d]{4,5}$/i.test(piece))
  return inPieces && /\d/.test(operands.join('')) ? [operands.join('-')] : operands
}
