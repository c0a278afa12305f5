import type { Special } from '../board/board.ts'
import type { Move } from '../rules/move.ts'
import type { BySide, Side } from '../rules/sides.ts'
import type { Habit, Why } from './coaching.ts'

export const GRADES = ['best', 'good', 'set-up', 'weak', 'miss', 'hinted'] as const
export type Grade = (typeof GRADES)[number]

export interface Choice {
  readonly move: Move
  /** The swaps that complete a set-up; in Collapse, the rest of a better game found. */
  readonly sequel: readonly Move[]
  /** In a match mode, the engine's worth of it. In Collapse, the best final score found after it. */
  readonly worth: number
  /** What the tiles in sight score for it; for a set-up, with the swaps that complete it. */
  readonly points: number
  readonly made: readonly Special[]
  /** The specials on the board that it sets off. */
  readonly spent: readonly Special[]
  /** Only in a duel, where the worth is what the lead gains by the end of this, and may be below 0. */
  readonly foreseen?: Foreseen
}

/** `spent` counts the specials that were there when its side's turn began. */
export type Foretold = Pick<Choice, 'move' | 'points' | 'spent'>

/** The best swaps in sight after a choice: the rest of its turn, and then the other side's turn. */
export interface Foreseen {
  readonly own: readonly Foretold[]
  readonly replies: readonly Foretold[]
}

export function foreseenLine({ move, foreseen }: Choice): [Move, ...Move[]] {
  const { own = [], replies = [] } = foreseen ?? {}
  return [move, ...[...own, ...replies].map((swap) => swap.move)]
}

export function lineOf({ move, sequel }: Pick<Choice, 'move' | 'sequel'>): [Move, ...Move[]] {
  return [move, ...sequel]
}

export interface Verdict {
  readonly played: Choice
  /** The move played, if the engine found none better. */
  readonly best: Choice
  /** The points between the two. */
  readonly loss: number
  /** From 0 to 1. */
  readonly accuracy: number
  readonly grade: Grade
  /** The search proved that no move is better than `best`. */
  readonly exact: boolean
  /** Only if points were lost. */
  readonly why?: Why
  /** In a duel, it is the other side's swap, and is not judged here. */
  readonly theirs?: true
  /** In a duel, what the other side's next turn in fact scored, if this turn went as foreseen. */
  readonly taken?: number
}

/** What became of the empty board. `move` is the index of the move that lost it. */
export type Clearing =
  | { readonly kind: 'cleared' | 'still-open' | 'never' }
  | { readonly kind: 'lost'; readonly move: number }

/** What a ruleset's engine makes of a game. Only Collapse has `forfeited`, `par` and `clearing`. */
export interface Judged {
  readonly verdicts: readonly Verdict[]
  /** From 0 to 1. It means nothing if the player made no move of their own. */
  readonly accuracy: number
  /** Those that no one move shows. */
  readonly habits: readonly Habit[]
  /** The indices of the costliest moves, worst first, if they are not just those that lost most. */
  readonly misses?: readonly number[]
  /** The points that were still to be had when the player ended the game, if any. */
  readonly forfeited?: number
  readonly par?: number
  readonly clearing?: Clearing
  /** In a duel: whose swaps are judged, that side's score, and the same for each side. */
  readonly side?: Side
  readonly score?: number
  readonly sides?: BySide<Judged>
}

/** Hears what share of the work is done, from 0 to 1. */
export type Progress = (done: number) => void

const MISSES = 3
const GOOD = 0.8
const WEAK = 0.5

export function gradeOf(loss: number, accuracy: number): Grade {
  if (loss === 0) return 'best'
  return accuracy >= GOOD ? 'good' : accuracy >= WEAK ? 'weak' : 'miss'
}

/** Of a move for which no better one is named. */
export function noLoss(played: Choice, grade: Grade = 'best'): Verdict {
  return { played, best: played, loss: 0, accuracy: 1, grade, exact: false }
}

/** The indices of the moves that lost most, worst first. */
export function costliest(verdicts: readonly Verdict[]): number[] {
  return verdicts
    .map(({ loss }, index) => ({ loss, index }))
    .filter(({ loss }) => loss > 0)
    .toSorted((a, b) => b.loss - a.loss)
    .slice(0, MISSES)
    .map(({ index }) => index)
}

/** A move that followed a hint was the engine's, so the player gets neither blame nor credit. */
export function asHinted({ played }: Verdict): Verdict {
  return noLoss(played, 'hinted')
}

export function isOwn({ grade, theirs }: Verdict): boolean {
  return grade !== 'hinted' && !theirs
}

export function meanAccuracy(verdicts: readonly Verdict[]): number {
  const own = verdicts.filter(isOwn)
  return own.reduce((sum, { accuracy }) => sum + accuracy, 0) / own.length
}
