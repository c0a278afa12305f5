import { type Work, asPart } from '../../base/work.ts'
import { type LevelDraft, type LevelFile, starred } from '../../formats/level-file/index.ts'
import type { StarMarks } from '../../rules/stars.ts'
import type { LevelTry } from './quick-try.ts'
import { EFFORTS, FIRST_TRY_SEED, tryingLevel } from './trials.ts'

/** The shares of the wins that should reach the second star, and the third. */
const REACHING = [0.6, 0.2] as const
/** So many wins set the stars. */
const WINS = 40
/** With fewer of `casual`'s, the engine's count too. */
const FEWEST_WINS = 5

/** No mark lies above what a win has spared, so each star has been shown to be within reach. */
export function marksAmong(
  spared: readonly number[],
  [fair, good]: readonly [number, number] = REACHING,
): StarMarks {
  const nearest = (share: number, least: number, most: number): number => {
    const off = (mark: number): number =>
      Math.abs(spared.filter((moves) => moves >= mark).length / spared.length - share)
    let best = Math.min(least, most)
    for (let mark = least; mark <= most; mark++) if (off(mark) < off(best)) best = mark
    return best
  }
  const third = nearest(good, 2, Math.max(0, ...spared))
  return [nearest(fair, 1, Math.max(0, third - 1)), third, 'spare']
}

function sparedBy(tries: readonly LevelTry[], moves: number): number[] {
  return tries.flatMap(({ taken }) => (taken !== null && taken <= moves ? moves - taken : []))
}

/** The stars that fit a level with these moves, from tries that had as many or more. */
export function starsFrom(
  moves: number,
  casual: readonly LevelTry[],
  engine: readonly LevelTry[] = [],
): StarMarks {
  const spared = sparedBy(casual, moves)
  if (spared.length < FEWEST_WINS) spared.push(...sparedBy(engine, moves))
  return marksAmong(spared.slice(0, WINS))
}

/** Where a level gives no stars, they are set as Measure would. If no bot wins, any win has all three. */
export function* fittingStars(draft: LevelDraft): Work<LevelFile> {
  if (draft.level.stars) return starred(draft, draft.level.stars)
  const file = starred(draft, [0, 0])
  const trying = (bot: 'casual' | 'engine'): Work<LevelTry[]> =>
    tryingLevel(file, bot, { ...EFFORTS[bot], wins: WINS }, FIRST_TRY_SEED)
  const casual = yield* asPart(trying('casual'), 0, 0.7)
  const isEnough = sparedBy(casual, file.moves).length >= FEWEST_WINS
  const engine = isEnough ? [] : yield* asPart(trying('engine'), 0.7, 1)
  return starred(draft, starsFrom(file.moves, casual, engine))
}
