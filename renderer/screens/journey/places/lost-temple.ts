import {
  ICE,
  SANDSTONE,
  aqueduct,
  headframe,
  pillar,
  row,
  temple,
  tent,
  torch,
  treasure,
  urn,
} from '../art/parts/built.ts'
import { pyramid } from '../art/parts/landmarks.ts'
import { SNOW, bush, cactus, cave, palm, ripple, rock, tuft } from '../art/parts/nature.ts'
import { boat, camel } from '../art/parts/visitors.ts'
import type { Part } from '../art/pen.ts'
import type { Place, Soil } from '../art/place.ts'

const dune: Part = (p) => {
  p.fill('#e8b060', 'M-34 0Q-10-6 2-15Q14-4 36 0z')
  p.fill('#ffeab0', 'M-34 0Q-10-6 2-15Q-2-5 8 0z')
}
const sand: Soil = {
  top: '#fad684',
  cliff: '#d9925a',
  lush: 0.3,
  wild: [cactus, dune, dune, palm, rock('#dba070')],
}
const mesa: Soil = { ...sand, top: '#f5c070', cliff: '#d0704a' }
const oasis: Soil = {
  top: '#a8d85f',
  cliff: '#d9a86a',
  lush: 0.45,
  wild: [palm, palm, bush('#4fb85a'), tuft('#4f9a3f')],
}
const column = (height: number): Part => pillar('#fff0d2', height)

/** Along one bank of a desert river, and back by the other to the pyramid. */
export const lostTemple: Place = {
  sky: [
    ['#4fb4f0', '#fff0c4'],
    ['#140f45', '#7a4a9c'],
  ],
  hills: ['#e8a868', 0.5],
  sea: { far: '#6fe4d8', near: '#1fb0c4', kind: 'water', lush: 0.15, wild: [ripple] },
  lands: [
    [sand, 4, '-8,12 20,10 50,11 80,10 108,12 108,50 88,52 72,47 54,50 38,52 22,58 -8,60'],
    [mesa, 7, '3,24 12,14 32,14 40,25 35,40 20,44 6,39'],
    [oasis, 2, '36,60 41,54 48,56 49,64 41,67'],
    [sand, 3, '-8,76 14,73 32,77 50,71 66,65 84,68 108,66 108,130 50,134 -8,130'],
    [oasis, 1, '62,98 72,92 88,94 104,90 104,120 66,120'],
  ],
  streams: [],
  trail:
    '-3,88 *9,84 *24,90 *41,85 *58,88 *77,83 88,74 91,58 *90,41 *75,33 *60,39 50,44 *44,57 35,52 29,44 *20,37',
  road: { colour: '#fff0d0', kind: 'paved', lamp: torch },
  things: [
    [treasure, 15, 80, 1.15],
    [row(24, urn, urn, urn), 25, 82, 1.15],
    [temple(1), 35, 82, 1.1],
    [tent('#e8476a'), 54, 80, 1.15],
    [urn, 60, 79, 0.9],
    [headframe, 95, 33, 0.9],
    [treasure, 87, 31, 0.9],
    [cave(ICE, SNOW), 75, 23, 0.9],
    [temple(2), 58, 30, 1.05],
    [row(26, column(48), column(24), column(38)), 53, 64],
    [pillar(SANDSTONE, 28), 28, 68],
  ],
  bloom: 'desert',
  wakings: [
    { name: 'aqueduct', things: [[aqueduct, 75, 75, 1.15]] },
    {
      name: 'camels',
      things: [
        [camel, 44, 27, -1, 'hop'],
        [camel, 48.5, 24, -0.8, 'hop'],
        [camel, 49, 97, 1, 'hop'],
      ],
    },
    {
      name: 'boats',
      things: [
        [boat('#ff8a3d'), 12, 70, 1, 'sail'],
        [boat('#e8476a'), 68, 59, -0.9, 'sail'],
      ],
    },
    { name: 'pyramid', things: [[pyramid, 20, 29, 1.08]] },
  ],
}
