import { HEIGHT, type Hsl, type Painter, type Point, ink } from './painter.ts'

export const SUNSHINE: Hsl = [48, 100, 92]
export const WHITE: Hsl = [0, 0, 100]
const PETALS = ['#fff', '#ffe066', '#ff9ec4', '#fff', '#c9b2ff']

export function sun(p: Painter, place: Point, radius = 46): void {
  p.haze(place, radius * 13, SUNSHINE, 0.6)
  p.haze(place, radius * 4.2, [50, 100, 84], 1)
  p.oval(place, radius * 1.22, ink(SUNSHINE, 0.5))
  p.oval(place, radius, '#fffef4')
}

/** A fair-weather cloud with a flat base: rows of round heads, each row in front of a taller one. */
export function cloud(p: Painter, [x, y]: Point, size: number, shade: Hsl): void {
  const { ctx } = p
  ctx.save()
  ctx.beginPath()
  ctx.roundRect(x - size * 2.7, y - size * 3, size * 5.4, size * 3, size * 0.2)
  ctx.clip()
  for (const [tall, wide] of [
    [1, 1.5],
    [0.6, 2],
    [0.26, 2.4],
  ] as const) {
    const middle = x + p.between(-0.4, 0.4) * size * tall
    ctx.beginPath()
    for (let aside = -1; aside <= 1; aside += 0.14) {
      const bulk = Math.cos(aside * 1.4) ** 2
      const radius = size * (0.14 + bulk * p.between(0.15, 0.5) * (0.4 + 0.6 * tall))
      const left = middle + aside * size * wide
      const top = y - size * (0.06 + bulk * tall * p.between(0.6, 1))
      ctx.roundRect(left - radius * 1.15, top - radius, radius * 2.3, y - top + radius * 2, radius)
    }
    ctx.fillStyle = p.down(y - size * (0.3 + 1.1 * tall), y + size * 0.3 * (1 - tall), [
      '#fff',
      ink(shade, 1, 5),
      ink(shade, 1, -3),
    ])
    ctx.fill()
  }
  ctx.restore()
  p.haze([x, y], size * 3.6, shade, 0.9, 0.07)
}

/** Clouds from side to side between two heights. The low ones are far, and so small. */
export function clouds(p: Painter, top: number, bottom: number, shade: Hsl, gap = 330): void {
  // So that no two sceneries have the same sky.
  p.seed(top + bottom + gap)
  for (const [i, x] of p.across(gap).entries()) {
    const near = (i % 2) * 0.6 + p.between(0, 0.4)
    cloud(p, [x, bottom - near * (bottom - top)], 26 + 58 * near, shade)
  }
}

/** A ring of split light, red outermost, as strong as `strength`. */
export function rainbow(
  p: Painter,
  [x, y]: Point,
  radius: number,
  width: number,
  strength: number,
): void {
  const bow = p.ctx.createRadialGradient(x, y, radius - width, x, y, radius)
  const hues = [290, 265, 205, 140, 56, 30, 355, 340]
  for (const [i, hue] of hues.entries()) {
    const share = i / (hues.length - 1)
    bow.addColorStop(share, ink([hue, 100, 70], share % 1 === 0 ? 0 : strength))
  }
  p.oval([x, y], radius, bow)
}

/** Wild flowers on a bank of this `top` and `reach`. */
export function flowers(p: Painter, top: number, reach: number): void {
  for (let i = 0; i < reach / 9; i++) {
    const x = p.between(0, reach * 0.85)
    const y = p.between(top + 18 + ((HEIGHT - top) * x) / reach, HEIGHT)
    const size = p.between(2.2, 4.2)
    for (let petal = 0; petal < 5; petal++)
      p.at([x, y], petal * 1.257 + i, () =>
        p.oval([size, 0], size * 0.7, PETALS[i % PETALS.length] ?? '#fff'),
      )
    p.oval([x, y], size * 0.55, '#f5a623')
  }
}

export function butterflies(
  p: Painter,
  top: number,
  bottom: number,
  hues: readonly number[],
): void {
  for (const [i, x] of p.across(170).entries()) {
    const colour: Hsl = [hues[i % hues.length] ?? 0, 95, 62]
    const size = p.between(6, 10)
    p.at([x, p.between(top, bottom)], p.between(-0.8, 0.8), () => {
      for (const way of [-1, 1]) {
        p.at([0, 0], way * 2.3, () =>
          p.oval([0, -size * 0.6], size * 0.42, ink(colour, 1, 12), 1.5),
        )
        p.at([0, 0], way, () => p.oval([0, -size * 0.85], size * 0.55, ink(colour), 1.6))
      }
      p.oval([0, 0], size * 0.13, '#4a3560', 5)
    })
  }
}
