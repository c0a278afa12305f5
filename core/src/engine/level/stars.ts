import { type Work, asPart } from '../../base/work.ts'
import {
  type LevelDraft,
  type LevelFile,
  levelDeal,
  starred,
} from '../../formats/level-file/index.ts'
import { isWon } from '../../rules/goals.ts'
import type { Level } from '../../rules/level.ts'
import type { State } from '../../rules/mode.ts'
import { blitz } from '../../rules/modes/blitz.ts'
import { playingLevel } from './bots.ts'

const TRIES = 24
/** In cells times seconds of game time: a large, long level gets fewer tries, and the same on any machine. */
const MOST_PLAY = 60_000
/** The shares of the bots' wins that fall short of the second star, and of the third. */
const BELOW_STARS = [0.3, 0.7] as const
/** Few tries may score alike, and the second star is then this share of the third. */
const NEAREST = 0.9
const STEP = blitz.rules.pointsPerTile

/** Down to two figures. */
function rounded(score: number): number {
  return score - (score % Math.max(STEP, 10 ** (String(score).length - 2)))
}

function* endsOfTries(file: LevelFile): Work<State[]> {
  const ends: State[] = []
  for (let done = 0, played = 0; done < 1;) {
    const bot = ends.length % 2 === 0 ? 'casual' : 'engine'
    const game = playingLevel(levelDeal(file, ends.length), bot, false)
    const { replay, state } = yield* asPart(game, done, done + (1 - done) / TRIES)
    played += (state.board.tiles.length * replay.end) / 1000
    done = Math.max(ends.push(state) / TRIES, played / MOST_PLAY)
  }
  return ends
}

/** The two scores that so many of these fall short of. Both lie above any score to be reached. */
export function starsAmong(
  ends: readonly State[],
  below: readonly [number, number],
  { goals }: LevelDraft,
): Level['stars'] {
  const scores = ends.map(({ score }) => score).toSorted((a, b) => a - b)
  const [fair = 0, good = 0] = below.map((share) =>
    rounded(scores[Math.floor(share * scores.length)] ?? 0),
  )
  const goal = goals.find(({ kind }) => kind === 'score')?.count ?? 0
  const least = STEP * Math.ceil(goal / STEP) + STEP
  const third = Math.max(good, least + STEP)
  return [Math.max(least, Math.min(fair, rounded(Math.floor(NEAREST * third)))), third]
}

/** Where a file gives no stars, they are set by what bots score on its level. */
export function* fittingStars(draft: LevelDraft): Work<LevelFile> {
  if (draft.level.stars) return starred(draft, draft.level.stars)
  const ends = yield* endsOfTries(starred(draft, [0, 0]))
  const counted = ends.some(isWon) ? ends.filter(isWon) : ends
  return starred(draft, starsAmong(counted, BELOW_STARS, draft))
}
