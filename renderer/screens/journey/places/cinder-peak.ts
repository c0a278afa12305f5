import {
  ICE,
  STONE,
  cottage,
  headframe,
  pillar,
  rockets,
  row,
  torch,
  wall,
  wheel,
} from '../art/parts/built.ts'
import { volcano } from '../art/parts/landmarks.ts'
import { SNOW, bubbles, cave, crust, crystals, deadTree, rock } from '../art/parts/nature.ts'
import { cart, dragon, firework } from '../art/parts/visitors.ts'
import type { Part } from '../art/pen.ts'
import type { Place, Soil } from '../art/place.ts'

const cinder = rock('#8a6a7d')
const boulder = rock(STONE)
const wild = [cinder, deadTree, deadTree, crystals('#ff7a3d', '#ff5577', '#ffc93c')]
const ledge = (top: string, cliff: string): Soil => ({ top, cliff, lush: 0.45, wild })

const crater: Part = (p, awake) => {
  p.solid('#7d5568', 36, 'M-42 0l16-22h52l16 22q-42 12-84 0')
  p.oval('#a87a80', 0, -22, 27, 8)
  p.shining(() => p.oval(awake ? '#ff9a2e' : '#33203d', 0, -22, 21, 5), awake)
  if (awake) p.glow('#ff7a2e', 0, -24, 56)
}

/** A mine's rails, which climb from ledge to ledge out of a lake of lava. */
export const cinderPeak: Place = {
  sky: [
    ['#f59a8a', '#ffe2a8'],
    ['#1c0c33', '#8a2a4a'],
  ],
  hills: ['#a8627d', 0.9],
  sea: {
    far: '#d63a2e',
    near: '#ff8a24',
    kind: 'lava',
    lush: 0.2,
    wild: [crust, bubbles, bubbles],
  },
  lands: [
    [
      ledge('#d9a07f', '#8a5560'),
      6,
      '-5,80 6,64 30,56 70,54 92,62 97,80 90,96 66,99 40,98 14,100 -4,98',
    ],
    [ledge('#c48878', '#7d4a62'), 8, '11,52 20,38 46,32 76,34 89,46 88,62 72,67 48,67 26,68 14,64'],
    [ledge('#a87880', '#66405f'), 8, '24,30 32,19 56,15 76,20 80,32 72,41 52,42 34,41'],
  ],
  streams: ['62,22 69,29 75,42 74,52 71,62 70,76 72,90 71,105'],
  trail:
    '-3,90 *10,86 *27,90 *44,86 *61,90 *82,86 89,74 *81,57 *61,60 *40,58 24,58 21,45 *34,34 46,36 *58,36',
  road: { colour: '#8a6468', kind: 'rail', lamp: torch },
  things: [
    [row(24, boulder, cinder, boulder), 8, 77],
    [wall('#d9b8a0'), 21, 82],
    [boulder, 37, 82, 2.1],
    [headframe, 54, 83, 1.05],
    [wall(STONE), 65, 81, 0.7],
    [row(20, boulder, cinder, boulder, cinder), 92, 82, 0.9],
    [cottage('#4b4468', '#f0c9a0'), 77, 79, 0.85],
    [rockets, 83, 47],
    [cave(ICE, SNOW), 54.5, 53, 0.8],
    [row(22, pillar(STONE, 46), pillar(STONE, 30), pillar(STONE, 52)), 34, 55],
    [crater, 16, 50, 0.7],
    [crater, 37, 25, 1.15],
  ],
  bloom: 'embers',
  wakings: [
    {
      name: 'mine',
      things: [
        [wheel, 54, 83, 0.8, 'turn', 72],
        [cart, 35, 89, 1, 'sail'],
        [cart, 51, 60.5, -0.9, 'sail'],
      ],
    },
    {
      name: 'fireworks',
      things: [
        [firework('#5fe3ff'), 86, 27, 1.1, 'pulse'],
        [firework('#ff6fd0'), 93, 16, 1.3, 'pulse'],
        [firework('#8fff6a'), 95, 38, 0.9, 'pulse'],
      ],
    },
    {
      name: 'dragons',
      things: [
        [dragon('#4fd08a'), 13, 27, 1.5, 'float'],
        [dragon('#b98bff'), 5, 42, 0.9, 'float'],
      ],
    },
    { name: 'volcano', things: [[volcano, 58, 28, 1.04]] },
  ],
}
