import type { Habit, HabitKind, Reason } from './coaching.ts'
import type { Verdict } from './verdict.ts'

/** Nobody sees all that the engine does, so only this share of a hidden gain is within reach. */
const HIDDEN_SHARE = 0.25

const HABITS: Readonly<Record<Reason['kind'], HabitKind>> = {
  goal: 'goals',
  'leaves-moves': 'keep-moves',
  'ends-game': 'keep-moves',
  pair: 'pairs',
  'side-by-side': 'pairs',
  makes: 'make-specials',
  fires: 'use-specials',
  keeps: 'use-specials',
  'more-gems': 'larger-matches',
  refill: 'larger-matches',
  cascade: 'cascades',
  'richer-cascade': 'cascades',
  'no-match': 'wasted-swaps',
  spoils: 'wasted-swaps',
  'adds-nothing': 'wasted-swaps',
  'pays-later': 'larger-matches',
  slower: 'wasted-swaps',
  'saves-colour': 'save-colour',
  joins: 'join-groups',
  'larger-group': 'join-groups',
  'lesser-groups': 'join-groups',
  strands: 'clear-board',
  clears: 'clear-board',
  'carries-on': 'gems-to-come',
  'sets-up': 'both-swaps',
  leaves: 'replies',
  'leaves-special': 'replies',
  wins: 'replies',
  'threw-away': 'replies',
}

function habitShownBy({ why, best }: Verdict): HabitKind | undefined {
  const [reason] = why?.reasons ?? []
  const habit = reason && HABITS[reason.kind]
  if (best.foreseen) return habit
  const missedSetUp = why?.sight === 'ahead' && best.move.kind === 'swap' && habit !== 'goals'
  return missedSetUp && habit !== 'wasted-swaps' ? 'set-ups' : habit
}

/** The part of a move's loss that the player could hope to win back. */
function withinReach({ loss, why }: Verdict): number {
  return why?.sight === 'plain' ? loss : HIDDEN_SHARE * loss
}

/** The habits that the moves show, with these others. The one most worth changing comes first. */
export function habitsOf(verdicts: readonly Verdict[], others: readonly Habit[]): Habit[] {
  const weighed = new Map(others.map((habit) => [habit.kind, { habit, weight: habit.points }]))
  const clearestFirst = [...verdicts.entries()].toSorted(
    ([, a], [, b]) => withinReach(b) - withinReach(a),
  )
  for (const [index, verdict] of clearestFirst) {
    const kind = habitShownBy(verdict)
    if (!kind) continue
    const { habit = { kind, points: 0, example: index }, weight = 0 } = weighed.get(kind) ?? {}
    const points = habit.points + verdict.loss
    weighed.set(kind, { habit: { ...habit, points }, weight: weight + withinReach(verdict) })
  }
  return [...weighed.values()]
    .filter(({ weight }) => weight > 0)
    .toSorted((a, b) => b.weight - a.weight)
    .map(({ habit }) => habit)
}
