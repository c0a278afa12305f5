/** Where two bots come out level, the higher target is still this much above the lower. */
export const LEAST_RISE = 1.05

/** A target moves by at most this share of itself, so that rounding hardly changes who earns it. */
const LARGEST_STEP = 1 / 50

/** The round numbers near a score are the multiples of this: 1, 5, 10, 50, 100… */
function stepAt(score: number): number {
  const most = score * LARGEST_STEP
  let power = 1
  while (power * 10 <= most) power *= 10
  return power * 5 <= most ? power * 5 : power
}

export function roundDown(score: number): number {
  return score - (score % stepAt(score))
}

export function roundNear(score: number): number {
  const step = stepAt(score)
  return Math.round(score / step) * step
}

export function roundUp(score: number): number {
  const step = stepAt(score)
  return Math.ceil(score / step) * step
}
