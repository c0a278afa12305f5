import { playLevel, tryLevel, winRate } from 'gemfall-core/internal/engine'
import { type LevelFile, levelDeal } from 'gemfall-core/internal/formats'
import { type Replay, checkReplay } from 'gemfall-core/internal/game'
import { LESSONS, casualTarget } from './targets.ts'

/** Far from the seeds that `check` plays. */
const FIRST_SEED = 100_001
const CASUAL_TRIES = 200
const ENGINE_TRIES = 30
/** Above the 65% that is promised, as so few tries are rough. */
const ENGINE_LEAST = 0.76
/** `casual` never looks at the limit, so one run with this one gives its wins under every other. */
const GENEROUS = 60
const FEWEST = 8
const WINS_SCORED = 40
/** The shares of `casual`'s wins that fall short of the second star, and of the third. */
const BELOW_STARS = { lesson: [0.15, 0.5], other: [0.4, 0.8] } as const

export interface Fitted {
  readonly moves: number
  readonly stars: readonly [number, number]
  readonly casual: number
  readonly engine: number
  /** With three stars. */
  readonly win: Replay
}

function outcomeOf(replay: Replay): { score: number; stars?: number } {
  const checked = checkReplay(replay)
  if (!checked.ok) throw new Error(`a bot's game does not replay: ${checked.error.cause}`)
  return checked.value
}

function starsOf(file: LevelFile, seeds: readonly number[], lesson: boolean): [number, number] {
  const scores = seeds
    .slice(0, WINS_SCORED)
    .map((seed) => outcomeOf(playLevel(levelDeal(file, seed), 'casual')).score)
    .toSorted((a, b) => a - b)
  const [second = 0, third = 0] = BELOW_STARS[lesson ? 'lesson' : 'other'].map((share) => {
    const score = scores[Math.floor(share * scores.length)] ?? 0
    const step = score < 10_000 ? 100 : 500
    return Math.max(step, Math.round(score / step) * step)
  })
  return [second, Math.max(third, second + 100)]
}

function threeStarWin(file: LevelFile): Replay {
  for (let seed = FIRST_SEED; seed < FIRST_SEED + CASUAL_TRIES; seed++) {
    const replay = playLevel(levelDeal(file, seed), 'engine')
    if (outcomeOf(replay).stars === 3) return replay
  }
  throw new Error(`the engine gets three stars in no try at ${file.level.name}`)
}

export function fit(file: LevelFile, number: number): Fitted {
  const open = { ...file, moves: GENEROUS }
  const casual = [...tryLevel(open, 'casual', CASUAL_TRIES, FIRST_SEED)]
  const engine = [...tryLevel(open, 'engine', ENGINE_TRIES, FIRST_SEED)]
  const off = (moves: number): number => Math.abs(winRate(casual, moves) - casualTarget(number))
  const moves = Array.from({ length: GENEROUS + 1 }, (_, count) => count)
    .filter((count) => count >= FEWEST && winRate(engine, count) >= ENGINE_LEAST)
    .reduceRight((best, count) => (off(count) <= off(best) ? count : best), GENEROUS)
  const won = casual.flatMap((taken, turn) => (taken && taken <= moves ? FIRST_SEED + turn : []))
  const stars = starsOf({ ...file, moves }, won, number <= LESSONS)
  const win = threeStarWin({ ...file, moves, level: { ...file.level, stars } })
  return { moves, stars, casual: winRate(casual, moves), engine: winRate(engine, moves), win }
}
