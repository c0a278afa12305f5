// What stands at the end of each trail: a ruin until the last star restores it.
import { type Colour, type Part, type Pen, tone } from '../pen.ts'
import { ICE, SANDSTONE, STONE, flag, flame, tower } from './built.ts'
import { GOLD, JEWELS, SNOW, WOOD, crystals, dots, rock, shard, twinkle } from './nature.ts'

/** The gem that a restored landmark holds. */
function heartstone(p: Pen, colour: Colour, y: number, size: number): void {
  p.at(0, y, size, () => {
    p.glow(colour, 0, 0, 70)
    p.shining(() => {
      p.solid(colour, 16, 'M-17-4l8-10H9l8 10L0 16z')
      p.fill(tone(colour, 0.6), 'M-9-14H9L6-4H-6z')
      p.line('#fff9', 1, 'M-17-4h34M-6-4L0 16 6-4')
    })
    twinkle(p, 12, -13, 8)
    twinkle(p, -22, 6, 5)
  })
}

export const geode: Part = (p, awake) => {
  p.shadow(88)
  p.solid('#9d8fc0', 76, 'M-66 0l-14-42 10-46 32-32 42-8 42 16 28 38 4 40-12 34z')
  p.line('#7566a0', 1.5, 'M-80-42l22-8-8-34M-58-50l8 50M76-34l-20-14 14-26M56-48l-6 48')
  p.flat('#74cf5e', 'M-68-92l30-29 42-8 42 16 18 24-20-8-12 5-16-10-22 8-18-6-20 12z')
  if (awake) {
    p.shining(() => {
      for (const [i, colour] of ['#fff0ff', '#c58bff', '#7b3fe0', '#3a1a8a'].entries())
        p.oval(colour, 0, -54, 58 - i * 5, 52 - i * 5)
      p.at(0, -54, 1, () =>
        p.around(18, (i) =>
          p.at(0, 46, 1, () => shard(p, i % 3 ? '#c07bff' : '#ff8fe0', i % 2 ? 18 : 26)),
        ),
      )
    })
    heartstone(p, '#ff6fd0', -54, 1.1)
  } else {
    p.line('#4a3a78', 3, 'M4-98l-10 22 14 16-14 20 10 18-4 20M8-60l24-8M-6-40l-26-6')
  }
  for (const side of [-1, 1]) p.at(side * 68, 4, side * 1.4, () => crystals('#b96bff')(p, awake))
}

export const glacier: Part = (p, awake) => {
  p.shadow(96)
  for (const [x, size] of [
    [-58, 0.65],
    [60, 0.75],
    [0, 1],
  ] as const)
    p.at(x, 0, size, () => {
      p.solid(ICE, 50, 'M-56 0l10-60 16-10 12-44L2-132l20 30 10 6 12 44L56 0z')
      p.fill(SNOW, 'M-27-82l9-32L2-132l20 30 10 6 5 20-14-10-8 12-11-18-12 16z')
      p.line('#fff9', 1.5, 'M-30-60l-4 44M-6-76l-4 30M30-60l4 40')
    })
  if (!awake) return
  p.glow('#6fd8ff', 0, -50, 130)
  p.shining(() => {
    p.block('#d6f4ff', 0, 2, 90, 36)
    for (const [x, height] of [
      [0, 84],
      [-28, 58],
      [28, 58],
      [-54, 38],
      [54, 38],
    ] as const)
      p.at(x, 3, 1, () => tower('#d6f4ff', '#6a8cff', height)(p, true))
  })
  p.pane(true, 0, 5, 10, 30)
}

export const volcano: Part = (p, awake) => {
  p.solid('#7d5568', 100, 'M-112 0Q-56-36-32-108h64Q56-36 112 0Q0 22-112 0')
  p.line('#54384f', 2, 'M-22-92q-8 46-38 80M26-84q10 40 40 72M-4-60l-8 50')
  p.oval('#a87a80', 0, -108, 33, 9)
  p.shining(() => p.oval(awake ? '#ffd04d' : '#33203d', 0, -108, 27, 6), awake)
  if (!awake) return
  p.glow('#ff5a1f', 0, -100, 110)
  p.shining(() =>
    p.fill(
      p.down(-108, -20, ['#ffd04d', '#ff7a2e', '#f03d3d']),
      'M-26-106q-4 24-12 40q4 10 10-2l10-22q4 20-2 46q6 12 11 0l5-42q8 4 10 24q6 8 8-2l-1-20q12 20 22 54q8 6 7-6L26-106z',
    ),
  )
  heartstone(p, '#ff4d6a', -132, 1)
}

export const pyramid: Part = (p, awake) => {
  p.shadow(110)
  for (let step = 0; step < (awake ? 7 : 4); step++) {
    p.block(SANDSTONE, -4, -step * 15, 170 - step * 23, 15, 10)
    if (awake)
      p.line('#2fb8b4', 3, `M${step * 11.5 - 85} ${-step * 15 - 10}h${162 - step * 23}`, [4, 7])
  }
  if (awake) {
    p.flat('#fff0c9', 'M-22 0l10-105h16L14 0z')
    for (let y = 6; y < 104; y += 7) p.line('#c99a58', 1.2, `M${y / 10 - 21} ${-y}H${13 - y / 10}`)
    for (const x of [-66, 60]) flame(p, x, -32, 1.2)
    p.at(-2, 0, 1, () => heartstone(p, GOLD, -128, 1.1))
  } else {
    p.line('#8a5a30', 2, 'M-30-58l8 14-6 14 8 12M40-44l-8 14 6 12')
    for (const [x, y] of [
      [-26, -62],
      [20, -62],
      [-84, 8],
      [76, 8],
    ] as const)
      p.at(x, y, 1, () => p.block(SANDSTONE, 0, 0, 20, 13), x / 6)
  }
  p.pane(awake, -4, 0, 10, 28)
}

export const observatory: Part = (p, awake) => {
  p.shadow(80)
  for (const x of [-56, 56]) p.at(x, -4, 1, () => tower('#e6dfff', '#7a62e0', 44)(p, awake))
  p.solid('#e6dfff', 46, 'M-46 0v-58h92V0q-46 12-92 0')
  if (awake) {
    p.glow('#9c8aff', 0, -80, 120)
    p.shining(() => {
      p.solid('#5f6df0', 46, 'M-46-60c0-66 92-66 92 0z')
      p.fill('#231a5c', 'M4-60l-2-49q12 0 20 5l8 44z')
      p.at(14, -80, 1, () => p.solid(GOLD, 10, 'M-6 0l-2-44h-3v-12h22v12h-3L6 0z'), 42)
    })
    for (const [x, y] of [
      [-26, -76],
      [-12, -94],
      [-8, -72],
      [66, -134],
    ] as const)
      twinkle(p, x, y, x > 0 ? 12 : 5)
  } else {
    p.line(
      '#5c548a',
      3,
      'M-45-60q0-44 36-48M-22-60q0-30 14-48M45-60q0-24-14-36M22-60l-3-22M-40-82h24',
    )
  }
  p.solid(GOLD, 48, 'M-49-62q49 8 98 0v7q-49 9-98 0z')
  for (const x of [-28, 28]) p.pane(awake, x, -20, 6, 20)
  p.pane(awake, 0, 6, 11, 34)
}

export const heartTree: Part = (p, awake) => {
  p.shadow(84)
  p.line(
    '#6b4430',
    9,
    'M-10-60l-38-32-14-4M10-60l40-34 12-16M0-60l-4-48-14-16M-40-86l2-24M36-82l28 2',
  )
  p.solid(
    WOOD,
    34,
    'M-52 4q32-12 30-46l-8-36q30 12 60 0l-8 36q-2 34 30 46q-22 2-32-5q-18 12-40 0q-10 7-32 5',
  )
  p.line('#6b4430', 1.5, 'M-16-66q6 30-8 58M17-66q-6 30 8 58')
  if (!awake) return p.fill('#3a2440', 'M0-22C-28-42-10-58 0-46C10-58 28-42 0-22')
  p.glow('#8fff9a', 0, -90, 130)
  p.shining(() => {
    const leaf = p.night ? '#2f9a6b' : '#4cc45f'
    p.puffs(
      leaf,
      [0, -124, 30],
      [-40, -114, 27],
      [40, -114, 27],
      [-68, -88, 22],
      [68, -88, 22],
      [-32, -86, 22],
      [32, -86, 22],
      [0, -94, 24],
    )
    for (const x of [-48, 0, 48])
      p.at(x, 0, 1.4, () => dots(p, ['#fff', '#ffb0d6', '#ffe066'], 12, x ? -70 : -82, 22))
  })
  heartstone(p, '#3fe89a', -38, 0.85)
}

export const castle: Part = (p, awake) => {
  p.shadow(92)
  if (awake) {
    p.glow('#ffd98a', 0, -60, 120)
    for (const [x, height] of [
      [-30, 72],
      [30, 72],
      [0, 96],
    ] as const)
      p.at(x, -6, 1.05, () => tower('#fff4e6', x ? '#45a8ff' : GOLD, height)(p, true))
  }
  p.block('#f5e6dc', 0, 0, 110, 36)
  for (let x = -40; x <= 40; x += 16) if (awake || x % 3) p.block('#f5e6dc', x, -36, 8, 7, 3)
  p.pane(awake, 0, 0, 12, 28)
  for (const x of [-62, 62])
    p.at(x, 4, 1.1, () => (awake ? tower('#fff4e6', '#ff5f8f')(p, true) : rock(STONE)(p, false)))
  if (awake)
    for (const [i, colour] of JEWELS.slice(2, 4).entries()) flag(p, i * 64 - 32, -42, colour)
}
