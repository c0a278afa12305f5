import { MAX_SEED } from '../../base/rng.ts'
import { type Work, asPart } from '../../base/work.ts'
import {
  LEVEL_MOVES,
  type LevelDraft,
  type LevelFile,
  levelDeal,
  starred,
} from '../../formats/level-file/index.ts'
import type { Level } from '../../rules/level.ts'
import type { LevelBot } from './bots.ts'
import { type LevelTry, quickTry } from './quick-try.ts'
import { starsFrom } from './stars.ts'
import { EFFORTS, FIRST_TRY_SEED, movesFor, tryingLevel, wonWithin } from './trials.ts'

export const LEVEL_DIFFICULTIES = ['easy', 'medium', 'hard'] as const
export type LevelDifficulty = (typeof LEVEL_DIFFICULTIES)[number]
/** The share of its tries that `casual` should win. */
export const CASUAL_AIMS: Readonly<Record<LevelDifficulty, number>> = {
  easy: 0.78,
  medium: 0.52,
  hard: 0.3,
}

/** By the least share that `casual` wins. */
const HARDNESS = [
  [0.85, 'very-easy'],
  [0.65, 'easy'],
  [0.4, 'medium'],
  [0.2, 'hard'],
  [0, 'very-hard'],
] as const
export type Hardness = (typeof HARDNESS)[number][1] | 'unwon'

/** `casual` never looks at the limit, so one run with more moves gives its wins under every lower one. */
const GENEROUS = 60

export type Wins = Readonly<Record<LevelBot, number>>

/** Moves with which a level would be so hard, and the stars that would then fit. */
export interface LevelOffer {
  readonly difficulty: LevelDifficulty
  readonly moves: number
  readonly stars: Level['stars']
  /** The share that `casual` would win. */
  readonly casual: number
}

export interface Measured {
  /** The share of its tries that each bot won, and how many it had. */
  readonly wins: Wins
  readonly tries: Wins
  readonly hardness: Hardness
  /** That fit the moves as they are; `null` if no bot won. */
  readonly stars: Level['stars'] | null
  /** Easiest first. One that no number of moves would give is left out. */
  readonly offers: readonly LevelOffer[]
  /** The index of the goal that the engine, or else `casual`, most often failed to meet. */
  readonly hardestGoal: number | null
}

export function hardnessOf({ casual, engine }: Pick<Wins, 'casual' | 'engine'>): Hardness {
  const hardness = HARDNESS.find(([least]) => casual >= least)?.[1]
  return hardness && casual + engine > 0 ? hardness : 'unwon'
}

/** For each try, on the seeds from `firstSeed` on, the moves that the bot took to win, or `null`. */
export function* tryLevel(
  file: LevelFile,
  bot: LevelBot,
  tries: number,
  firstSeed: number,
): Generator<number | null> {
  for (let turn = 0; turn < tries; turn++)
    yield quickTry(levelDeal(file, (firstSeed + turn) % (MAX_SEED + 1)), bot).taken
}

/** The share of the tries that were won, within so many moves. */
export function winRate(tries: readonly (number | null)[], moves = Infinity): number {
  return tries.filter((taken) => taken !== null && taken <= moves).length / tries.length
}

function hardestGoal(tries: readonly LevelTry[]): number | null {
  const unmet = tries.flatMap(({ goals }) =>
    goals.flatMap(({ done, count }, index) => (done < count ? index : [])),
  )
  const times = (goal: number): number => unmet.filter((each) => each === goal).length
  return unmet.toSorted((a, b) => times(b) - times(a))[0] ?? null
}

/** Has the bots play a tidy level with no mistakes. A large or long one gets fewer tries. */
export function* measuring(draft: LevelDraft): Work<Measured> {
  const file = starred(draft, [0, 0])
  const { moves } = file
  const open = { ...file, moves: Math.min(LEVEL_MOVES.max, Math.max(GENEROUS, 2 * moves)) }
  const casual = yield* asPart(tryingLevel(open, 'casual', EFFORTS.casual, FIRST_TRY_SEED), 0, 0.7)
  const engine = yield* asPart(
    tryingLevel(file, 'engine', EFFORTS.engine, FIRST_TRY_SEED),
    0.7,
    0.9,
  )
  const random = yield* asPart(tryingLevel(file, 'random', EFFORTS.random, FIRST_TRY_SEED), 0.9, 1)
  const wins = {
    random: wonWithin(random, moves),
    casual: wonWithin(casual, moves),
    engine: wonWithin(engine, moves),
  }
  const stars = wins.casual + wins.engine > 0 ? starsFrom(moves, casual, engine) : null
  const offers: LevelOffer[] = []
  for (const difficulty of LEVEL_DIFFICULTIES) {
    const limit = movesFor(casual, CASUAL_AIMS[difficulty]) ?? 0
    const share = wonWithin(casual, limit)
    if (hardnessOf({ casual: share, engine: share }) !== difficulty) continue
    offers.push({ difficulty, moves: limit, stars: starsFrom(limit, casual), casual: share })
  }
  return {
    wins,
    tries: { random: random.length, casual: casual.length, engine: engine.length },
    hardness: hardnessOf(wins),
    stars,
    offers,
    hardestGoal: hardestGoal(engine) ?? hardestGoal(casual),
  }
}
