import type { Colour } from 'gemfall-core/internal/board'

type Rgb = readonly [number, number, number]

/** Each colour's own tone, and the deep one that its shaded facets lean to: black would look muddy. */
const TONES: Record<Colour, readonly [base: Rgb, deep: Rgb]> = {
  1: [
    [240, 52, 79],
    [104, 4, 44],
  ],
  2: [
    [47, 139, 255],
    [10, 36, 138],
  ],
  3: [
    [31, 207, 122],
    [2, 82, 70],
  ],
  4: [
    [255, 209, 46],
    [168, 98, 0],
  ],
  5: [
    [180, 92, 255],
    [66, 16, 146],
  ],
  6: [
    [255, 138, 36],
    [146, 42, 4],
  ],
  7: [
    [233, 238, 252],
    [96, 104, 164],
  ],
}
export const RAINBOW: readonly Colour[] = [1, 6, 4, 3, 2, 5]
const WHITE: Rgb = [255, 255, 255]

/** `light` runs from -1, the deepest shade, through 0, the colour itself, to 1, white. */
export function tone(colour: Colour | null, light = 0, alpha = 1): string {
  const [base, deep] = TONES[colour ?? 7]
  const target = light < 0 ? deep : WHITE
  const share = Math.min(1, Math.abs(light))
  const mixed = base.map((part, i) => Math.round(part + ((target[i] ?? 0) - part) * share))
  return `rgb(${mixed.join(' ')} / ${alpha})`
}
