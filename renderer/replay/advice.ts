// What to do better next time, for the review and the results.
import type { Review } from 'gemfall-core/internal/engine'
import { type SharedGame, sideOf } from 'gemfall-core/internal/game'
import type { Goal } from 'gemfall-core/internal/rules'
import { useReview } from '../play/use-review.ts'
import { playerId } from '../state/players.ts'
import type { Shown } from '../state/routes.ts'
import { t } from '../text/text.ts'

export interface Tip {
  readonly title: string
  readonly how: string
}

export function nameOfGoal(goal: Goal): string {
  const { levels, review, board } = t()
  if (goal.kind === 'collect') return board.colours[goal.colour]
  if (goal.kind === 'remove') return levels.things[goal.obstacle]
  if ('special' in goal) return review.severalSpecials[goal.special]
  return levels.things[goal.kind === 'pair' ? 'pair' : 'score']
}

/** Where two people played, each has a review. Whoever is playing sees their own first. */
export function ownPart(review: Review, game: SharedGame): Review {
  return review.sides?.[sideOf(game, playerId.peek())] ?? review
}

/** `null` for a game with no move to judge. */
export function tipOf({ habits: [habit], verdicts, accuracy }: Review): Tip | null {
  const { review: words, duelReview } = t()
  if (verdicts.every(({ theirs }) => theirs)) return null
  if (!habit) return words.noHabit[accuracy === undefined ? 'hinted' : 'flawless']
  const tip = { ...words.habits, ...duelReview.habits }[habit.kind]
  const [reason] = verdicts[habit.example ?? -1]?.why?.reasons ?? []
  return reason?.kind === 'goal' ? { ...tip, how: words.forGoal(nameOfGoal(reason.goal)) } : tip
}

/** The tip as one sentence. It is `null` until the review is done, and where there is no tip. */
export function useAdvice(shown: Shown): string | null {
  const review = useReview(shown)
  const tip = typeof review === 'object' ? tipOf(ownPart(review, shown.game)) : null
  return tip && t().review.advice(tip.title, tip.how)
}
