// In milliseconds of game time. They decide when a tile can be swapped and when the next wave
// comes, so they are rules: a change to any of them needs a new rules version.

export const DEAL_MS = 800
export const SWAP_MS = 140
export const CLEAR_MS = 170
export const MAKE_MS = 200
/** Between a special going off and the next one that it hits. */
export const BLAST_MS = 90
/** A breath after landing, so that a run is seen before it clears. */
export const LAND_MS = 50
export const CLOSE_MS = 200
export const SHUFFLE_MS = 700
export const FINALE_MS = 500
export const GROW_MS = 350
/** From a move that is left over becoming a line gem, to its going off. */
export const BURST_MS = 90
export const RESTORE_MS = 200

export function fallMs(cells: number): number {
  return Math.round(130 * Math.sqrt(cells))
}

/** How long a wave's tiles take to go, if the last of them starts this late. */
export function waveMs(lastDelay: number, makesSpecial: boolean): number {
  return Math.max(lastDelay + CLEAR_MS, makesSpecial ? MAKE_MS : 0)
}
