// What arrives as a place wakes. Each faces right.
import { type Colour, type Part, type Pen, tone } from '../pen.ts'
import { flag } from './built.ts'
import { GOLD, JEWELS, SNOW, WOOD, twinkle } from './nature.ts'

const DARK = '#2c2452'

function eye(p: Pen, x: number, y: number): void {
  p.oval(DARK, x, y, 1.7)
  p.oval('#fff', x + 0.5, y - 0.6, 0.6)
}

export const boat =
  (sail: Colour): Part =>
  (p) => {
    p.oval('#ffffff55', 0, 0, 32, 5)
    flag(p, 0, -42, sail)
    p.line('#6b4430', 2, 'M0-8v-38')
    p.flat('#fffaf0', 'M3-14v-32q18 14 20 32z')
    p.flat(sail, 'M-3-14v-26q-12 10-17 26z')
    p.solid(WOOD, 26, 'M-27-11h56q-5 12-16 12h-27q-10-2-13-12')
    p.pane(p.night, -20, -11, 2, 6)
  }

export const whale: Part = (p) => {
  p.oval('#ffffff66', 0, 0, 44, 6)
  p.flat(
    '#5a7fe0',
    'M-18 0q-14-2-16-16q-9-1-10-9q8-1 12 4q4-6 12-5q-1 8-8 10q4 8 14 4C-8-34 34-36 36 0z',
  )
  p.fill('#d6e6ff', 'M10 0q10-8 25-7l1 7z')
  eye(p, 21, -13)
  p.line('#e6faff', 2.4, 'M10-30q0-18-11-13M10-30q0-18 11-13M10-30v-19')
}

export const sheep: Part = (p) => {
  p.shadow(13)
  p.line(DARK, 2.4, 'M-6 0v-7M6 0v-7')
  p.puffs('#fff', [-7, -13, 6], [0, -16, 7], [6, -13, 6], [-1, -10, 6])
  p.oval('#54486e', 13, -16, 5, 4.4)
  p.oval('#fff', 14, -17, 1.2)
}

export const penguin: Part = (p) => {
  p.shadow(10)
  p.flat('#ffa53d', 'M-7 1h6v-3h-5zM2 1h7l-2-3h-5z')
  p.flat('#38386b', 'M-7-2q-4-6-2-12l-5 4q1-8 7-11C-7-34 8-34 8-21q5 2 7 8l-6-2q2 8-2 13z')
  p.oval('#fff', 1.5, -11, 6, 9)
  p.oval('#fff', 3, -24, 3.6)
  eye(p, 3.5, -24.5)
  p.fill('#ffa53d', 'M6-24l7 2-7 2z')
  p.line('#ff5577', 2.6, 'M-6-19h13M-5-19l-6 3')
}

export const snowman: Part = (p) => {
  p.shadow(16)
  p.line('#6b4430', 2, 'M-8-20l-13-9M8-20l13-9')
  p.puffs(SNOW, [0, -12, 13], [0, -30, 9])
  p.line('#ff5577', 3.5, 'M-7-22q7 3 14 0l2 8')
  p.flat(DARK, 'M-10-37h20v-2h-4v-9h-12v9h-4z')
  for (const x of [-3, 3]) eye(p, x, -32)
  p.fill('#ff8a2e', 'M0-30l10 2-10 2z')
}

export const cart: Part = (p) => {
  p.shadow(20)
  p.glow('#ffb347', 0, -22, 36)
  p.shining(() => {
    for (const [i, colour] of JEWELS.slice(1).entries())
      p.at(i * 6 - 12, -22 - (i % 2) * 4, 1, () => p.solid(colour, 5, 'M0-6l5 6-5 6-5-6z'))
  })
  p.solid('#7d86ad', 18, 'M-19-21h38l-5 16h-28z')
  p.puffs('#4b4468', [-9, -4, 4.5], [9, -4, 4.5])
}

export const dragon =
  (colour: Colour): Part =>
  (p) =>
    p.shining(() => {
      p.flat(tone(colour, -0.2), 'M2-18L-6-48l-8 9-10-3 1 11-7 4z')
      p.flat(GOLD, 'M13-38l-2-9 7 6 3-7 2 9z')
      p.solid(
        colour,
        34,
        'M-36-20q8 12 20 4q10-8 24-8c-2-20 18-20 20-10q12 0 9 8q-4 4-15 3q2 16-10 18v5h-7v-4h-8v4h-7v-6q-22 2-26-14',
      )
      p.fill('#fff0b0', 'M21-22q1 15-11 17q-8 0-12-1q16-2 17-16z')
      eye(p, 22, -33)
    })

export const camel: Part = (p) => {
  p.shadow(20)
  p.line('#a8703a', 3.4, 'M-13 0v-18M-7 0l-2-18M7 0v-18M12 0l-2-18')
  p.flat('#dba05c', 'M-17-18c-3-12 5-12 7-17q8-10 15 0q5 8 11 3l1-13q7-6 14 2q0 4-8 4q1 22-14 23z')
  p.flat('#e8476a', 'M-11-34q8-11 17 0v12h-17z')
  p.line(GOLD, 2, 'M-11-23h17')
  eye(p, 23, -44)
}

export const deer: Part = (p) => {
  p.shadow(16)
  p.line(
    '#8a5430',
    2.4,
    'M-11 0v-16M-6 0l-2-16M6 0v-16M10 0l-2-16M13-38l-4-11M11-43l-6-1M16-38l3-11M18-44l5-2',
  )
  p.flat('#dc9350', 'M-14-16l-3-11 5 2h19l4-13q6-3 8 1l6 4q-2 4-9 3q0 16-8 16z')
  for (const x of [-8, -3, 2]) p.oval('#fff', x, -21 + (x % 2), 1.3)
  eye(p, 17, -35)
}

export const owl: Part = (p) => {
  p.shadow(11)
  p.solid('#b98a66', 12, 'M-10-30l6 4h8l6-4q7 30-10 30t-10-30')
  p.oval('#f7e2c0', 0, -8, 6, 7)
  for (const x of [-4.5, 4.5]) {
    p.shining(() => p.oval('#fff3b0', x, -20, 4.2))
    eye(p, x, -20)
  }
  p.fill('#ff9a2e', 'M-2-17h4l-2 5z')
}

export const balloon =
  (colour: Colour): Part =>
  (p) => {
    p.line('#6b4430', 1, 'M-5-8l-3-12M5-8l3-12')
    p.block(WOOD, 0, 0, 10, 8, 2)
    p.glow('#ffb347', 0, -30, 50)
    p.shining(() => {
      p.solid(colour, 24, 'M-8-19C-48-58-12-72 0-72S48-58 8-19z')
      p.fill('#fff4dc', 'M-3-19C-18-56-6-72 0-72S18-56 3-19z')
    })
  }

export const butterflies: Part = (p) => {
  for (const [i, [x, y]] of (
    [
      [-18, -12],
      [4, -30],
      [22, -8],
    ] as const
  ).entries()) {
    const colour = JEWELS[i * 2] ?? GOLD
    p.glow(colour, x, y, 20)
    for (const side of [1, -1])
      p.at(
        x,
        y,
        side,
        () => p.shining(() => p.flat(colour, 'M0 0C4-12 13-5 5 0C11 5 3 9 0 0')),
        i * 25 - 25,
      )
  }
}

export const firework =
  (colour: Colour): Part =>
  (p) => {
    p.glow(colour, 0, 0, 48)
    p.shining(() =>
      p.around(12, (i) => {
        p.line(colour, 2.6, `M0-8v${i % 2 ? -12 : -19}`)
        p.oval('#fff6c9', 0, i % 2 ? -25 : -32, 2)
      }),
    )
  }

export const comet: Part = (p) => {
  p.glow('#ffe27a', 0, 0, 36)
  p.shining(() => p.fill(p.down(-34, 0, ['#ff9cec00', '#ffe27add']), 'M-3 5L-62-34 3-5z'))
  twinkle(p, 0, 0, 13)
}
