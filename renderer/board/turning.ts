import { type Art, type BoardLook, type Brush, artBy, paintArt } from './art/art.ts'
import { hump, progress } from './easing.ts'

// A chosen gem turns about its upright axis. Whatever its set, its flat picture is wrapped round a
// stone, row by row: the stone has a table and two slopes on each face, and both faces are alike.

export const TURN_MS = 2400
const HALF_TURNS = 3
/** As shares of half the stone's width: half the width of its table, and half its thickness. */
const TABLE = 0.55
const DEPTH = 0.56
/** A row of the stone from above, as `[across, towards the eye]`: the front, and then the back. */
const SECTION = [
  [-1, 0],
  [-TABLE, DEPTH],
  [TABLE, DEPTH],
  [1, 0],
  [TABLE, -DEPTH],
  [-TABLE, -DEPTH],
] as const
/** What is fainter than this is the stone's shadow or its glow. */
const SOLID = 170
/** In cells. The stone's outline is no part of a facet, and stays round whatever is seen of it. */
const OUTLINE = 0.03
const GLINT_WIDTH = 0.16

type Pixels = Pick<ImageData, 'data' | 'width' | 'height'>

/** In half turns. It sets off briskly, and slows to a stop. */
export function turnedBy(elapsed: number): number {
  return HALF_TURNS * Math.sin((progress(elapsed, 0, TURN_MS) * Math.PI) / 2)
}

/** For each row, how far the stone reaches from its axis, in pixels. */
function reachesOf({ data, width, height }: Pixels): number[] {
  const sharp = Array.from({ length: height }, (_, y) => {
    const alphaAt = (x: number): number =>
      Math.max(data[(y * width + x) * 4 + 3] ?? 0, data[(y * width + width - 1 - x) * 4 + 3] ?? 0)
    for (let x = 1; x < width / 2; x++) {
      const [outer, inner] = [alphaAt(x - 1), alphaAt(x)]
      if (inner >= SOLID)
        return Math.max(
          0,
          width * (0.5 - OUTLINE) - x - 0.5 + progress(inner, SOLID, inner - outer),
        )
    }
    return 0
  })
  // A ragged edge would else shear the rows against each other.
  return sharp.map((own, y) => own && ((sharp[y - 1] || own) + own + (sharp[y + 1] || own)) / 3)
}

/** The facets that face the eye, from the left: where each is seen, and what part of a row it shows. */
function facetsAt(angle: number) {
  const seen = ([x, z]: readonly [number, number]) => x * Math.cos(angle) + z * Math.sin(angle)
  return SECTION.map((a, i) => {
    const b = SECTION[(i + 1) % SECTION.length] ?? a
    const face = i < SECTION.length / 2 ? 1 : -1
    const length = Math.hypot(b[0] - a[0], b[1] - a[1])
    // The picture has the light of a stone at rest, so only the change in that is added.
    const facing = (seen(b) - seen(a)) / length - Math.abs(b[0] - a[0]) / length
    return {
      left: seen(a),
      right: seen(b),
      from: a[0] * face,
      to: b[0] * face,
      light: facing * (facing > 0 ? 0.5 : 0.3),
    }
  })
    .filter(({ left, right }) => right - left > 1e-6)
    .toSorted((a, b) => a.left - b.left)
}

/** Fills `into` with the stone after so many half turns. One glint crosses it in each. */
export function turnPixels(flat: Pixels, turned: number, into: Pixels): void {
  const { data, width, height } = flat
  const phase = turned % 1
  const facets = facetsAt(phase * Math.PI)
  const edge = facets.at(-1)?.right ?? 1
  const glintAt = 0.75 - 1.5 * phase
  /** One part of the colour at a place in a row, which is counted from the axis. */
  const sample = (y: number, x: number, part: number): number => {
    const place = Math.min(width - 1, Math.max(0, x + width / 2 - 0.5))
    const near = (y * width + Math.floor(place)) * 4 + part
    return (data[near] ?? 0) * (1 - (place % 1)) + (data[near + 4] ?? 0) * (place % 1)
  }
  for (const [y, reach] of reachesOf(flat).entries()) {
    for (let x = 0; x < width; x++) {
      const seen = x + 0.5 - width / 2
      const across = seen / reach
      const beside = seen + Math.sign(seen) * reach * (1 - edge)
      const inside = progress(edge * reach - Math.abs(seen), 0, 1.5)
      const facet = inside > 0 ? facets.find(({ right }) => across <= right) : undefined
      let source = beside
      let light = 0
      if (facet) {
        const { left, right, from, to } = facet
        source = reach * (from + ((to - from) * (across - left)) / (right - left))
        // Each facet catches the glint a little apart from its neighbour.
        const off = seen / width + 0.5 * (y / height - 0.5) + 0.07 * (from + to) - glintAt
        const glint = Math.max(0, 1 - Math.abs(off) / GLINT_WIDTH) * hump(phase)
        light = Math.min(0.9, facet.light + glint)
      }
      for (let part = 0; part < 4; part++) {
        let value = sample(y, source, part)
        if (part < 3) value += light * (light > 0 ? 255 - value : value)
        if (facet && inside < 1) value += (sample(y, beside, part) - value) * (1 - inside)
        // A glow that reaches the picture's edge would else be smeared out to the new one.
        if (part === 3) value *= 1 - progress(Math.abs(source), width / 2, 3)
        into.data[(y * width + x) * 4 + part] = value
      }
    }
  }
}

/** A picture that changes: a stage paints it again whenever it is drawn. */
export class TurningArt implements Art {
  readonly width = 1
  readonly height = 1
  /** In half turns. */
  turned = 0
  readonly #gem: Art
  /** By canvas, since a stage takes a new one for each size and look. */
  readonly #pixels = new WeakMap<CanvasRenderingContext2D, readonly [ImageData, ImageData]>()

  constructor(gem: Art) {
    this.#gem = gem
  }

  paint({ ctx, px, ...look }: Brush): void {
    const pixels = this.#pixels.get(ctx) ?? this.#read(px, look)
    if (!pixels) return
    this.#pixels.set(ctx, pixels)
    const [flat, frame] = pixels
    turnPixels(flat, this.turned, frame)
    ctx.putImageData(frame, 0, 0)
  }

  #read(px: number, look: BoardLook): readonly [flat: ImageData, frame: ImageData] | undefined {
    const flat = paintArt(this.#gem, px, look).getContext('2d')?.getImageData(0, 0, px, px)
    return flat && [flat, new ImageData(px, px)]
  }
}

export const turningArt = (gem: Art, turned: number): Art => Object.assign(artOf(gem), { turned })

const artOf = artBy((gem: Art) => new TurningArt(gem))
