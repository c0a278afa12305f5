/** How far `time` is through a span, from 0 to 1. */
export function progress(time: number, at: number, duration: number): number {
  return duration <= 0 ? Number(time >= at) : Math.min(1, Math.max(0, (time - at) / duration))
}

export const easeIn = (p: number): number => p * p
export const easeOut = (p: number): number => 1 - (1 - p) ** 2
export const easeInOut = (p: number): number => p * p * (3 - 2 * p)
/** Up and down again. */
export const hump = (p: number): number => Math.sin(p * Math.PI)
/** Passes 1, by about a quarter, and comes back to it. */
export const overshoot = (p: number): number => 1 + 4 * (p - 1) ** 3 + 3 * (p - 1) ** 2
