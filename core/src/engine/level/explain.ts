import type { Goal, GoalProgress } from '../../rules/goals.ts'
import type { GoalReason, Reason, Why } from '../coaching.ts'
import { without } from '../match/appraisal.ts'
import type { LevelRater, RatedLevelSwap } from './swap-rater.ts'

/** A second reason is given if it weighs this much of the first. */
const SECOND_SHARE = 1 / 3

type Weighed = readonly [reason: Reason, worth: number]

const bare = ({ done: _done, ...goal }: GoalProgress): Goal => goal

function about(goal: Goal, how: GoalReason['how'], count = 0, instead = 0): GoalReason {
  return { kind: 'goal', how, goal, count, instead }
}

/** For each goal, and each obstacle in the way, what the better swap does more. */
function goalGains(
  { view, aims }: LevelRater,
  played: RatedLevelSwap,
  best: RatedLevelSwap,
): Weighed[] {
  const { goals = [] } = view
  const gains = goals.map((before, place): Weighed => {
    const goal = bare(before)
    const obstacle = goal.kind === 'remove' ? goal.obstacle : null
    const [count = 0, instead = 0] = [best, played].map((after) =>
      obstacle ? after.hits[obstacle] : (after.done[place] ?? 0) - before.done,
    )
    const worth = (count - instead) * (aims.perGoal[place] ?? 0)
    return [about(goal, obstacle === 'relic' ? 'lowers' : 'more', count, instead), worth]
  })
  const inTheWay = (['rock', 'cage', 'moss'] as const)
    .filter((each) => !goals.some((goal) => goal.kind === 'remove' && goal.obstacle === each))
    .map((obstacle): Weighed => {
      const [count, instead] = [best.hits[obstacle], played.hits[obstacle]]
      const reason = about({ kind: 'remove', obstacle, count }, 'opens', count, instead)
      return [reason, (count - instead) * aims.obstacle[obstacle]]
    })
  return [...gains, ...inTheWay]
}

/** Always with a goal among the reasons. `null` for a last move that does no more for any. */
export function whyBetter(
  rater: LevelRater,
  played: RatedLevelSwap,
  best: RatedLevelSwap,
): Why | null {
  const { furthest } = rater.aims
  const goal = furthest ? bare(furthest) : ({ kind: 'score', count: 0 } as const)
  const gain = (part: keyof RatedLevelSwap['parts']): number =>
    best.parts[part] - played.parts[part]
  const hidden = gain('cascade') > Math.max(0, gain('atOnce'))
  if (gain('win') > 0) {
    const sight = hidden && best.waves > 1 ? 'cascade' : 'plain'
    return { reasons: [about(goal, 'wins')], sight }
  }
  const made = without(best.made, played.made)
  const kept = without(played.spent, best.spent)
  const stock: Reason =
    made.length > 0 ? { kind: 'makes', specials: made } : { kind: 'keeps', specials: kept }
  const isLast = rater.view.movesLeft === 1
  const cutsMoss = !isLast && best.hits.moss > 0 && played.hits.moss === 0
  const weighed: Weighed[] = [
    ...goalGains(rater, played, best),
    [stock, made.length + kept.length > 0 ? gain('stock') : 0],
    [about(goal, 'cuts-moss'), cutsMoss ? rater.aims.obstacle.moss / 2 : 0],
    [about(goal, 'prepares'), gain('next')],
  ]
  const ranked = weighed.filter(([, worth]) => worth > 0).toSorted((a, b) => b[1] - a[1])
  const least = SECOND_SHARE * (ranked[0]?.[1] ?? 0)
  const reasons = ranked.flatMap(([reason, worth]) => (worth >= least ? reason : [])).slice(0, 2)
  if (!reasons.some(({ kind }) => kind === 'goal')) {
    if (isLast && gain('luck') <= 0) return null
    reasons.push(about(goal, isLast ? 'stirs' : 'serves'))
  }
  const [chief] = reasons
  const ahead = chief?.kind === 'goal' && chief.how === 'prepares'
  const inChain = chief?.kind === 'makes' ? best.madeAtOnce === 0 : hidden
  return { reasons, sight: ahead ? 'ahead' : inChain ? 'cascade' : 'plain' }
}
