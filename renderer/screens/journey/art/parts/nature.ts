// What grows or lies about. Awake, it flowers or glows.
import { type Colour, type Part, type Pen, tone } from '../pen.ts'

export const JEWELS = ['#ff5577', '#ffa53d', '#ffe04d', '#3fdc8c', '#45a8ff', '#b96bff'] as const
export const WOOD = '#a06a3e'
export const GOLD = '#ffc93c'
export const SNOW = '#f6fbff'

/** Dots over an oval about a height: blossom, fruit or fairy lights. */
export function dots(
  p: Pen,
  colours: readonly Colour[],
  count: number,
  y: number,
  reach: number,
): void {
  for (let i = 0; i < count; i++) {
    const [out, turn] = [reach * Math.sqrt((i + 0.5) / count), i * 2.4]
    p.oval(p.pick(colours), Math.cos(turn) * out, y + Math.sin(turn) * out * 0.75, 2)
  }
}

export function twinkle(p: Pen, x: number, y: number, size: number, colour = '#fffbe0'): void {
  p.shining(() =>
    p.at(x, y, size / 10, () => p.fill(colour, 'M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10')),
  )
}

export const tree =
  (leaf: Colour, blossom: Colour): Part =>
  (p, awake) => {
    const shade = p.between(-0.14, 0.14)
    const flowers = p.between(0, 1) < 0.45 && awake
    p.shadow(19)
    p.solid(WOOD, 5, 'M-5 0q3-8 2-22h6q-1 14 2 22z')
    p.puffs(
      tone(flowers ? blossom : leaf, shade),
      [0, -42, 14],
      [-12, -29, 12],
      [12, -29, 12],
      [0, -27, 11],
    )
    if (awake) dots(p, flowers ? ['#fff'] : ['#fff3b0', blossom], 7, -33, 17)
  }

export const sweetheart: Part = (p, awake) => {
  p.shadow(20)
  p.solid(WOOD, 5, 'M-5 0q3-8 2-22h6q-1 14 2 22z')
  p.solid('#ff7fb0', 26, 'M0-14C-48-42-18-72 0-52C18-72 48-42 0-14')
  if (awake) p.shining(() => dots(p, JEWELS.slice(1), 10, -40, 17))
}

export const pine =
  (leaf: Colour, snowy = false): Part =>
  (p, awake) => {
    const colour = tone(leaf, p.between(-0.15, 0.12))
    p.shadow(16)
    p.solid(WOOD, 3, 'M-3 0v-10h6v10z')
    for (const tier of [0, 1, 2])
      p.at(0, -7 - tier * 14, 1 - tier * 0.22, () => {
        p.solid(colour, 18, 'M0-30Q8-12 19-2Q0 5-19-2Q-8-12 0-30')
        if (snowy) p.fill(SNOW, 'M0-31Q5-19 12-10l-7-2-4 4-5-4-8 2Q-5-19 0-31')
      })
    if (!awake || !snowy) return
    p.glow('#ffd98a', 0, -26, 30)
    p.shining(() => dots(p, JEWELS, 7, -20, 13))
    twinkle(p, 0, -54, 6, '#ffd84d')
  }

export const palm: Part = (p, awake) => {
  p.shadow(16)
  p.solid('#bd8a52', 6, 'M-4 0Q-3-26 5-46l4 1Q3-24 4 0z')
  for (const [side, turn] of [
    [1, -50],
    [-1, 45],
    [1, 25],
    [-1, -25],
    [1, -10],
    [-1, 8],
  ] as const)
    p.at(
      7,
      -46,
      side,
      () => p.flat(tone('#3db35c', turn * side * -0.004), 'M0 0Q14-15 29 4Q14-4 0 0'),
      turn,
    )
  if (awake) p.puffs('#ff9d3d', [3, -42, 3.4], [10, -41, 3.4])
}

export const cactus: Part = (p, awake) => {
  const arms = 'M0-2v-28M0-11h-9v-10M0-16h9v-9'
  p.shadow(10)
  p.line('#23624a', 8.5, arms)
  p.line('#55b56b', 6.5, arms)
  p.line('#9be08f', 1.5, 'M-1-4v-25')
  if (awake) p.puffs('#ff6fae', [0, -34, 3.8], [9, -29, 2.8], [-9, -25, 2.8])
}

export const bush =
  (leaf: Colour): Part =>
  (p, awake) => {
    p.shadow(14)
    p.puffs(leaf, [0, -10, 9], [-9, -5, 6.5], [9, -5, 6.5])
    if (awake) dots(p, ['#fff', '#ff8fb8', '#ffe066'], 5, -8, 10)
  }

export const tuft =
  (leaf: Colour): Part =>
  (p, awake) => {
    p.line(leaf, 1.7, 'M0 0v-9M-2 0l-4-7M2 0l4-6')
    if (!awake) return
    const colour = p.pick(['#fff', '#ff7fae', '#ffe066', '#c9a2ff'])
    for (const [x, y] of [
      [0, -11],
      [-7, -7],
      [7, -6],
    ] as const) {
      p.oval(colour, x, y, 3)
      p.oval('#ffb02e', x, y, 1.1)
    }
  }

export const rock =
  (colour: Colour, cap = tone(colour, 0.35)): Part =>
  (p) => {
    p.shadow(16)
    p.solid(colour, 14, 'M-15 0l2-11 8-8 11 2 8 9 1 8-14 3z')
    p.fill(cap, 'M-13-11l8-8 11 2 5 6-10 3z')
    p.at(15, 3, 1, () => p.solid(colour, 6, 'M-6 0l2-6 6-1 4 7-6 1z'))
  }

export function shard(p: Pen, colour: Colour, height: number): void {
  p.flat(tone(colour, -0.2), `M-4 0l-2 ${8 - height}L0 ${-height}l6 8L4 0z`)
  p.fill(tone(colour, 0.2), `M-4 0l-2 ${8 - height}L0 ${-height}l1.5 10L1 0z`)
  p.fill(tone(colour, 0.7), `M-6 ${8 - height}L0 ${-height}l1.5 10z`)
}

export const crystals =
  (...colours: Colour[]): Part =>
  (p, awake) => {
    const colour = p.pick(colours)
    p.shadow(13)
    if (awake) p.glow(colour, 0, -12, 38)
    p.shining(() => {
      for (const [lean, height] of [
        [-32, 20],
        [30, 23],
        [-2, 33],
      ] as const)
        p.at(lean / 8, 0, 1, () => shard(p, awake ? colour : tone(colour, -0.3), height), lean)
    }, awake)
  }

export const toadstool =
  (colour: Colour): Part =>
  (p, awake) => {
    p.shadow(9)
    p.solid('#fff0d6', 4, 'M-4 0l1-12h6l1 12z')
    if (awake) p.glow(colour, 0, -13, 26)
    p.shining(() => {
      p.solid(colour, 12, 'M-12-10C-11-25 11-25 12-10Q0-7-12-10')
      for (const [x, y] of [
        [-5, -14],
        [1, -18],
        [6, -13],
      ] as const)
        p.oval('#fff', x, y, 1.9)
    }, awake)
  }

export const deadTree: Part = (p, awake) => {
  p.shadow(10)
  p.line('#3d2638', 4, 'M0 0l1-18-9-10M1-18l7-14M1-12l10-5')
  if (!awake) return
  p.glow('#ff7a2e', 0, -28, 30)
  p.shining(() => p.puffs('#ff8a3d', [8, -33, 8], [-8, -29, 7], [13, -19, 5]))
}

export const cloud: Part = (p) => {
  const shape = 'M-44 0a13 13 0 0 1 8-22a20 20 0 0 1 37-11a16 16 0 0 1 26 11a12 12 0 0 1 13 22z'
  p.fill(p.down(-42, 0, ['#fffffff0', '#ffffffd0', '#e6e2ff30']), shape)
}

export const ripple: Part = (p) => p.line('#ffffff66', 1.8, 'M-14 0q4 4 9 0q5 4 10 0q4 4 9 0')

export const floe: Part = (p) => {
  p.flat('#8fd0ee', 'M-20-3v5l12 6 22-2 7-6v-5z')
  p.fill(SNOW, 'M-20-3l12 6 22-2 7-6-14-5-18 1z')
}

export const lily: Part = (p, awake) => {
  p.flat('#58bf62', 'M0 0l9-3a11 5 0 1 0 2 4z')
  if (awake) p.flat('#ffb0d6', 'M-2-1l-6-6 4 1 2-5 2 5 4-1z')
}

export const cave =
  (colour: Colour, cap: Colour): Part =>
  (p, awake) => {
    p.shadow(38)
    p.solid(colour, 34, 'M-36 0l4-26 12-19 22-7 20 9 11 20 3 23z')
    p.flat(cap, 'M-29-32l9-14 22-7 20 9 7 13-10-4-7 4-10-6-12 6-8-4z')
    p.fill('#2a1c4d', 'M-16 0q-1-28 16-28t16 28z')
    p.at(0, 0, 0.55, () => crystals('#5fe3ff', '#e58bff')(p, awake))
  }

export const rainbow: Part = (p) =>
  p.shining(() => {
    for (const [i, colour] of JEWELS.entries())
      p.line(
        `${colour}88`,
        4,
        `M${i * 4 - 80} 0a${80 - i * 4} ${80 - i * 4} 0 0 1 ${160 - i * 8} 0`,
      )
  })

/** A plate that floats on lava. */
export const crust: Part = (p) => {
  p.shining(() => p.oval('#ffe27a66', 0, 0, 36, 10))
  p.flat('#7a3a45', 'M-28 0l10-6 16-1-3 6 4 6-16 1zM3-7l17 1 9 6-9 5H4L1-1z')
}

export const bubbles: Part = (p) =>
  p.shining(() => {
    p.line('#ffe27a99', 1.8, 'M-24 0q8-7 20-3t24-2M-8 7q12 4 22-1')
    p.puffs('#ffd04d', [8, -2, 4], [-10, 2, 2.6])
  })
