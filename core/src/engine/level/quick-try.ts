// A bot's try at a level, played on the look-ahead. A test holds it equal to the same game by the rules.
import { Rng } from '../../base/rng.ts'
import { type Deal, modeOf, startDeal } from '../../game/deal.ts'
import { type GoalProgress, afterGrowth } from '../../rules/goals.ts'
import { CALM_WAVE } from '../../rules/match/cascade.ts'
import { shuffleLevel } from '../../rules/match/layout.ts'
import { asMatchMode } from '../../rules/match/ruleset.ts'
import { goalsAfter, meetsGoals } from '../look-ahead/goals.ts'
import { rulesOf } from '../look-ahead/look-ahead.ts'
import { growMoss } from '../look-ahead/moss.ts'
import { randomGems } from '../look-ahead/random-gems.ts'
import { sharedLookAhead } from '../look-ahead/shared.ts'
import { isMatchState } from '../match/swap-rater.ts'
import { type LevelBot, levelChooser } from './bots.ts'

export interface LevelTry {
  /** The moves that the win took, or `null` for a loss. */
  readonly taken: number | null
  /** As the win's last wave left them, or at the end of a loss. */
  readonly goals: readonly GoalProgress[]
  /** How many ticks the rules would have taken to get there. */
  readonly steps: number
}

/** Of a deal that `levelDeal` gave, whose start several bots may share. It stops at the wave that wins. */
export function quickTry(deal: Deal, bot: LevelBot, { state } = startDeal(deal)): LevelTry {
  if (!isMatchState(state)) throw new RangeError('a level is played on a match board')
  const { options } = state
  const { rules } = asMatchMode(modeOf(deal))
  const ahead = sharedLookAhead(rulesOf(rules, options)).load(state.board)
  const { position, tally } = ahead
  const choose = levelChooser(deal, bot, ahead)
  const rng = new Rng(state.rng)
  const gems = randomGems(position, rng, options.colours, CALM_WAVE)
  let { goals = [], score, movesLeft = Infinity } = state
  let steps = 0
  for (let taken = 1; ; taken++) {
    const swap = choose({ options, goals, score, movesLeft })
    if (swap === undefined) throw new RangeError(`${bot} found no move that stands`)
    const before = score
    let won = false
    for (ahead.begin(swap); !won && ahead.findWave(); steps++) {
      ahead.playWave(gems)
      score = before + rules.pointsPerTile * tally.points
      won = meetsGoals(ahead, goals, score)
    }
    goals = goalsAfter(ahead, goals, score)
    if (won) return { taken, goals, steps }
    // The rules take a step to find the board still, and another after it grows or is shuffled.
    steps++
    if (--movesLeft === 0) break
    if (tally.removed.moss === 0 && growMoss(position, rng)) {
      goals = afterGrowth({ goals }).goals ?? goals
      steps++
    }
    if (!ahead.hasMatchingSwap()) {
      const shuffled = shuffleLevel(position.toBoard(), options.colours, rng)
      if (!shuffled) break
      ahead.load(shuffled)
      steps++
    }
    ahead.reload()
  }
  return { taken: null, goals, steps }
}
