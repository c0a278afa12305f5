// All that follows from one player's tries and Rushes. Each is entered once, in order, so the next
// puzzle costs the same after years of play as on the first day.
import type { Theme } from '../puzzles/puzzle.ts'
import { dayNumber } from './days.ts'
import {
  type MissOutline,
  type MissSchedule,
  isInReach,
  missState,
  scheduleAfter,
} from './misses.ts'
import {
  type DatedRating,
  FIRST_RATING,
  type RatedTry,
  chanceToPass,
  ratingAfter,
} from './puzzle-rating.ts'
import {
  DIFFICULTIES,
  type PuzzleTry,
  type PuzzleWish,
  type TryOutline,
  type TrySource,
  outlineOf,
} from './puzzle-tries.ts'
import { resultOf } from '../puzzles/steps.ts'
import { type Rush, rushTable } from './rush.ts'

const RATED_SOURCES: ReadonlySet<string> = new Set(['rated', 'daily', 'bank'])

export type Feat = 'puzzle' | 'puzzles100' | 'puzzleRun' | 'rating1500' | 'rush10' | 'miss'

export interface ThemeTally {
  readonly tried: number
  readonly passed: number
  /** The passes that the rating foretold. */
  readonly foretold: number
}

interface LatestRated extends RatedTry {
  readonly id: string
  readonly at: string
  readonly before: DatedRating
  /** Between the two ratings as they are shown, in whole points. */
  readonly change: number
}

interface WaitingTry {
  readonly id: string
  readonly puzzle: string
  readonly failed: boolean
  readonly moved: boolean
}

/** The try at a day's puzzle that counts: the first to be decided. */
interface DailyPuzzle {
  readonly id: string
  readonly decided: boolean
  /** The player had met that puzzle before. */
  readonly repeat: boolean
  readonly begunAt?: string | undefined
  /** It was played, but only after its day. */
  readonly late: boolean
}

/** Plain data, so that it can be cached and sent. Only `enterTry` and `enterRush` change it. */
export interface PuzzleRecord {
  rating: DatedRating
  /** The rating as it was shown after each rated try. */
  readonly curve: number[]
  firstRatedAt?: string
  latest?: LatestRated
  /** Of the rated tries, in all and since the last failure. */
  passed: number
  inARow: number
  readonly themes: Partial<Record<Theme, ThemeTally>>
  /** By puzzle, each that has been shown: 1 once a try at it is decided, else 0. */
  readonly seen: Record<string, number>
  /** By puzzle, the order of the first Rush that showed it. */
  readonly rushed: Record<string, number>
  /** The try that was left open, for each way to come by a puzzle. */
  readonly waiting: Record<string, WaitingTry>
  /** By date. */
  readonly dailies: Record<string, DailyPuzzle>
  /** By puzzle. */
  readonly misses: Record<string, MissSchedule | undefined>
  /** By puzzle, the misses that the player has taken off the list. */
  readonly dismissed: Record<string, boolean>
  /** By puzzle, whether it has the player's heart. */
  readonly favourites: Record<string, boolean>
  /** The ten best. */
  rushes: readonly Rush[]
  /** The latest in which a puzzle was decided. */
  lastRush?: Rush
  /** When each was first earned. */
  readonly feats: Partial<Record<Feat, string>>
}

export function noPuzzles(): PuzzleRecord {
  return {
    rating: FIRST_RATING,
    curve: [],
    passed: 0,
    inARow: 0,
    rushes: [],
    themes: {},
    seen: {},
    rushed: {},
    waiting: {},
    dailies: {},
    misses: {},
    dismissed: {},
    favourites: {},
    feats: {},
  }
}

function ratedWay({ themes = [], difficulty = 'normal' }: PuzzleWish): string {
  return `${difficulty === 'normal' ? 'rated' : difficulty} ${themes.toSorted().join()}`
}

function wayOf(source: TrySource, puzzle: string): string {
  if (source.kind === 'rated') return ratedWay(source)
  return `${source.kind} ${source.kind === 'daily' ? source.date : puzzle}`
}

const isTouched = (left: WaitingTry | undefined): boolean => Boolean(left?.moved || left?.failed)

/** A try at it has been decided, or a Rush showed it before this one was opened. */
function hasMet(record: PuzzleRecord, { puzzle, opened }: PuzzleTry | TryOutline): boolean {
  return Boolean(record.seen[puzzle.id]) || opened > (record.rushed[puzzle.id] ?? Infinity)
}

function movesRating(record: PuzzleRecord, attempt: PuzzleTry | TryOutline): boolean {
  return RATED_SOURCES.has(attempt.source.kind) && !hasMet(record, attempt)
}

/** Those that were only looked at under another difficulty were chosen for a rating that has moved. */
function forgetOthers({ waiting }: PuzzleRecord, { themes }: PuzzleWish): void {
  for (const way of DIFFICULTIES.map((difficulty) => ratedWay({ themes, difficulty })))
    if (!isTouched(waiting[way])) delete waiting[way]
}

function rate(record: PuzzleRecord, { id, puzzle, result }: TryOutline, at: string): void {
  const { latest, feats } = record
  const tried = { against: puzzle.rating, passed: result === 'passed', day: dayNumber(at) }
  // A date that the next try falls short of was a clock that ran ahead, and no long absence.
  const before =
    latest && tried.day < latest.day
      ? ratingAfter(latest.before, { ...latest, day: tried.day })
      : record.rating
  record.rating = ratingAfter(before, tried)
  const shown = Math.round(record.rating.rating)
  const change = shown - (record.curve.at(-1) ?? FIRST_RATING.rating)
  record.latest = { ...tried, id, at, before, change }
  record.firstRatedAt ??= at
  record.curve.push(shown)
  record.passed += Number(tried.passed)
  record.inARow = tried.passed ? record.inARow + 1 : 0
  for (const theme of puzzle.themes) {
    const tally = record.themes[theme] ?? { tried: 0, passed: 0, foretold: 0 }
    record.themes[theme] = {
      tried: tally.tried + 1,
      passed: tally.passed + Number(tried.passed),
      foretold: tally.foretold + chanceToPass(before.rating, puzzle.rating),
    }
  }
  if (record.passed >= 1) feats.puzzle ??= at
  if (record.passed >= 100) feats.puzzles100 ??= at
  if (record.inARow >= 10) feats.puzzleRun ??= at
  // A rating that has not settled can be any number by luck.
  if (shown >= 1500 && !record.rating.provisional) feats.rating1500 ??= at
}

function enterDaily(record: PuzzleRecord, attempt: TryOutline, date: string): void {
  const known = record.dailies[date]
  const [decided, repeat] = [attempt.result !== null, hasMet(record, attempt)]
  const begunAt = known?.begunAt ?? attempt.begunAt
  const { moved, decidedOn = date } = attempt
  const stands = known && (known.decided || (!decided && known.id !== attempt.id))
  record.dailies[date] = {
    ...(stands ? known : { id: attempt.id, decided, repeat }),
    begunAt,
    late: !begunAt && (known?.late || moved || decidedOn > date),
  }
}

/** A try may be entered again after each of its steps. */
export function enterTry(record: PuzzleRecord, attempt: TryOutline): void {
  const { id, source, result, decidedAt, moved } = attempt
  const puzzle = attempt.puzzle.id
  if (source.kind === 'listing') {
    record.dismissed[puzzle] = source.dismissed
    return
  }
  if (source.kind === 'heart') {
    record.favourites[puzzle] = source.given
    return
  }
  const way = wayOf(source, puzzle)
  if (attempt.open) record.waiting[way] = { id, puzzle, failed: result !== null, moved }
  else delete record.waiting[way]
  if (source.kind === 'daily') enterDaily(record, attempt, source.date)
  if (decidedAt && source.kind === 'miss') {
    record.misses[puzzle] = scheduleAfter(record.misses[puzzle], attempt)
    if (record.misses[puzzle]?.dueOn === null) record.feats.miss ??= decidedAt
  }
  if (decidedAt && movesRating(record, attempt)) {
    rate(record, attempt, decidedAt)
    if (source.kind === 'rated') forgetOthers(record, source)
  }
  record.seen[puzzle] ||= Number(result !== null)
}

/** Likewise after each of its puzzles. */
export function enterRush(record: PuzzleRecord, rush: Rush): void {
  for (const puzzle of rush.puzzles) {
    record.seen[puzzle] ??= 0
    record.rushed[puzzle] ??= rush.order
  }
  record.rushes = rushTable([...record.rushes.filter(({ id }) => id !== rush.id), rush])
  if (rush.solved + rush.mistakes > 0) record.lastRush = rush
  if (rush.solved >= 10) record.feats.rush10 ??= rush.at
}

/** The record as it is after this try, which is left as it was. */
export function withTry(record: PuzzleRecord, attempt: PuzzleTry): PuzzleRecord {
  const { curve, themes, seen, waiting, dailies, misses, dismissed, favourites, feats } = record
  const next = {
    ...record,
    curve: [...curve],
    themes: { ...themes },
    seen: { ...seen },
    waiting: { ...waiting },
    dailies: { ...dailies },
    misses: { ...misses },
    dismissed: { ...dismissed },
    favourites: { ...favourites },
    feats: { ...feats },
  }
  enterTry(next, outlineOf(attempt))
  return next
}

/** Whether this try has just moved the rating, or will when it is decided. */
export function isRated(record: PuzzleRecord, attempt: PuzzleTry): boolean {
  return record.latest?.id === attempt.id || movesRating(record, attempt)
}

/** What this try did to the rating, if it is the latest that moved it. */
export function ratingChange({ latest }: PuzzleRecord, { id }: PuzzleTry): number | undefined {
  return latest?.id === id ? latest.change : undefined
}

/** The player has met the puzzle before, so this is no first try. `record` is as it was opened in. */
export function isRepeat(record: PuzzleRecord, attempt: PuzzleTry, today: string): boolean {
  const { id, source, puzzle } = attempt
  const daily = source.kind === 'daily' ? record.dailies[source.date] : undefined
  if (daily?.id === id && daily.decided) return daily.repeat
  if (source.kind === 'again') return true
  if (resultOf(attempt)) return false
  return source.kind === 'miss'
    ? missState(record.misses[puzzle.id], today) !== 'due'
    : hasMet(record, attempt)
}

/**
 * The id of the rated try that goes on. One that was touched does so at any difficulty. One that was
 * only looked at waits under its own, so that choosing to and fro deals no third.
 */
export function waitingRated({ waiting }: PuzzleRecord, wish: PuzzleWish = {}): string | undefined {
  const all = DIFFICULTIES.map((difficulty) => waiting[ratedWay({ ...wish, difficulty })])
  return (all.find(isTouched) ?? waiting[ratedWay(wish)])?.id
}

/**
 * The id of the try at this puzzle that goes on where it was left. At a miss, one that has failed
 * does so only until the miss returns, since it can then be solved at the first try again.
 */
export function waitingAt(
  record: PuzzleRecord,
  puzzle: string,
  source: TrySource,
  today: string,
): string | undefined {
  const waiting = record.waiting[wayOf(source, puzzle)]
  if (source.kind === 'bank' || source.kind === 'shared')
    return (waiting ?? Object.values(record.waiting).find((each) => each.puzzle === puzzle))?.id
  const afresh = source.kind === 'miss' && missState(record.misses[puzzle], today) !== 'later'
  return afresh && waiting?.failed ? undefined : waiting?.id
}

/** Today's puzzle stays the daily until a move in it has kept the streak, even if it was given up. */
export function sourceOfTodays({ dailies }: PuzzleRecord, today: string): TrySource {
  return dailies[today]?.begunAt ? { kind: 'again' } : { kind: 'daily', date: today }
}

/**
 * Misses that are given with the newest game's first. Those that are due lead, with any that was
 * left half done at their head; then come those that wait, soonest first, and the mastered. Left out
 * are the dismissed, and those that are out of reach until the rating has grown.
 */
export function missesInTurn<M extends { readonly puzzle: MissOutline }>(
  record: PuzzleRecord,
  misses: readonly M[],
  today: string,
): M[] {
  const place = ({ puzzle: { id } }: M): number => {
    const [schedule, left] = [record.misses[id], record.waiting[`miss ${id}`]]
    const state = missState(schedule, today)
    if (state === 'due') return Number(!left?.moved || left.failed)
    return schedule?.dueOn ? dayNumber(schedule.dueOn) : Number.MAX_SAFE_INTEGER
  }
  const isMastered = ({ id }: MissOutline): boolean => record.misses[id]?.dueOn === null
  // A deal that is played twice can have the same miss twice.
  return [...new Map(misses.map((miss) => [miss.puzzle.id, miss])).values()]
    .filter(({ puzzle }) => !record.dismissed[puzzle.id])
    .filter(({ puzzle }) => isInReach(puzzle, record.rating.rating) || isMastered(puzzle))
    .map((miss) => [place(miss), miss] as const)
    .sort(([a], [b]) => a - b)
    .map(([, miss]) => miss)
}
