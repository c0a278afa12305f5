import { type Result, fail, ok } from 'gemfall-core/internal/base'
import {
  DUEL_BOTS,
  DUEL_BOT_NAMES,
  type Deal,
  type DuelBot,
  MAX_HEAD_START,
  RUNGS,
  type Seat,
  cleanName,
  nameKey,
} from 'gemfall-core/internal/game'
import { MODES } from 'gemfall-core/internal/rules'
import { type Flags, nameFlag } from './arguments.ts'
import { UsageError } from './failure.ts'

/** Before a name that would be taken for something else. */
export const PLAYER_MARK = 'player:'

export interface HeadStart {
  readonly points: number
  /** Whose it is, if not the second player's. */
  readonly name?: string | undefined
}

/** What is known of a duel before it is dealt. */
export interface Challenge {
  readonly against: Seat
  readonly headStart?: HeadStart | undefined
}

const sameName = (a: string, b: string): boolean => nameKey(a) === nameKey(b)

/** By its number, or by its name. */
export function findBot(text: string): DuelBot | undefined {
  const word = text.trim().toLowerCase()
  return DUEL_BOTS.find((bot) => [`${bot}`, DUEL_BOT_NAMES[bot].toLowerCase()].includes(word))
}

/** `null` for a number that is no bot's, and for no name at all. */
export function readOpponent(text: string): Seat | null {
  const bot = findBot(text)
  if (bot) return { bot }
  const isMarked = text.toLowerCase().startsWith(PLAYER_MARK)
  const name = cleanName(isMarked ? text.slice(PLAYER_MARK.length) : text)
  return nameKey(name) && (isMarked || !/^[-+]?\d[\d.,]*$/.test(name)) ? { name } : null
}

/** Such as `300`, or `Ann:300` or `Ann 300`. */
export function readHeadStart(text: string): HeadStart | null {
  const [, name, digits] = /^(?:(.+)[\s:=])?(\d+)$/.exec(text.trim()) ?? []
  const points = Number(digits)
  return points <= MAX_HEAD_START ? { points, name: name?.replace(/:$/, '') } : null
}

/** The points of its head start: above 0 if they are this player's, and below if the other's. */
export function checkChallenge(
  { against, headStart: { points, name } = { points: 0 } }: Challenge,
  player: string,
): Result<number, string> {
  if ('bot' in against) return ok(0)
  if (sameName(against.name, player)) return fail(`${against.name} cannot play both sides`)
  if (name === undefined || sameName(name, against.name)) return ok(-points)
  return sameName(name, player) ? ok(points) : fail(`${cleanName(name)} is not in this duel`)
}

export function refuseDuelFlags(flags: Flags, { mode }: Deal): void {
  const stray = (['against', 'head-start'] as const).find((flag) => flags.has(flag))
  if (stray && !MODES[mode].hasSides) throw new UsageError(`--${stray} goes with --mode duel`)
}

function headStartFlag(flags: Flags): HeadStart | undefined {
  const text = flags.get('head-start')
  const headStart = text === undefined ? undefined : readHeadStart(text)
  if (headStart !== null) return headStart
  throw new UsageError(
    `--head-start must be 0 to ${MAX_HEAD_START} points, such as 300 or Ann:300, not "${text}"`,
  )
}

export function challengeFlags(flags: Flags): Challenge | undefined {
  const text = flags.get('against')
  const against = text === undefined ? undefined : readOpponent(text)
  if (against === null)
    throw new UsageError(
      `--against must be a bot, 1 to ${RUNGS.length}, or a player's name, not "${text}"`,
    )
  const headStart = headStartFlag(flags)
  if (headStart && (!against || 'bot' in against))
    throw new UsageError('--head-start is for two people: name the second with --against')
  if (!against) return undefined
  const name = nameFlag(flags)
  const checked = name === undefined ? null : checkChallenge({ against, headStart }, name)
  if (checked && !checked.ok) throw new UsageError(checked.error)
  return { against, headStart }
}
