import { type Work, asPart } from '../../base/work.ts'
import { type LevelDraft, type LevelFile, starred } from '../../formats/level-file/index.ts'
import type { Level } from '../../rules/level.ts'
import type { State } from '../../rules/mode.ts'
import { blitz } from '../../rules/modes/blitz.ts'
import {
  EFFORTS,
  type Effort,
  FIRST_TRY_SEED,
  type LevelTry,
  stepCost,
  tryingLevel,
} from './trials.ts'

/** The shares of the wins that fall short of the second star, and of the third, as in the journey. */
const BELOW_STARS = [0.4, 0.8]
/** Few tries may score alike, and the second star is then this share of the third. */
const NEAREST = 0.9
const STEP = blitz.rules.pointsPerTile

/** Down to two figures. */
function rounded(score: number): number {
  return score - (score % Math.max(STEP, 10 ** (String(score).length - 2)))
}

/** Both lie above any score to be reached. */
function starsAmong(ends: readonly State[], { goals }: LevelDraft): Level['stars'] {
  const scores = ends.map(({ score }) => score).toSorted((a, b) => a - b)
  const [fair = 0, good = 0] = BELOW_STARS.map((share) =>
    rounded(scores[Math.floor(share * scores.length)] ?? 0),
  )
  const goal = goals.find(({ kind }) => kind === 'score')?.count ?? 0
  const least = STEP * Math.ceil(goal / STEP) + STEP
  const third = Math.max(good, least + STEP)
  return [Math.max(least, Math.min(fair, rounded(Math.floor(NEAREST * third)))), third]
}

/**
 * The stars that fit a level with these moves, from tries that had as many or more: each win is
 * played out with the moves that it would have had left. `null` if there is no such win.
 */
export function* starsFrom(
  tries: readonly LevelTry[],
  file: LevelFile,
  effort: Effort,
): Work<Level['stars'] | null> {
  const ends: State[] = []
  const cost = stepCost(file)
  let work = 0
  const done = (): number => Math.min(1, Math.max(ends.length / effort.tries, work / effort.work))
  for (const { taken, state: won, mode } of tries) {
    if (taken === null || taken > file.moves || done() === 1) continue
    let state: State = { ...won, movesLeft: file.moves - taken }
    for (; state.due !== null; work += cost) {
      state = mode.tick(state).state
      yield done()
    }
    ends.push(state)
  }
  return ends.length > 0 ? starsAmong(ends, file) : null
}

/** Where a level gives no stars, they are set as Measure would; if no bot wins, by the losses. */
export function* fittingStars(draft: LevelDraft): Work<LevelFile> {
  if (draft.level.stars) return starred(draft, draft.level.stars)
  const file = starred(draft, [0, 0])
  const tries: LevelTry[] = []
  for (const [turn, bot] of (['casual', 'engine'] as const).entries()) {
    const wins = EFFORTS.stars.tries - tries.filter(({ taken }) => taken !== null).length
    const trying = tryingLevel(file, bot, { ...EFFORTS[bot], wins }, FIRST_TRY_SEED)
    if (wins > 0) tries.push(...(yield* asPart(trying, 0.4 * turn, 0.4 * (turn + 1))))
  }
  const stars = yield* asPart(starsFrom(tries, file, EFFORTS.stars), 0.8, 1)
  return starred(
    draft,
    stars ??
      starsAmong(
        tries.map(({ state }) => state),
        draft,
      ),
  )
}
