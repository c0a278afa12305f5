// What a duel keeps in its state, and whose swap each one is.
import type { Tile } from '../board/board.ts'

/** 0 opens. */
export type Side = 0 | 1
export const SIDES: readonly [Side, Side] = [0, 1]
/** One for each side, the opener's first. */
export type BySide<T> = readonly [T, T]

/** Of both sides together. */
export const DUEL_SWAPS = 26
/** How many gems each column shows. */
export const IN_SIGHT = 6

export interface Duel {
  /** With any head start. */
  readonly scores: BySide<number>
  /** Whose swap is being played out, or is waited for. It changes only when the board is still. */
  readonly mover: Side
  /** For each column, the gems that will fall into it, the next one first. They keep their ids. */
  readonly sight: readonly (readonly Tile[])[]
}

export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0)

/**
 * Whose swap it is with so many left. The first turn and the last are one swap, and the rest two.
 * Each side has one short turn: an opener with both wins only 44% of duels between strong bots.
 */
export const sideToMove = (swapsLeft: number): Side => ((swapsLeft >> 1) & 1 ? 0 : 1)

/** How many swaps the side to move has before the other's turn. */
export function swapsInTurn(swapsLeft: number): number {
  return swapsLeft > 1 && swapsLeft % 2 === 1 ? 2 : Math.min(swapsLeft, 1)
}

/** How many of the swaps that are left are this side's. */
export function swapsLeftFor(side: Side, swapsLeft: number): number {
  let count = 0
  for (let left = swapsLeft; left > 0; left--) if (sideToMove(left) === side) count++
  return count
}

/** A side's score, less the other's. */
export function leadOf(side: Side, scores: BySide<number>): number {
  return scores[side] - scores[otherSide(side)]
}

/** `null` if they are level. */
export function sideAhead(scores: BySide<number>): Side | null {
  return SIDES.find((side) => leadOf(side, scores) > 0) ?? null
}

/** For the parts of the duel on other floors, which are only ever given its states. */
export function duelOf({ duel }: { readonly duel?: Duel }): Duel {
  if (!duel) throw new RangeError('this game is not a duel')
  return duel
}
