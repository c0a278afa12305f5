import type { Colour } from 'gemfall-core/internal/board'
import { type Cut, type Point, around } from './art.ts'

/** Mirrors the right half of a shape, given top to bottom. */
function mirrored(half: readonly Point[]): Point[] {
  const left = half.filter(([x]) => x !== 0).map(([x, y]): Point => [-x, y])
  return [...half, ...left.toReversed()]
}

/** Every colour has its own outline, so that the board reads without colour. */
export const CUTS: Record<Colour, Cut> = {
  1: {
    outline: mirrored([
      [0.22, -0.36],
      [0.36, -0.22],
      [0.36, 0.22],
      [0.22, 0.36],
    ]),
    heart: [0, 0],
  },
  2: {
    outline: mirrored([
      [0.24, -0.32],
      [0.43, -0.1],
      [0, 0.4],
    ]),
    heart: [0, -0.07],
  },
  3: {
    outline: mirrored([
      [0, -0.43],
      [0.345, -0.22],
      [0.345, 0.22],
      [0, 0.43],
    ]),
    heart: [0, 0],
  },
  4: {
    outline: mirrored([
      [0, -0.44],
      [0.39, 0],
      [0, 0.44],
    ]),
    heart: [0, 0],
  },
  5: {
    outline: mirrored([
      [0, -0.4],
      [0.43, 0.35],
    ]),
    heart: [0, 0.1],
  },
  6: {
    outline: mirrored([
      [0, -0.45],
      [0.18, -0.21],
      [0.305, 0.03],
      [0.305, 0.21],
      [0.19, 0.37],
      [0, 0.425],
    ]),
    heart: [0, 0.09],
  },
  7: { outline: around(14, [0.39], 0.5), heart: [0, 0] },
}

export const STAR: Cut = { outline: around(12, [0.47, 0.265]), heart: [0, 0] }
