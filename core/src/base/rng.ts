export const MAX_SEED = 0xffff_ffff

/** Scrambles 32 bits so that neighbouring inputs give unrelated outputs. */
function mix(bits: number): number {
  let x = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad)
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97)
  return (x ^ (x >>> 15)) >>> 0
}

export function seedFromText(text: string): number {
  let seed = text.length
  for (let i = 0; i < text.length; i++) seed = mix(seed + text.charCodeAt(i))
  return seed
}

/**
 * A counter run through `mix`, in whole numbers, so every machine draws the same values.
 * Stored replays depend on each draw: never change it.
 */
export class Rng {
  /** `new Rng(state)` carries on from here. */
  state: number

  constructor(state: number) {
    this.state = state >>> 0
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    this.state = (this.state + 0x9e3779b9) >>> 0
    return mix(this.state) % bound
  }

  pick<T>(items: readonly T[]): T {
    const item = items[this.below(items.length)]
    if (item === undefined) throw new RangeError('there is nothing to pick from')
    return item
  }

  shuffled<T>(items: readonly T[]): T[] {
    const rest = [...items]
    return items.flatMap(() => rest.splice(this.below(rest.length), 1))
  }
}
