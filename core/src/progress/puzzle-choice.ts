// Which puzzle comes next. The bank is handed in, so that it is loaded only when one is wanted.
import type { Rng } from '../base/rng.ts'
import { compareText } from '../game/owned.ts'
import type { FoundPuzzle } from '../puzzles/code.ts'
import { type RatedPuzzle, isSolo } from '../puzzles/puzzle.ts'
import { addDays, dayNumber } from './days.ts'
import { type PuzzleRecord, waitingAt, waitingRated } from './puzzle-record.ts'
import type { Difficulty, PuzzleTry, PuzzleWish, TrySource } from './puzzle-tries.ts'

const OFFSETS: Readonly<Record<Difficulty, number>> = { easier: -300, normal: 0, harder: 300 }
/** The choice is among those that are at most this much further off than the nearest. */
const SPREAD = 60
/** A theme of a mix sits a turn out if its puzzle is this much further off than another's. */
const MIX_SPREAD = 200
const RUSH = { first: 600, step: 50 }
const DAILY = { least: 1000, most: 1700 }

function near(
  pool: readonly RatedPuzzle[],
  rating: number,
  rng: Rng,
  spread = SPREAD,
): RatedPuzzle | undefined {
  const gap = (puzzle: RatedPuzzle): number => Math.abs(puzzle.rating - rating)
  const nearest = pool.reduce((least, puzzle) => Math.min(least, gap(puzzle)), Infinity)
  const close = pool.filter((puzzle) => gap(puzzle) <= nearest + spread)
  return close.length > 0 ? rng.pick(close) : undefined
}

/** A rare theme comes as often as a common one. `undefined` once every puzzle of them has been seen. */
export function nextPuzzle(
  bank: readonly RatedPuzzle[],
  record: PuzzleRecord,
  { difficulty = 'normal', themes = [] }: PuzzleWish,
  rng: Rng,
): RatedPuzzle | undefined {
  const wanted = record.rating.rating + OFFSETS[difficulty]
  const unseen = bank.filter(({ id }) => !(id in record.seen))
  if (themes.length === 0) return near(unseen, wanted, rng)
  const pools = themes.map((theme) => unseen.filter((puzzle) => puzzle.themes.includes(theme)))
  const oneOfEach = pools.flatMap((pool) => near(pool, wanted, rng) ?? [])
  return near(oneOfEach, wanted, rng, MIX_SPREAD)
}

/** The puzzle that follows `earlier` in a Rush. Every Rush climbs alike, by unseen puzzles while they last. A duel is too slow for it. */
export function rushPuzzle(
  bank: readonly RatedPuzzle[],
  record: PuzzleRecord,
  earlier: readonly RatedPuzzle[],
  rng: Rng,
): RatedPuzzle {
  const floor = RUSH.first + RUSH.step * earlier.length
  const left = bank.filter(
    (puzzle) => isSolo(puzzle) && !earlier.some(({ id }) => id === puzzle.id),
  )
  const rung = left.filter(({ rating }) => rating >= floor && rating < floor + RUSH.step)
  const unseen = rung.filter(({ id }) => !(id in record.seen))
  return near([unseen, rung].find(({ length }) => length > 0) ?? left, floor, rng) ?? rng.pick(bank)
}

/** Players compare it across machines: never change the order. No puzzle returns before all have had their day. */
export function dailyPuzzle(bank: readonly RatedPuzzle[], date: string): RatedPuzzle {
  const pool = bank
    .filter(isSolo)
    .filter(({ rating }) => rating >= DAILY.least && rating < DAILY.most)
    .sort((a, b) => compareText(a.id, b.id))
  const puzzle = pool[dayNumber(date) % pool.length]
  if (!puzzle) throw new RangeError(`there is no puzzle for ${date}`)
  return puzzle
}

/** For one who is catching up: the first day after `date`, up to today, whose puzzle is still to do. */
export function nextDailyDate(
  { dailies }: PuzzleRecord,
  date: string,
  today: string,
): string | undefined {
  for (let day = addDays(date, 1); day <= today; day = addDays(day, 1))
    if (!dailies[day]?.decided) return day
  return undefined
}

/** A way into a puzzle: the id of a try that was left open, and what begins if there is none to load. */
export interface Opening {
  readonly left: string | undefined
  readonly fresh: Pick<PuzzleTry, 'puzzle' | 'source'> | undefined
}

export function openingAt(
  record: PuzzleRecord,
  puzzle: RatedPuzzle,
  source: TrySource,
  today: string,
): Opening {
  return { left: waitingAt(record, puzzle.id, source, today), fresh: { puzzle, source } }
}

/** Nothing is `fresh` once every puzzle of those themes has been seen. */
export function ratedOpening(
  bank: readonly RatedPuzzle[],
  record: PuzzleRecord,
  wish: PuzzleWish,
  rng: Rng,
): Opening {
  const puzzle = nextPuzzle(bank, record, wish, rng)
  return {
    left: waitingRated(record, wish),
    fresh: puzzle && { puzzle, source: { kind: 'rated', ...wish } },
  }
}

/** Of a puzzle that was asked for by its id or code. Today's is the daily, however it is come by. */
export function sourceOfFound(
  bank: readonly RatedPuzzle[],
  { puzzle, inBank }: FoundPuzzle,
  today: string,
): TrySource {
  if (dailyPuzzle(bank, today).id === puzzle.id) return { kind: 'daily', date: today }
  return { kind: inBank ? 'bank' : 'shared' }
}
