import type { TimbreName } from './timbres.ts'

/** One voice, which repeats by itself. Each word is half a beat: a note such as `F4`, or `.`. */
export type Part = readonly [timbre: TimbreName, level: number, score: string]

export interface Piece {
  readonly beatMs: number
  readonly parts: readonly Part[]
  /** Pieces on one theme share their tempo and harmony, and take over from each other in mid bar. */
  readonly theme?: string
  /** The beats that it takes to swell from silence. */
  readonly fadeIn?: number
}

export const rest = (bars: number): string => ' . . . . . . . . |'.repeat(bars)
