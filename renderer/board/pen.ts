import type { Art } from './art/art.ts'

export interface Pose {
  readonly scale?: number
  /** In place of `scale`, for the height alone. */
  readonly scaleY?: number
  readonly rotation?: number
  readonly alpha?: number
}

/** Draws a picture over those drawn before it, centred on a column and row, which may be fractions. */
export type Pen = (art: Art, col: number, row: number, pose?: Pose) => void
