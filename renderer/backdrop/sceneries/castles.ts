import { birds, mist, motes, stars, water } from '../air.ts'
import { SUNSHINE, WHITE, clouds, flowers, sun } from '../day.ts'
import { bank, box, grass, hills, lamp, pine } from '../land.ts'
import { type Hsl, type Painter, type Point, curve, ink } from '../painter.ts'

const RIVER = 790
/** The hues of a duel's two sides. */
const HUES = [190, 42] as const

/** Shaded round, and lit from the middle of the picture. */
function rounded(p: Painter, x: number, half: number, colour: Hsl): CanvasGradient {
  const stops = [-9, -5, 2, 9].map((lighter) => ink(colour, 1, lighter))
  return p.blend([x - half, 0], [x + half, 0], stops)
}

function pennant(p: Painter, [x, y]: Point, size: number, colour: Hsl): void {
  const edge = (from: number) =>
    curve(
      [
        [x, y - size * from],
        [x + size * 0.4, y - size * (from + 0.1)],
        [x + size * 0.7, y - size * 0.65],
        [x + size * 1.2, y - size * 0.8],
      ],
      2,
    )
  p.shape(box([x, y + 2], 1, size + 4), p.by('#7a6a8c', '#2a2450'))
  p.shape([...edge(1), ...edge(0.58).toReversed()], ink(colour, 1, 6))
}

/** A pointed roof that flares at its eaves, under a pennant. */
function spire(p: Painter, [x, y]: Point, half: number, height: number, colour: Hsl): void {
  const side = (way: number) =>
    curve(
      [
        [x, y - height],
        [x + way * half * 0.35, y - height * 0.35],
        [x + way * half, y],
      ],
      2,
    )
  pennant(p, [x, y - height], 30, colour)
  p.shape([...side(-1).toReversed(), ...side(1)], rounded(p, x, half, colour))
}

function castle(p: Painter, colour: Hsl): void {
  const stone: Hsl = p.by([28, 36, 81], [248, 30, 38])
  const wall = (x: number, half: number, height: number) => {
    p.shape(box([x, 12], half, height + 12), rounded(p, x, half * 1.8, stone))
    for (let along = 5 - half; along < half; along += 15)
      p.shape(box([x + along, 1 - height], 4.5, 10), rounded(p, x, half * 1.8, stone))
  }
  const tower = (x: number, half: number, height: number) => {
    p.shape(box([x, 14], half, height + 14), rounded(p, x, half, stone))
    p.shape(box([x, 20 - height], half, 7, half + 4), ink(stone, 1, -11))
    p.shape(box([x, 13 - height], half + 4, 14), rounded(p, x, half, stone))
    spire(p, [x, -height], half + 10, half * 3.1, colour)
    lamp(p, [x + 2, 48 - height], 3, 13)
  }
  tower(-12, 24, 215)
  wall(10, 56, 125)
  for (const x of [-16, 10, 36]) lamp(p, [x, -88], 3.5, 15)
  tower(62, 13, 150)
  wall(8, 95, 58)
  tower(-78, 21, 112)
  tower(104, 18, 88)
  p.shape(
    [
      [-4, -50],
      [24, -50],
      [24, -6],
      [10, -16],
      [-4, -6],
    ],
    ink(colour),
  )
  p.shape(
    [
      [10, -43],
      [17, -33],
      [10, -23],
      [3, -33],
    ],
    ink(WHITE, p.by(0.9, 0.6)),
  )
}

/** The rock that a castle stands on, with woods at its foot. */
function crag(p: Painter, reach: number, top: number): void {
  const rock: Hsl = p.by([255, 18, 70], [250, 38, 21])
  const edge = (x: number) =>
    p.jagged(
      [
        [x, top],
        [x + 22, top + 110],
        [x + 95, RIVER],
      ],
      0.11,
      3,
    )
  const cliff = edge(reach)
  p.shape([[0, RIVER], [0, top], ...cliff], p.down(top, RIVER, [ink(rock), ink(rock, 1, -5)]))
  const lit = p.down(top, RIVER, [ink(p.by([30, 45, 86], [255, 36, 40])), ink(rock, 0.2)])
  p.shape([...cliff, ...edge(reach - 48).toReversed()], lit)
  for (let x = reach - 110; x > -60; x -= 75)
    p.shape([...edge(x), ...edge(x - 22).toReversed()], lit)
  for (let x = 0; x < reach; x += 9)
    p.oval(
      [x, top + p.between(0, 9)],
      p.between(9, 17),
      ink(p.by([112, 36, 56], [215, 42, 15]), 1, p.between(-3, 5)),
      0.65,
    )
  for (let x = 0; x < reach + 120; x += 10)
    pine(
      p,
      [x, RIVER],
      p.between(30, 85),
      ink(p.by([152, 30, 47], [236, 50, 11]), 1, p.between(-2, 4)),
    )
}

/** The bridge between the two, with a torch on each pier. */
function viaduct(p: Painter, deck: number): void {
  const { ctx } = p
  const stone: Hsl = p.by([24, 30, 76], [250, 30, 33])
  const span = 124
  ctx.beginPath()
  ctx.rect(0, deck, p.width / 2 + 1, RIVER - deck)
  for (let x = p.width / 2; x > 0; x -= span)
    ctx.roundRect(x - span + 13, deck + 24, span - 26, RIVER - deck - 24, [span, span, 0, 0])
  ctx.fillStyle = p.down(deck, RIVER, [ink(stone), ink(stone, 1, -9)])
  ctx.fill('evenodd')
  p.shape(box([0, deck + 2], p.width / 2 + 1, 7), ink(stone, 1, 8))
  for (let x = p.width / 2; x > 0; x -= span) {
    p.shape(box([x, deck], 4, 16), ink(stone, 1, 4))
    p.byNight(() => lamp(p, [x, deck - 16], 2.5, 8))
  }
}

/** A striped tent, as at a tournament. */
function pavilion(p: Painter, [x, y]: Point, half: number, colour: Hsl): void {
  const eaves = y - half * 0.95
  const canvas: Hsl = p.by([40, 60, 95], [255, 24, 44])
  pennant(p, [x, eaves - half * 0.85], 36, colour)
  for (let i = 0; i < 8; i++) {
    const [from = 0, to = 0] = [i, i + 1].map((edge) => -Math.cos((edge * Math.PI) / 8) * half)
    const stripe = (lighter: number) => ink(i % 2 ? canvas : colour, 1, lighter + i * 1.5 - 8)
    p.shape(
      [
        [x + from, y],
        [x + from * 0.9, eaves],
        [x + to * 0.9, eaves],
        [x + to, y],
      ],
      stripe(-5),
    )
    p.shape(
      [
        [x + from * 1.05, eaves],
        [x, eaves - half * 0.9],
        [x + to * 1.05, eaves],
      ],
      stripe(2),
    )
    p.oval([x + (from + to) * 0.525, eaves], (to - from) * 0.525, stripe(2), 0.7)
  }
  p.byNight(() => p.light([x + 8, y - half * 0.3], half * 1.5, [32, 95, 55], 0.4))
  p.shape(box([x + 8, y], half * 0.3, half * 0.75, 0), p.by('#6d5a86', '#f0b565'))
}

function firework(p: Painter, place: Point, radius: number, hue: number): void {
  const colour: Hsl = [hue, 90, 66]
  p.light(place, radius * 2.2, colour, 0.26)
  for (let i = 0; i < 46; i++) {
    const [angle, out] = [i * 2.4, radius * Math.sqrt(p.between(0.15, 1))]
    const spark = (share: number): Point => [
      place[0] + Math.cos(angle) * out * share,
      place[1] + Math.sin(angle) * out * share + share ** 3 * radius * 0.14,
    ]
    p.line(
      [0.45, 0.7, 0.88, 1].map(spark),
      2,
      p.blend(spark(0.45), spark(1), [ink(colour, 0), ink(colour, 0.7)]),
    )
    p.oval(spark(1), 2.2, ink(colour, 0.9, 18))
  }
}

/** Two castles that face each other over a river, each in the colour of one side of a duel. */
export function castles(p: Painter): void {
  const reach = Math.min(250, p.width * 0.2)
  const colours = (side: 0 | 1): Hsl => [HUES[side], ...p.by([78, 56] as const, [72, 45] as const)]
  p.band(
    0,
    RIVER,
    p.by(
      ['#8cc2f7', '#aed6fb', '#d3e8fb', '#fbeee6', '#ffe9cf'],
      ['#080a28', '#111648', '#232468', '#683c8c', '#b4608c'],
    ),
  )
  stars(p, 620)
  p.byDay(() => {
    sun(p, [p.width * 0.8, 130])
    clouds(p, 230, 500, [232, 65, 90])
    birds(p, [p.width * 0.14, 330], 5, '#5a6aa8')
  })
  p.seed(5)
  hills(p, 610, 55, p.by([218, 50, 82], [258, 38, 31]), ink(WHITE, p.by(0.4, 0.06)))
  mist(p, 660, p.by(SUNSHINE, [305, 55, 58]), p.by(0.5, 0.32))
  hills(p, 715, 28, p.by([150, 32, 72], [248, 42, 21]), ink(WHITE, p.by(0.4, 0.06)))
  p.bothSides((side) => {
    p.seed(side + 2)
    p.byNight(() => {
      firework(p, [reach + 70, side ? 150 : 230], 95, HUES[side])
      firework(p, [reach + 230, side ? 290 : 120], 55, side ? 320 : 265)
    })
    viaduct(p, 640)
    crag(p, reach, 570)
    p.at([reach - 135, 562], 0, () => castle(p, colours(side)))
  })
  water(p, RIVER, p.by([198, 66, 68], [244, 58, 15]))
  mist(p, RIVER + 4, p.by(WHITE, [265, 60, 62]), p.by(0.4, 0.13), 6)
  p.bothSides((side) => {
    p.seed(side + 7)
    pavilion(p, [105, 945], 84, colours(side))
    bank(p, 900, 520, p.by([104, 42, 56], [245, 55, 8]), ink(colours(side), 0.4, 20))
    grass(p, 900, 480, 46, p.by('#5aa558', '#08071c'))
    p.byDay(() => flowers(p, 900, 520))
  })
  p.byNight(() => motes(p, [40, 90, 62], 70, 700))
}
