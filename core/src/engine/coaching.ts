import type { Colour, Special } from '../board/board.ts'
import type { Verdict } from './verdict.ts'

/** One way in which the better move is better. `instead` is the same figure for the move played. */
export type Reason =
  /** The better swap sets off two specials together, makes these, sets these off, or keeps these. */
  | { readonly kind: 'pair' | 'makes' | 'fires' | 'keeps'; readonly specials: readonly Special[] }
  /** Its first wave takes more gems; its chain has more waves; a Collapse pick makes a larger group. */
  | {
      readonly kind: 'more-gems' | 'cascade' | 'joins'
      readonly count: number
      readonly instead: number
    }
  /** It leaves two specials as neighbours; its later waves take more; it gives the refill more chances. */
  | { readonly kind: 'side-by-side' | 'richer-cascade' | 'refill' }
  /** The swap played matched nothing, broke up a run about to score, or began a longer set-up. */
  | { readonly kind: 'no-match' | 'spoils' | 'slower' }
  /** The better game's largest group: the pick played ate into its colour, or it just grows larger. */
  | {
      readonly kind: 'saves-colour' | 'larger-group'
      readonly colour: Colour
      readonly count: number
      readonly instead: number
    }
  /** The pick played left one tile of this colour, which can never go. */
  | { readonly kind: 'strands'; readonly colour: Colour }
  /** The better game empties the board, or gets more from its lesser groups. */
  | { readonly kind: 'clears' | 'lesser-groups' }

export interface Why {
  /** One or two, weightiest first. */
  readonly reasons: readonly Reason[]
  /** What it took to see it: a look at the board, following a cascade, or planning further moves. */
  readonly sight: 'plain' | 'cascade' | 'ahead'
}

export type HabitKind =
  | 'pace'
  | 'chains'
  | 'make-specials'
  | 'use-specials'
  | 'pairs'
  | 'cascades'
  | 'larger-matches'
  | 'set-ups'
  | 'wasted-swaps'
  | 'save-colour'
  | 'join-groups'
  | 'clear-board'
  | 'finish'

/** Something to do differently, and about what it cost. */
export interface Habit {
  readonly kind: HabitKind
  readonly points: number
  /** The index of the move that shows it best, if one does. */
  readonly example?: number
}

/** Nobody sees all that the engine does, so only this share of a hidden gain is within reach. */
const HIDDEN_SHARE = 0.25

const HABITS: Readonly<Record<Reason['kind'], HabitKind>> = {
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
  slower: 'wasted-swaps',
  'saves-colour': 'save-colour',
  joins: 'join-groups',
  'larger-group': 'join-groups',
  'lesser-groups': 'join-groups',
  strands: 'clear-board',
  clears: 'clear-board',
}

function habitShownBy({ why, best }: Verdict): HabitKind | undefined {
  const [reason] = why?.reasons ?? []
  const habit = reason && HABITS[reason.kind]
  const missedSetUp = why?.sight === 'ahead' && best.move.kind === 'swap'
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
