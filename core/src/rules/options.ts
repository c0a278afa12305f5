import type { Size } from '../board/cell.ts'

export const SWITCHES = ['specials', 'closeColumns', 'clearable'] as const
export type Switch = (typeof SWITCHES)[number]

export const AMOUNTS = ['cols', 'rows', 'colours', 'seconds', 'moves'] as const
export type Amount = (typeof AMOUNTS)[number]

/** A mode has the switches that its defaults have. */
export interface Options extends Size, Readonly<Partial<Record<Switch, boolean>>> {
  /** In Gem Match, the colours at the start. */
  readonly colours: number
  /** `null` for an untimed game. */
  readonly seconds: number | null
  /** A move limit, which takes the place of the clock. */
  readonly moves?: number
}

export const DEFAULT_MOVES = 30

export interface Range {
  readonly min: number
  readonly max: number
}

/** A mode that offers no clock, or no move limit, has no range for it. */
export type Limits = Readonly<
  Record<'cols' | 'rows' | 'colours', Range> & Record<'seconds' | 'moves', Range | null>
>

export function inRange(value: number, { min, max }: Range): boolean {
  return Number.isInteger(value) && value >= min && value <= max
}

export function sameOptions(a: Options, b: Options): boolean {
  return [...AMOUNTS, ...SWITCHES].every((name) => a[name] === b[name])
}
