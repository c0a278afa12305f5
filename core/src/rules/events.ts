import type { Board, Colour, Tile } from '../board/board.ts'
import type { Cell } from '../board/cell.ts'
import type { Shift } from '../board/gravity.ts'
import { fallMs } from './timing.ts'

export const PAIRS = [
  'line+line',
  'line+bomb',
  'line+wild',
  'bomb+bomb',
  'bomb+wild',
  'wild+wild',
] as const
export type Pair = (typeof PAIRS)[number]

export interface Placed {
  readonly tile: Tile
  readonly cell: Cell
}

export interface Cleared extends Placed {
  /** After the start of the wave. */
  readonly delay: number
  /** The cell of the special that this tile's match made. */
  readonly into: Cell | null
}

export type BlastShape = 'row' | 'column' | 'ring' | 'arcs'

export interface Blast {
  readonly shape: BlastShape
  readonly origin: Cell
  readonly colour: Colour | null
  /** Every cell in its reach. */
  readonly cells: readonly Cell[]
  /** After the start of the wave. */
  readonly delay: number
}

/** An obstacle that a wave wore down. What it took altogether is among `cleared` instead. */
export interface Struck {
  readonly obstacle: 'frost' | 'cage' | 'rock'
  readonly cell: Cell
  /** The layers of frost, or the hits of a rock, that are left. */
  readonly left: number
  /** After the start of the wave. */
  readonly delay: number
}

interface Span {
  /** Game time. The deal drops in before the clock starts, at a negative time. */
  readonly at: number
  readonly duration: number
}

/** A Collapse pick is a wave too, with a combo of 1. */
export interface WaveEvent extends Span {
  readonly kind: 'wave'
  readonly combo: number
  readonly points: number
  readonly cleared: readonly Cleared[]
  readonly made: readonly Placed[]
  readonly blasts: readonly Blast[]
  readonly pairs: readonly Pair[]
  /** Only on a board with terrain. */
  readonly struck?: readonly Struck[]
}

/** In a swap the grabbed tile comes first. In a fall each tile takes `fallMs` of its own drop. */
export interface ShiftEvent extends Span {
  readonly kind: 'swap' | 'fall' | 'close'
  readonly shifts: readonly Shift[]
}

/** The whole board at once; tiles that were there before keep their ids. */
export interface BoardEvent extends Span {
  readonly kind: 'deal' | 'reshuffle' | 'restore'
  readonly board: Board
}

/** A tile becomes another where it stands, and keeps its id: moss takes it, or a move left over. */
export interface ChangeEvent extends Span, Placed {
  readonly kind: 'grow' | 'burst'
  /** The moss that grew. */
  readonly from?: Cell
}

export type GameEvent =
  | ChangeEvent
  | WaveEvent
  | ShiftEvent
  | BoardEvent
  | (Span & { readonly kind: 'newColour'; readonly colour: Colour })
  | (Span & { readonly kind: 'stage'; readonly stage: number })
  | (Span & { readonly kind: 'bonus'; readonly points: number })
  | (Span & { readonly kind: 'timeUp' | 'stuck' | 'finale' | 'over' })

export function dropMs({ from, to }: Shift): number {
  return fallMs(from.row - to.row)
}

export function fallEvent(shifts: readonly Shift[], at: number): ShiftEvent {
  const duration = shifts.reduce((longest, shift) => Math.max(longest, dropMs(shift)), 0)
  return { kind: 'fall', at, duration, shifts }
}
