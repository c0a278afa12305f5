import { type Result, fail, ok } from '../base/result.ts'
import { type Deal, checkDeal, isSeeded, modeOf, requireDeal } from '../game/deal.ts'
import type { Problem } from '../game/problem.ts'
import { MODE_IDS, findMode } from '../rules/modes/registry.ts'
import { type Options, SWITCHES, sameOptions } from '../rules/options.ts'

// Crockford's base 32, which leaves out the letters that are mistaken for digits.
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
/** The largest prime that fits two characters. It catches any one wrong or two swapped characters. */
const CHECK_PRIME = 1021n
const CHECK_BITS = 10n
/** With the minus sign, and the invisible marks that chat programs put in to break long words. */
const SEPARATORS = /[\s\p{Pd}\p{Cf}\u2212]/gu

// Field widths in bits, first field first. A deal with its mode's defaults leaves the options out.
const DEAL_FIELDS = [3, 5, 32]
const OPTION_FIELDS = [6, 6, 3, 10, 5]
/** Added to the rules' version when the field of seconds holds a move limit. The first release then says that the code is newer than it. */
const MOVE_LIMIT = 16
const SHORT_LENGTH = 10
const LONG_LENGTH = 16

function pack(values: readonly number[], widths: readonly number[]): bigint {
  return widths.reduce((bits, width, i) => (bits << BigInt(width)) | BigInt(values[i] ?? 0), 0n)
}

function unpack(packed: bigint, widths: readonly number[]): number[] {
  let rest = packed
  return widths
    .toReversed()
    .map((width) => {
      const value = BigInt.asUintN(width, rest)
      rest >>= BigInt(width)
      return Number(value)
    })
    .toReversed()
}

/** Makes the whole code leave a remainder of 1, so that a row of zeros is no code. */
function checkFor(bits: bigint): bigint {
  return (CHECK_PRIME + 1n - ((bits << CHECK_BITS) % CHECK_PRIME)) % CHECK_PRIME
}

/** The short code of a deal, or `null` for one with a start position or goals, which no seed gives. */
export function gameCode(deal: Deal): string | null {
  requireDeal(deal)
  if (!isSeeded(deal)) return null
  const { cols, rows, colours, seconds, moves } = deal.options
  const short = sameOptions(deal.options, modeOf(deal).defaults)
  const switches = SWITCHES.reduce((bits, name, i) => bits | (deal.options[name] ? 1 << i : 0), 0)
  const bits = pack(
    [
      MODE_IDS.indexOf(deal.mode),
      deal.rules + (moves && !short ? MOVE_LIMIT : 0),
      deal.seed,
      cols,
      rows,
      colours,
      moves ?? seconds ?? 0,
      switches,
    ],
    short ? DEAL_FIELDS : [...DEAL_FIELDS, ...OPTION_FIELDS],
  )
  const widths = Array.from({ length: short ? SHORT_LENGTH : LONG_LENGTH }, () => 5)
  const text = unpack((bits << CHECK_BITS) | checkFor(bits), widths).map((digit) => ALPHABET[digit])
  return text.join('').replaceAll(short ? /(.{5})(?=.)/g : /(.{4})(?=.)/g, '$1-')
}

/** Far quicker than reading each code: a test that every code written for this seed passes, and few others. */
export function codesOfSeed(seed: number): (code: string) => boolean {
  // The six characters after the first two hold nothing but the seed, less its two highest bits.
  const [a, b, c, d, e, f] = unpack(BigInt(seed), [5, 5, 5, 5, 5, 5]).map(
    (digit) => ALPHABET[digit],
  )
  const [short, long] = [`${a}${b}${c}-${d}${e}${f}`, `${a}${b}-${c}${d}${e}${f}`]
  return (code) => code.startsWith(short, 2) || code.startsWith(long, 2)
}

function readOptions(values: readonly number[], defaults: Options, limited: boolean): Options {
  if (values.length === 0) return defaults
  const [cols = 0, rows = 0, colours = 0, length = 0, bits = 0] = values
  const switches = SWITCHES.flatMap((name, i) =>
    name in defaults ? [[name, (bits & (1 << i)) !== 0] as const] : [],
  )
  const end = limited ? { seconds: null, moves: length } : { seconds: length || null }
  return { cols, rows, colours, ...end, ...Object.fromEntries(switches) }
}

/** Forgives letter case, spaces and dashes, and reads O as 0, and I and L as 1. */
export function readGameCode(code: string): Result<Deal, Problem> {
  const text = code.normalize('NFKC').replaceAll(SEPARATORS, '').toUpperCase()
  if (!/^[0-9A-Z]+$/.test(text) || ![SHORT_LENGTH, LONG_LENGTH].includes(text.length)) {
    return fail({ cause: 'bad-code' })
  }
  const digits = Array.from(text.replaceAll('O', '0').replaceAll(/[IL]/g, '1'), (character) =>
    ALPHABET.indexOf(character),
  )
  if (digits.includes(-1)) return fail({ cause: 'code-typo' })
  const whole = pack(
    digits,
    digits.map(() => 5),
  )
  const bits = whole >> CHECK_BITS
  if (BigInt.asUintN(Number(CHECK_BITS), whole) !== checkFor(bits))
    return fail({ cause: 'code-typo' })

  const fields = text.length === SHORT_LENGTH ? DEAL_FIELDS : [...DEAL_FIELDS, ...OPTION_FIELDS]
  const [place = 0, version = 0, seed = 0, ...values] = unpack(bits, fields)
  const limited = version >= MOVE_LIMIT && values.length > 0
  const rules = limited ? version - MOVE_LIMIT : version
  const id = MODE_IDS[place]
  const mode = id && findMode(id, rules)
  if (!id || !mode) return fail({ cause: 'newer-version' })
  const deal = { mode: id, rules, options: readOptions(values, mode.defaults, limited), seed }
  const problem = checkDeal(deal)
  return problem ? fail(problem) : ok(deal)
}

/** Each place in a text that has a code's shape, with this between its parts. They may overlap. */
function codesIn(text: string, gap: string): string[] {
  const shape = new RegExp(`\\b(?=(\\w{4}(?:${gap}\\w{4}){3}|\\w{5}${gap}\\w{5})\\b)`, 'g')
  return Array.from(text.matchAll(shape), ([, code = '']) => code).filter((code) => /\d/.test(code))
}

/** Reads a code by itself, or the last one in a longer text, such as a pasted result. */
export function findGameCode(pasted: string): Result<Deal, Problem> {
  const text = pasted
    .normalize('NFKC')
    .replaceAll(/\p{Cf}/gu, '')
    .replaceAll(/[\p{Pd}\u2212]/gu, '-')
    .replaceAll('_', ' ')
  const found = [text, ...codesIn(text, '[\\s-]{0,3}')]
    .map(readGameCode)
    .findLast((read) => read.ok)
  // Words can have a code's shape, so only what is written as one is blamed for a slip.
  const meant = /\d/.test(text) ? (codesIn(text, '-').at(-1) ?? text) : ''
  return found ?? readGameCode(meant)
}
