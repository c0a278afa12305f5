// A level's code: GemLvl, a version, its length, the level, and a check. Every version keeps all but the level as it is.
import { type Result, fail } from '../../base/result.ts'
import type { Deal } from '../../game/deal.ts'
import { characters, cleanName } from '../../game/name.ts'
import { type LevelDraft, levelOf, sizeOfRows, tidyLevel } from '../level-file/level-file.ts'
import type { CodeFault, LevelProblem } from '../level-file/problem.ts'
import { MAX_LEVEL_BYTES, readLevelFile } from '../level-file/read.ts'
import { writeLevelFile } from '../level-file/write.ts'
import { packLevel, unpackLevel } from './packing.ts'

const START = 'GemLvl'
const VERSION = '1'
/** Letters and digits, which chats and shells leave alone, less the four that look alike. */
const ALPHABET = '123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz'
const BASE = BigInt(ALPHABET.length)
/** The length is written times this prime, so that a slip in it is not taken for a cut. */
const LENGTH_PRIME = 59n
const LENGTH_WIDTH = 3
/** The largest prime that fits the check. It catches any one wrong or two swapped characters. */
const CHECK_PRIME = 11_316_491n
const CHECK_WIDTH = 4
const HEAD_WIDTH = START.length + VERSION.length + LENGTH_WIDTH
/** A level of up to `side` rows and columns has a code of up to `length` characters. */
const SHORT = { side: 9, length: 160 }
/** What chats and mail put into a long word: breaks, hyphens, marks of quoting, and invisible marks. */
const GAPS = /[\s>\p{Pd}\p{Default_Ignorable_Code_Point}]+/gu
const STARTS = new RegExp(`${Array.from(START).join(' ?')} ?\\d`, 'gi')
const UNBROKEN = new RegExp(`${START}\\d\\w{${LENGTH_WIDTH}}`, 'i')
/** Only so many are tried in one text, from its end. */
const MOST_STARTS = 8

type Read = Result<LevelDraft, LevelProblem>

const refuse = (fault: CodeFault): Read => fail({ cause: 'code', fault })

function textOf(value: bigint, width: number): string {
  let text = ''
  for (let rest = value; rest > 0n || text.length < width; rest /= BASE)
    text = ALPHABET.charAt(Number(rest % BASE)) + text
  return text
}

function valueOf(text: string): bigint {
  return Array.from(text).reduce((sum, each) => sum * BASE + BigInt(ALPHABET.indexOf(each)), 0n)
}

/** The code around a packed level. */
export function sealed(packed: bigint, version = VERSION): string {
  const body = textOf(packed, 1)
  const length = BigInt(HEAD_WIDTH + body.length + CHECK_WIDTH)
  const text = version + textOf(length * LENGTH_PRIME, LENGTH_WIDTH) + body
  const check = CHECK_PRIME - (valueOf(text + textOf(0n, CHECK_WIDTH)) % CHECK_PRIME)
  return START + text + textOf(check, CHECK_WIDTH)
}

/** Throws for what no level file could hold, such as a goal of a combo. */
export function levelCode(draft: LevelDraft): string {
  const tidy = tidyLevel(draft)
  const { cols, rows } = sizeOfRows(tidy.level.rows)
  const letters = characters(cleanName(tidy.level.name))
  for (; ; letters.pop()) {
    const code = sealed(packLevel({ ...tidy, level: { ...tidy.level, name: letters.join('') } }))
    const fits = code.length <= SHORT.length || Math.max(cols, rows) > SHORT.side
    if (fits || letters.length === 0) return code
  }
}

const spaced = (text: string): string => text.normalize('NFKC').replaceAll(GAPS, ' ')
const squeezed = (text: string): string => text.replaceAll(' ', '')

/** How many of these characters are hardly the words of a sentence that follows a code. */
function codeLike(text: string): number {
  const words = (/^[\w ]*/.exec(text)?.[0] ?? '').split(' ')
  const last = words.findLastIndex((word) => !/^[A-Z]?[a-z]*$/.test(word))
  return words.slice(0, last + 1).join('').length
}

/** `text` is spaced, and begins with the start of a code. */
function readFrom(text: string, isAlone: boolean): Read {
  const all = squeezed(text)
  // A code whose capitals are lost may spell another length, and seem to be cut.
  if (!all.startsWith(START)) return refuse('mistyped')
  if (all.length < HEAD_WIDTH) return refuse('cut-short')
  const written = valueOf(all.slice(HEAD_WIDTH - LENGTH_WIDTH, HEAD_WIDTH))
  const length = Number(written / LENGTH_PRIME)
  if (written % LENGTH_PRIME !== 0n || length <= HEAD_WIDTH + CHECK_WIDTH) return refuse('mistyped')
  if (all.length < length) return refuse('cut-short')
  const code = isAlone ? all : all.slice(0, length)
  const body = code.slice(HEAD_WIDTH, -CHECK_WIDTH)
  const version = code.charAt(START.length)
  const isSpelt =
    code.length === length && Array.from(version + body).every((each) => ALPHABET.includes(each))
  if (!isSpelt || sealed(valueOf(body), version) !== code) {
    const isCut = !isAlone && codeLike(text) < length - CHECK_WIDTH
    return refuse(isCut ? 'cut-short' : 'mistyped')
  }
  if (version !== VERSION) return refuse('newer')
  // By way of its file, so that a code can hold nothing that a file could not.
  const read = readLevelFile(writeLevelFile(unpackLevel(valueOf(body))))
  return read.ok ? read : fail({ cause: 'code-mistake', mistake: read.error })
}

/** A code by itself, however it is broken up. */
export function readLevelCode(code: string): Read {
  if (code.length > MAX_LEVEL_BYTES) return refuse('too-long')
  const text = spaced(code).trim()
  return text.search(STARTS) === 0 ? readFrom(text, true) : refuse('none')
}

/** The last good code in a text; else what is wrong with the last. */
export function findLevelCode(pasted: string): Read {
  if (pasted.length > MAX_LEVEL_BYTES) return refuse('too-long')
  const text = spaced(pasted)
  let last: Read | undefined
  for (const { index } of [...text.matchAll(STARTS)].slice(-MOST_STARTS).toReversed()) {
    const read = readFrom(text.slice(index), false)
    if (read.ok) return read
    last ??= read
  }
  return last ?? refuse('none')
}

/** Whether a text is meant to hold a level's code, good or bad. Words that only spell its start are not. */
export function looksLikeLevelCode(whole: string): boolean {
  const text = whole.slice(0, MAX_LEVEL_BYTES)
  if (UNBROKEN.test(text) || spaced(text).trim().search(STARTS) === 0) return true
  return findLevelCode(text).ok
}

/** `null` for a level that no file could hold, which only an edited replay can carry. */
export function soundCode(draft: LevelDraft): string | null {
  return readLevelFile(writeLevelFile(draft)).ok ? levelCode(draft) : null
}

/** Of the level that a deal carries; `null` if it has none, or one that no file could hold. */
export function levelCodeOf(deal: Deal): string | null {
  const file = levelOf(deal)
  return file && soundCode(file)
}
