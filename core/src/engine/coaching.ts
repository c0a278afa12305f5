import type { Colour, Special } from '../board/board.ts'
import type { Goal } from '../rules/goals.ts'

/**
 * In a level, the better swap `wins` it; gets `more` of a goal done, or `lowers` its relics by more
 * cells; `opens` the board by hitting an obstacle that is no goal; `cuts-moss`, which then does not
 * grow; `prepares` a swap for the goal; `serves` it in the long run; or, as the last move, `stirs`
 * more of the board, so that the new gems may yet meet it.
 */
export interface GoalReason {
  readonly kind: 'goal'
  readonly how: 'wins' | 'more' | 'lowers' | 'opens' | 'cuts-moss' | 'prepares' | 'serves' | 'stirs'
  readonly goal: Goal
  readonly count: number
  readonly instead: number
}

/** In a duel. `count` is points after the better swap, by the gems in sight. */
export type DuelReason =
  /** With the gems to come, and `instead` without them. */
  | { readonly kind: 'carries-on'; readonly count: number; readonly instead: number }
  /** Of the turn's second swap, or of the other side's next turn. */
  | { readonly kind: 'sets-up' | 'leaves'; readonly count: number; readonly instead: number }
  /** The other side's best reply to the swap played sets these off. */
  | { readonly kind: 'leaves-special'; readonly specials: readonly Special[] }
  /** It is sure to win. With `threw-away`, the swap played was sure not to, and did not. */
  | { readonly kind: 'wins' | 'threw-away' }

/** One way in which the better move is better. `instead` is the same figure for the move played. */
export type Reason =
  | GoalReason
  | DuelReason
  /** The better swap sets off two specials together, makes these, sets these off, or keeps these. */
  | { readonly kind: 'pair' | 'makes' | 'fires' | 'keeps'; readonly specials: readonly Special[] }
  /** Its first wave takes more gems; its chain has more waves; a Collapse pick makes a larger group. */
  | {
      readonly kind: 'more-gems' | 'cascade' | 'joins'
      readonly count: number
      readonly instead: number
    }
  /** In Classic, it leaves more moves among the gems in sight. */
  | { readonly kind: 'leaves-moves'; readonly count: number; readonly instead: number }
  /** After the swap played there was no move, even with the new gems. */
  | { readonly kind: 'ends-game' }
  /** It leaves two specials as neighbours; its later waves score more; it gives the refill more chances. */
  | { readonly kind: 'side-by-side' | 'richer-cascade' | 'refill' }
  /** The swap played matched nothing, or began a longer set-up. */
  | { readonly kind: 'no-match' | 'slower' }
  /** With the swap played, the chain under way scores less, the same, or more only after its next wave. */
  | { readonly kind: 'spoils' | 'adds-nothing' | 'pays-later' }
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
  /** At most two, weightiest first. */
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
  | 'use-moves'
  | 'goals'
  | 'keep-moves'
  | 'gems-to-come'
  | 'both-swaps'
  | 'replies'

/** Something to do differently, and about what it cost. */
export interface Habit {
  readonly kind: HabitKind
  readonly points: number
  /** The index of the move that shows it best, if one does. */
  readonly example?: number
}
