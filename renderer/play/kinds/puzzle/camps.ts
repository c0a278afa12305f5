import type { Scenery } from '../../../backdrop/paint.ts'

/** The places on a Rush's climb, each reached with so many puzzles solved. The first come soon, for a beginner. */
export const CAMPS = [
  { name: 'shore', from: 0, scenery: 'shore' },
  { name: 'forest', from: 3, scenery: 'grove' },
  { name: 'ruins', from: 6, scenery: 'ruins' },
  { name: 'glacier', from: 10, scenery: 'glacier' },
  { name: 'peaks', from: 15, scenery: 'peaks' },
  { name: 'aurora', from: 20, scenery: 'aurora' },
  { name: 'stars', from: 25, scenery: 'night' },
] as const satisfies readonly { name: string; from: number; scenery: Scenery }[]

export type Camp = (typeof CAMPS)[number]

export function campAt(solved: number): Camp {
  return CAMPS.findLast(({ from }) => from <= solved) ?? CAMPS[0]
}
