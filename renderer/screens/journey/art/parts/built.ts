// What people have made. Awake, it has its lights on.
import { type Colour, type Part, type Pen, tone } from '../pen.ts'
import { GOLD, JEWELS, SNOW, WOOD, dots, twinkle } from './nature.ts'

export const STONE = '#b9b3d1'
export const SANDSTONE = '#f0c987'
export const ICE = '#9fe0fa'
const IRON = '#4b4468'

export function flame(p: Pen, x: number, y: number, size = 1): void {
  p.at(x, y, size, () => {
    p.glow('#ff9a3d', 0, -4, 50)
    p.shining(() => {
      p.fill('#ff7a2e', 'M0 1C-10-1-6-10-1-17C1-10 11-3 0 1')
      p.fill('#ffe98a', 'M0 0C-5-1-3-6 0-9C1-6 5-2 0 0')
    })
  })
}

export function flag(p: Pen, x: number, y: number, colour: Colour): void {
  p.line(IRON, 1.5, `M${x} ${y}v-18`)
  p.flat(colour, `M${x} ${y - 18}q7 0 15 5q-8 1-15 4z`)
}

export const lamp: Part = (p, awake) => {
  p.shadow(6)
  p.line(IRON, 2.6, 'M0 0v-24M-3 0h6')
  if (awake) p.glow('#ffb347', 0, -16, 58)
  p.pane(awake, 0, -23, 4.2, 11)
  p.flat(IRON, 'M-6-32l6-5 6 5z')
}

export const torch: Part = (p, awake) => {
  p.shadow(6)
  p.line('#6b4430', 3, 'M0 0v-20')
  p.solid('#c98a3d', 6, 'M-7-24h14l-4 6h-6z')
  if (awake) flame(p, 0, -24)
}

export const cottage =
  (roof: Colour, wall = '#fff0d2'): Part =>
  (p, awake) => {
    p.shadow(36)
    p.flat(tone(wall, -0.25), 'M10 0l20-7v-24l-20 5z')
    p.flat(wall, 'M-26 0v-26l18-20 18 20V0z')
    p.block('#c9755a', 14, -42, 6, 14, 3)
    p.flat(roof, 'M-8-48l22-5 21 24-22 6z')
    p.line(tone(roof, -0.25), 1.2, 'M-1-40l22-5M6-32l22-5')
    p.line(tone(roof, -0.3), 4, 'M-29-24l21-23 21 23')
    p.flat(WOOD, 'M-21 0v-13a5 5 0 0 1 10 0V0z')
    p.pane(awake, 0, -8, 4, 11)
    p.pane(awake, -8, -27, 3, 7)
  }

export const tower =
  (wall: Colour, roof: Colour, height = 50): Part =>
  (p, awake) => {
    p.solid(wall, 13, `M-14 0l2 ${-height}h24L14 0q-14 5-28 0`)
    p.line(tone(wall, -0.2), 1, 'M-10-8h7M2-14h7M-8-20h5')
    p.at(0, -height, 1, () => p.solid(roof, 16, 'M-17 0Q-5-14 0-32Q5-14 17 0Q0 5-17 0'))
    p.pane(awake, 0, 22 - height, 3.5, 12)
    if (awake) flag(p, 0, -height - 30, JEWELS[0])
  }

export const lighthouse: Part = (p, awake) => {
  p.shadow(24)
  p.solid('#fff', 15, 'M-17 0l7-70h20l7 70q-17 6-34 0')
  p.solid(
    '#f0506a',
    15,
    'M-15.5-15l1.5-14h28l1.5 14q-15 5-31 0M-12.6-44l1.3-13h22.6l1.3 13q-12 4-25 0',
  )
  if (awake && p.night)
    for (const turn of [90, -90])
      p.at(
        0,
        -80,
        1,
        () =>
          p.shining(() => p.fill(p.down(0, 120, ['#fff2a8cc', '#fff2a800']), 'M0 0l-22 120h44z')),
        turn,
      )
  p.pane(awake, 0, -70, 8, 20)
  p.solid('#f0506a', 12, 'M-13-86L0-100l13 14zM-15-68v-4h30v4z')
  p.pane(false, 0, 2, 4, 12)
}

export const mill: Part = (p, awake) => {
  p.shadow(28)
  p.solid('#fff0d2', 20, 'M-21 0l8-54h26l8 54q-21 7-42 0')
  p.solid('#e2654f', 16, 'M-17-53q17-32 34 0z')
  p.pane(awake, 0, 3, 6, 18)
}

/** About its hub. */
export const sails: Part = (p) => {
  p.around(4, () => {
    p.flat('#fffaf0', 'M1-10v-32h12l-2 32z')
    p.line(WOOD, 1, 'M1-18h10M1-26h11M1-34h11')
    p.line('#7a4a2a', 2.5, 'M0 0v-44')
  })
  p.puffs(WOOD, [0, 0, 4])
}

/** About its hub. */
export const wheel: Part = (p) => {
  const rim = 'M-20 0a20 20 0 1 0 40 0a20 20 0 1 0-40 0'
  p.around(8, () => p.flat('#d19a5a', 'M-1.5 0v-20h-3v-6h9v6h-3V0z'))
  p.line('#5c3822', 5.5, rim)
  p.line('#c08448', 3.5, rim)
  p.puffs(GOLD, [0, 0, 4])
}

export const headframe: Part = (p, awake) => {
  p.shadow(30)
  p.fill('#2a1c3d', 'M-14 0v-24h28V0z')
  p.line('#5c3822', 6, 'M-22 0L-6-54h12L22 0M-16-24h32M-15-24L9-42')
  p.line('#c08448', 3.5, 'M-22 0L-6-54h12L22 0M-16-24h32M-15-24L9-42')
  p.pane(awake, 0, -10, 3, 8)
}

export const signpost: Part = (p) => {
  p.shadow(9)
  p.solid(WOOD, 3, 'M-2 0v-38h4V0z')
  p.flat('#f0c27a', 'M-10-36h22l6 5-6 5h-22zM10-22h-22l-6 5 6 5h22z')
}

export const hourglass: Part = (p, awake) => {
  p.shadow(22)
  p.flat('#d6f4ffcc', 'M-14-58q0 18 11 26q-11 8-11 26h28q0-18-11-26q11-8 11-26z')
  if (awake) p.glow(GOLD, 0, -28, 50)
  p.shining(() => p.fill(GOLD, 'M-10-45h20l-9 13v13l12 13h-26l12-13v-13z'), awake)
  p.line('#7a4a2a', 3, 'M-17-6v-52M17-6v-52')
  for (const y of [0, -57]) p.block(WOOD, 0, y, 40, 6, 3)
}

export const wall =
  (colour: Colour): Part =>
  (p) => {
    p.shadow(40)
    for (const [row, count] of [5, 4, 2].entries())
      for (let i = 0; i < count; i++)
        p.block(tone(colour, p.between(-0.1, 0.1)), (i - count / 2 + 0.5) * 15, -row * 11, 15, 11)
  }

export const pillar =
  (colour: Colour, height: number): Part =>
  (p) => {
    p.shadow(12)
    p.block(colour, 0, 0, 18, 5, 3)
    p.solid(colour, 7, `M-6-5V${-height}l5-3 3 3 4-2V-5z`)
    p.line(tone(colour, -0.25), 1, `M-2-8V${4 - height}M2-8V${4 - height}`)
    if (height > 40) p.block(colour, 0, 2 - height, 18, 5, 3)
  }

const arches =
  (colour: Colour, count: number): Part =>
  (p) => {
    for (let i = 0; i < count; i++)
      p.at((i - count / 2 + 0.5) * 36, 0, 1, () => {
        p.shadow(18)
        p.flat(tone(colour, -0.35), 'M-12 0l5-4v-30h-5z')
        p.flat(colour, 'M-18 0v-46h36V0h-6v-24a12 12 0 0 0-24 0V0z')
      })
    p.block(colour, 0, -44, count * 36 + 4, 6)
  }

export const aqueduct: Part = (p, awake) => {
  arches(SANDSTONE, 4)(p, awake)
  if (!awake) return
  p.line('#4fd0f0', 5, 'M-68-53H72q10 0 10 16V2')
  p.line('#fff', 1.5, 'M-64-53H72q10 0 10 16V2', [6, 9])
  p.puffs('#dff8ff', [76, 4, 5], [88, 4, 5], [82, 2, 6])
}

export const icicles: Part = (p, awake) => {
  arches(ICE, 2)(p, awake)
  p.flat(
    SNOW,
    'M-40-50q40-14 84-4l-3 8-4 18-4-17-6 1-4 24-4-24-8 0-3 14-4-14-8 0-4 26-4-26-7 0-4 16-4-16-6 0z',
  )
}

export const igloo: Part = (p, awake) => {
  p.shadow(36)
  p.solid('#eaf6ff', 32, 'M-32 0C-32-50 32-50 32 0Q0 8-32 0')
  p.line(
    '#93bfe0',
    1.2,
    'M-30-12Q0-5 30-12M-22-26Q0-20 22-26M-8-36l-3 13M10-35l3 12M-20-10l2-14M21-10l-2-14M0-22v12',
  )
  p.solid('#eaf6ff', 14, 'M-20 6c0-30 28-30 28 0z')
  p.pane(awake, -6, 6, 7, 15)
}

export const snowflake: Part = (p, awake) => {
  p.block(ICE, 0, 0, 22, 10)
  if (awake) p.glow('#8fe4ff', 0, -38, 55)
  p.at(0, -38, 1, () => {
    for (const [colour, width] of [
      ['#3c86c4', 6],
      ['#fff', 3.2],
    ] as const)
      p.shining(() => p.around(6, () => p.line(colour, width, 'M0 0v-25M-7-21l7 7 7-7')), awake)
  })
}

export const urn: Part = (p) => {
  p.shadow(12)
  p.solid('#d9714a', 12, 'M-6 0C-18-16-10-22-5-25l-2-6h14l-2 6C10-22 18-16 6 0z')
  p.line('#2fc4c0', 3, 'M-10-15q10 4 20 0')
}

export const treasure: Part = (p, awake) => {
  p.shadow(26)
  p.block('#8a4f2c', 2, -18, 30, 13, 3)
  p.shining(
    () => p.puffs(GOLD, [-7, -17, 6], [8, -17, 6], [0, -20, 6], [-20, -2, 5], [24, -2, 5]),
    awake,
  )
  p.block('#b06a38', 0, 0, 30, 16, 4)
  p.line(GOLD, 2.5, 'M-10-1v-14M10-1v-14M0-13v4')
  if (awake) twinkle(p, 10, -28, 8)
}

export const tent =
  (colour: Colour): Part =>
  (p, awake) => {
    p.shadow(32)
    p.solid('#fff4dc', 28, 'M-30 0l5-22L0-42l25 20 5 22z')
    p.fill(colour, 'M0-42l-16 20-3 22h-9l4-22zl16 20 3 22h9l-4-22zl-5 20h10z')
    p.pane(awake, 0, 0, 7, 18)
    flag(p, 0, -41, colour)
  }

export const temple =
  (storeys: number): Part =>
  (p, awake) => {
    p.shadow(44)
    for (const step of [0, 1, 2]) p.block(SANDSTONE, 0, -step * 5, 72 - step * 9, 5)
    for (let floor = 0; floor < storeys; floor++)
      p.at(0, -15 - floor * 32, 1 - floor * 0.2, () => {
        p.block('#a8683f', 0, 0, 42, 26)
        p.pane(awake, 0, 0, 5, 18)
        for (const x of [-21, -11, 11, 21]) p.block('#fff0c9', x, 0, 4, 26, 1)
        p.block('#35b8b4', 0, -26, 54, 6)
      })
    if (storeys === 1) p.flat(SANDSTONE, 'M-29-47L0-62l29 15z')
  }

export const fence: Part = (p) => {
  p.line('#cfc4ee', 3, 'M-34-8h68M-34-18h68')
  for (let x = -30; x <= 30; x += 12) p.flat('#fff', `M${x - 3} 0v-23l3-5 3 5V0z`)
}

export const padlock: Part = (p, awake) => {
  p.shadow(26)
  p.line(IRON, 8, 'M-11-28v-10a12 12 0 0 1 24 0v10')
  p.line('#d9d6ee', 5, 'M-11-28v-10a12 12 0 0 1 24 0v10')
  p.block(GOLD, 0, 0, 36, 28, 4)
  p.pane(awake, 0, -7, 3.5, 14)
  p.line('#e09a1f', 3.5, 'M30-20V2h6M30-4h5M30-20a5 5 0 1 1 .1 0')
}

export const birdcage: Part = (p) => {
  const bars =
    'M-20-6v-24C-20-62 20-62 20-30v24M-10-5v-25Q-10-50 0-54Q10-50 10-30v25M0-4v-56M-20-30q20 6 40 0'
  p.shadow(24)
  p.line('#8a5a1a', 3.6, bars)
  p.line(GOLD, 2, bars)
  p.solid(GOLD, 22, 'M-23 0v-7q23 5 46 0v7q-23 6-46 0')
}

export const gatehouse: Part = (p, awake) => {
  p.shadow(48)
  p.block(STONE, 0, 0, 50, 42)
  p.pane(awake, 0, 0, 13, 32)
  p.line(IRON, 2, 'M-7-29v22M0-32v25M7-29v22M-12-21h24M-12-13h24')
  for (const x of [-32, 32]) p.at(x, 2, 0.9, () => tower(STONE, '#7a62e0')(p, awake))
}

export const constellation: Part = (p, awake) => {
  const stars = [
    [-44, -50],
    [-26, -60],
    [-10, -54],
    [6, -48],
    [12, -30],
    [38, -32],
    [42, -54],
  ] as const
  p.line(IRON, 2.5, 'M-22 0l8-14 8 14')
  p.at(-14, -16, 1, () => p.block(GOLD, 0, 4, 28, 8, 1), -35)
  p.shining(() => p.line('#fff9', 1.5, `M${stars.join(' ')} 6,-48`), awake)
  for (const [x, y] of stars) twinkle(p, x, y, awake ? 8 : 5, '#ffe680')
}

export const crescent: Part = (p, awake) => {
  p.block(STONE, 0, 0, 24, 10)
  if (awake) p.glow('#ffe9a0', 0, -40, 65)
  p.shining(() => p.solid('#ffe27a', 26, 'M6-66A27 27 0 1 0 26-26A22 22 0 0 1 6-66'), awake)
}

export const chequers: Part = (p) => {
  for (let i = 0; i < 15; i++) {
    const row = Math.floor(i / 5)
    p.flat(i % 2 ? '#584a9e' : '#fff6e6', `M${(i % 5) * 13 - 38 + row * 5} ${-row * 8}h13l5-8h-13z`)
  }
  for (const [x, colour] of [
    [-16, '#fff'],
    [18, '#f0506a'],
  ] as const)
    p.at(x, -10, 1, () => p.solid(colour, 8, 'M-8 0l4-6 1-10a6 6 0 1 1 6 0l1 10 4 6z'))
}

export const chained: Part = (p) => {
  p.shadow(28)
  p.solid(STONE, 24, 'M-25 0l2-24 14-18 19 4 13 18 2 20z')
  for (const [colour, width] of [
    [IRON, 6],
    [GOLD, 3],
  ] as const)
    p.line(colour, width, 'M-22-26L24-5M18-28L-24-4', [4, 6])
}

export const greenhouse: Part = (p, awake) => {
  const glass = 'M-36 0v-24l16-12C-20-62 20-62 20-36l16 12V0z'
  p.shadow(42)
  if (awake) p.glow('#c8ff9a', 0, -22, 65)
  p.shining(() => p.solid('#b5efe0', 36, glass), awake)
  p.puffs('#4fb868', [-24, -9, 8], [22, -10, 9], [0, -24, 12])
  if (awake) dots(p, JEWELS, 9, -16, 20)
  p.line('#fff', 2, `${glass}M-20 0v-36h40V0M-7 0v-54M7 0v-54M-36-22h72`)
}

export const ivy: Part = (p, awake) => {
  arches(STONE, 1)(p, awake)
  p.puffs(
    '#3fa558',
    [-17, -8, 6],
    [-18, -20, 6],
    [-15, -33, 7],
    [-12, -47, 8],
    [2, -52, 8],
    [17, -46, 6],
  )
  if (awake) dots(p, ['#ff8fb8', '#fff'], 6, -47, 14)
}

export const fountain: Part = (p, awake) => {
  p.shadow(32)
  p.solid(STONE, 28, 'M-28-10v8q28 14 56 0v-8q-28-14-56 0')
  p.oval(awake ? '#5fd8f5' : '#6b6690', 0, -10, 24, 5.5)
  p.solid(STONE, 10, 'M-3-10v-14l-10-6h26l-10 6v14z')
  if (awake)
    p.shining(() =>
      p.line('#c9f5ff', 2.2, 'M0-31q-3-22-14-12t-6 30M0-31q3-22 14-12t6 30M0-31v-22', [7, 4]),
    )
}

export const rockets: Part = (p) => {
  p.shadow(22)
  for (const [i, colour] of ['#45a8ff', '#ff5577', '#3fdc8c'].entries())
    p.at(i * 11 - 11, -10, 1, () => p.solid(colour, 5, 'M-4 0v-24h-3l7-12 7 12h-3V0z'), i * 16 - 16)
  p.block(WOOD, 0, 0, 36, 14, 3)
}

/** Several of one part, side by side. */
export const row =
  (gap: number, ...parts: Part[]): Part =>
  (p, awake) => {
    for (const [i, part] of parts.entries())
      p.at((i - parts.length / 2 + 0.5) * gap, (i % 2) * 4, 1, () => part(p, awake))
  }

/** Several of one part, in a ring on the ground. */
export const ring =
  (part: Part): Part =>
  (p, awake) => {
    for (const turn of [0, 1, -1, 2, -2, 3, -3, 4].map((step) => (step * Math.PI) / 4))
      p.at(Math.sin(turn) * 36, -14 - Math.cos(turn) * 15, 0.75, () => part(p, awake))
  }
