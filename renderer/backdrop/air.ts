import { HEIGHT, type Hsl, type Painter, type Point, curve, ink } from './painter.ts'

/** They thin out towards the horizon. */
export function stars(p: Painter, horizon: number, density = 1): void {
  p.byNight(() => {
    for (const x of p.across(4 / density)) {
      const y = p.between(0, horizon)
      const size = p.between(0, 1) ** 7
      const colour: Hsl = [p.between(190, 290), 80, 88]
      p.oval([x, y], 0.7 + 1.3 * size, ink(colour, p.between(0.3, 0.9) * (1 - y / horizon)))
      if (size > 0.75) p.light([x, y], 14, colour, 0.35 * (1 - y / horizon))
    }
  })
}

/** Specks of light adrift. The near ones are large and out of focus. */
export function motes(p: Painter, colour: Hsl, gap: number, top = 0): void {
  for (const x of p.across(gap)) {
    const place: Point = [x, p.between(top, HEIGHT)]
    const near = p.between(0, 1) ** 4
    p.light(place, 7 + 18 * near, colour, p.between(0.15, 0.45))
    if (near < 0.4) p.oval(place, p.between(0.8, 1.9), ink(colour, 0.7, 18))
  }
}

/** Shafts of light that fan out from a point, leaning `lean` radians from straight down. */
export function shafts(p: Painter, from: Point, lean: number, fan: number, colour: Hsl): void {
  p.shining(() => {
    for (let i = 0; i < 14; i++) {
      const [length, half] = [p.between(750, 1300), p.between(12, 75)]
      const fill = p.down(
        0,
        length,
        [1, 0.5, 0].map((share) => ink(colour, share * p.by(0.2, 0.06))),
      )
      p.at(from, lean + p.between(-fan, fan), () =>
        p.shape(
          [
            [0, 0],
            [half, length],
            [-half, length],
          ],
          fill,
        ),
      )
    }
  })
}

/** Long banks of mist or cloud about a height. */
export function mist(p: Painter, y: number, colour: Hsl, strength: number, spread = 25): void {
  for (const x of p.across(260))
    p.haze([x, y + p.between(-spread, spread)], p.between(260, 480), colour, strength, 0.13)
}

/** A curtain of northern lights, made of upright threads that rise from a winding hem, `drop` lower at the right. */
export function curtain(p: Painter, level: number, phase: number, hue: number, drop = 0): void {
  const { ctx } = p
  const thread = p.down(0, -1, [
    ink([hue, 90, 55], 0),
    ink([hue, 90, 55]),
    ...[0.62, 0.4, 0.26, 0.16, 0.08, 0].map((alpha, i) => ink([hue + 22 * i, 85, 52], alpha)),
  ])
  p.shining(() => {
    ctx.fillStyle = thread
    for (let x = -10; x < p.width; x += 4) {
      const wave = (length: number) => Math.sin(x / length + phase)
      ctx.save()
      ctx.globalAlpha = 0.12 + 0.05 * wave(95) + 0.025 * wave(17) + p.between(0, 0.03)
      const hem = level + (drop * x) / p.width + 80 * wave(270) + 26 * wave(83)
      ctx.transform(1, 0, -40, 290 + 70 * wave(140) + p.between(0, 40), x, hem)
      ctx.fillRect(0, -1, 12, 1)
      ctx.restore()
    }
  })
}

/** Thin streaks of high cloud about a height, lit from below. */
export function streaks(p: Painter, y: number, spread: number, shade: Hsl, lit: Hsl): void {
  for (const x of p.across(240)) {
    const level = y + p.between(-spread, spread)
    for (let i = 0; i < 5; i++) {
      const [left, top] = [x + p.between(-130, 130), level + p.between(-18, 18)]
      const length = p.between(110, 260)
      p.haze([left, top - 6], length, shade, 0.5, 0.09)
      p.haze([left + 15, top], length, lit, 0.45, 0.04)
    }
  }
}

/** Far birds, in a loose flock. */
export function birds(p: Painter, [x, y]: Point, count: number, fill: string): void {
  for (let i = 0; i < count; i++) {
    const [span, lift] = [p.between(9, 17), p.between(-0.45, 0.15)]
    const wing = (way: number) =>
      curve(
        [
          [0, 0],
          [way * span * 0.4, -span * 0.5],
          [way * span, span * lift],
        ],
        2,
      )
    p.at(
      [x + i * 30 + p.between(-14, 14), y - i * 11 + p.between(-30, 30)],
      p.between(-0.3, 0.2),
      () => {
        for (const way of [-1, 1]) p.line(wing(way), span / 7, fill)
      },
    )
  }
}

/** Still water from `shore` down, which mirrors what is painted above it. */
export function water(p: Painter, shore: number, colour: Hsl): void {
  const { ctx } = p
  const { width, height } = ctx.canvas
  const scale = height / HEIGHT
  const top = Math.round(shore * scale)
  const step = Math.ceil(scale * 2)
  // A canvas that is drawn on itself is copied whole for each stroke.
  const above = new OffscreenCanvas(width, top)
  above.getContext('2d', { willReadFrequently: true })?.drawImage(ctx.canvas, 0, 0)
  p.band(shore, HEIGHT, [ink(colour), ink(colour)])
  ctx.save()
  ctx.resetTransform()
  for (let y = 0; top + y < height; y += step) {
    const ripple = Math.round(p.between(-1, 1) * (2 * scale + y * 0.05))
    const from = Math.max(0, Math.round(top - step - y * 1.5))
    // Stretched as it is shifted, so that it leaves no gap at either side.
    const spare = Math.abs(ripple)
    ctx.drawImage(above, 0, from, width, step, ripple - spare, top + y, width + 2 * spare, step)
  }
  ctx.restore()
  p.band(shore, HEIGHT, [ink(colour, 0.25), ink(colour, 0.8)])
  for (const x of p.across(22)) {
    const depth = p.between(0, 1) ** 2
    const place: Point = [x, shore + depth * (HEIGHT - shore)]
    p.oval(
      place,
      p.between(15, 40 + 60 * depth),
      ink(colour, p.between(0.04, 0.16) * p.by(3, 1), 55),
      0.018,
    )
  }
}
