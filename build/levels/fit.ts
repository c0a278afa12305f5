import { marksAmong, playLevel, tryLevel, winRate } from 'gemfall-core/internal/engine'
import { type LevelFile, levelDeal } from 'gemfall-core/internal/formats'
import { type Replay, checkReplay } from 'gemfall-core/internal/game'
import type { StarMarks } from 'gemfall-core/internal/rules'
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
/** The shares of `casual`'s wins at a lesson that reach the second star, and the third. */
const LESSON_STARS = [0.85, 0.5] as const

export interface Fitted {
  readonly moves: number
  readonly stars: StarMarks
  readonly casual: number
  readonly engine: number
  /** With three stars. */
  readonly win: Replay
}

function outcomeOf(replay: Replay): { stars?: number } {
  const checked = checkReplay(replay)
  if (!checked.ok) throw new Error(`a bot's game does not replay: ${checked.error.cause}`)
  return checked.value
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
  const spared = casual.flatMap((taken) => (taken && taken <= moves ? moves - taken : []))
  const stars = marksAmong(spared, number <= LESSONS ? LESSON_STARS : undefined)
  const win = threeStarWin({ ...file, moves, level: { ...file.level, stars } })
  return { moves, stars, casual: winRate(casual, moves), engine: winRate(engine, moves), win }
}
