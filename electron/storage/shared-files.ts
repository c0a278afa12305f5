import { existsSync, statSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { type Result, fail } from 'gemfall-core/internal/base'
import {
  claimsToBeReplay,
  readBoardFile,
  readGameCode,
  readReplay,
} from 'gemfall-core/internal/formats'
import {
  MAX_REPLAY_BYTES,
  MAX_REPLAY_MEGABYTES,
  type SharedGame,
  boardDeal,
} from 'gemfall-core/internal/game'
import type { Opened, Trouble } from '../shared/contract.ts'
import { isBackup } from './backup.ts'
import { type ReadFailure, decodeText, readText } from './read-text.ts'

const TOO_LARGE: Trouble = {
  kind: 'replay',
  problem: { cause: 'too-large', megabytes: MAX_REPLAY_MEGABYTES },
}
/** At four bytes each, well inside the 255 that a file's name may take. */
const MAX_NAME_POINTS = 40

function failure(source: string, trouble: Trouble): Opened {
  return { kind: 'failure', failure: { ...trouble, source } }
}

/** What is in it decides. Only when it is neither does its name say which it was meant to be. */
function openText(source: string, text: string): Opened {
  if (isBackup(text)) return failure(source, { kind: 'replay', problem: { cause: 'not-a-replay' } })
  const board = claimsToBeReplay(text) ? null : readBoardFile(text)
  if (board?.ok) return { kind: 'deal', source, deal: boardDeal(board.value) }
  if (board && !/\.gemfall$/i.test(source)) {
    return failure(source, { kind: 'board', problem: board.error })
  }
  const replay = readReplay(text)
  if (!replay.ok) return failure(source, { kind: 'replay', problem: replay.error })
  return { kind: 'replay', source, game: replay.value.game, score: replay.value.outcome.score }
}

/** Like `readText`, but refuses a pipe or a device, on which the window would wait for ever. */
export function readPlainFile(path: string, maxBytes: number): Result<string, ReadFailure> {
  if (!existsSync(path)) return readText(path, maxBytes)
  const stats = statSync(path)
  return stats.isFile() || stats.isDirectory() ? readText(path, maxBytes) : fail('unreadable')
}

export function openBytes(name: string, bytes: Uint8Array): Opened {
  return bytes.length > MAX_REPLAY_BYTES
    ? failure(name, TOO_LARGE)
    : openText(name, decodeText(bytes))
}

export function openPath(path: string): Opened {
  const source = basename(path)
  const text = readPlainFile(path, MAX_REPLAY_BYTES)
  if (text.ok) return openText(source, text.value)
  return failure(
    source,
    text.error === 'too-large' ? TOO_LARGE : { kind: 'file', cause: text.error },
  )
}

function pathOf(word: string, folder: string): string {
  try {
    return fileURLToPath(word)
  } catch {
    return resolve(folder, word)
  }
}

/** The words of a command line: a file, or a game code, which may have been typed with spaces. */
export function openWords(words: readonly string[], folder: string): Opened | null {
  const [first] = words
  if (first === undefined) return null
  const path = pathOf(first, folder)
  if (existsSync(path) || /[./\\]/.test(first)) return openPath(path)
  const source = words.join(' ')
  const deal = readGameCode(source)
  if (deal.ok) return { kind: 'deal', source, deal: deal.value }
  return failure(source, { kind: 'replay', problem: deal.error })
}

/** It starts with the mode, so no player's name can make it hidden, a switch or a Windows device. */
export function exportName({ name, playedAt, replay }: SharedGame, score: number): string {
  const words = name.match(/[\p{L}\p{M}\p{N}\p{Extended_Pictographic}\p{RI}]+/gu) ?? []
  const player = Array.from(words.join('-')).slice(0, MAX_NAME_POINTS).join('')
  const parts = [replay.deal.mode, String(score), player, playedAt?.slice(0, 10)]
  return `${parts.filter(Boolean).join('-')}.gemfall`
}
