// A level's code as it arrives: whole, in the pieces that a chat made of it, or inside a message.
import { existsSync } from 'node:fs'
import type { Result } from 'gemfall-core/internal/base'
import {
  type LevelDraft,
  type LevelProblem,
  describeLevelProblem,
  findLevelCode,
  looksLikeLevelCode,
  readLevelCode,
} from 'gemfall-core/internal/formats'
import { InputError } from './failure.ts'

/** Enough to tell which code a message is about. */
const SHOWN = 20
/** A break may fall inside the word that starts a code. */
const START_PIECES = 7
/** A piece with no mark of a file's name. */
const PIECE = /^[^./\\*?]*$/

export function readCode(text: string): Result<LevelDraft, LevelProblem> {
  const alone = readLevelCode(text)
  if (alone.ok) return alone
  const found = findLevelCode(text)
  // What is wrong with a code is known better where no words stand around it.
  return found.ok || hasFault(alone, 'none') ? found : alone
}

function hasFault(read: Result<LevelDraft, LevelProblem>, fault: string): boolean {
  return !read.ok && read.error.cause === 'code' && read.error.fault === fault
}

export function isCutShort(text: string): boolean {
  return hasFault(readCode(text), 'cut-short')
}

/** A file of that name comes first. */
export function isLevelCode(source: string): boolean {
  return looksLikeLevelCode(source) && !existsSync(source)
}

export function shortened(text: string): string {
  const line = text.slice(0, 10 * SHOWN).trim()
  return line.length > SHOWN ? `${line.slice(0, SHOWN)}…` : line
}

export function levelOfCode(code: string): LevelDraft {
  const read = readCode(code)
  if (!read.ok) throw new InputError(shortened(code), describeLevelProblem(read.error))
  return read.value
}

/** How many of these operands make up the code that the first begins. */
function piecesOfCode(operands: readonly string[], standsAlone: (word: string) => boolean): number {
  let [count, text] = [1, operands[0] ?? '']
  if (existsSync(text)) return 1
  while (count < operands.length && (isCutShort(text) || !looksLikeLevelCode(text)))
    text += operands[count++]
  if (readCode(text).ok) return count
  // A bad code has no sure end, so it leaves what could be meant by itself.
  const end = operands.findIndex(
    (word, at) =>
      at > 0 && (standsAlone(word) || !PIECE.test(word) || existsSync(word) || isLevelCode(word)),
  )
  return end < 0 ? operands.length : end
}

/** Makes one operand of each code that is in several. */
export function joinLevelCodes(
  operands: readonly string[],
  standsAlone: (word: string) => boolean = () => false,
): string[] {
  const joined: string[] = []
  for (let at = 0; at < operands.length;) {
    const start = operands.slice(at, at + START_PIECES).join('')
    const begins = !hasFault(readLevelCode(start.slice(0, SHOWN)), 'none')
    const count = begins ? piecesOfCode(operands.slice(at), standsAlone) : 1
    joined.push(operands.slice(at, at + count).join(''))
    at += count
  }
  return joined
}
