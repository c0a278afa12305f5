import {
  birdcage,
  chained,
  chequers,
  constellation,
  crescent,
  fence,
  gatehouse,
  lamp,
  padlock,
  tower,
} from '../art/parts/built.ts'
import { observatory } from '../art/parts/landmarks.ts'
import { cloud, crystals, pine, tree, tuft } from '../art/parts/nature.ts'
import { balloon, comet, owl } from '../art/parts/visitors.ts'
import type { Place, Soil } from '../art/place.ts'

const heather: Soil = {
  top: '#b9a2f5',
  cliff: '#6f5cb0',
  lush: 0.7,
  wild: [
    tree('#6f7ff0', '#ffb0e6'),
    pine('#5a6ad0'),
    tuft('#6f5cc9'),
    crystals('#ffe27a', '#8fe4ff'),
  ],
}
const lawn: Soil = { ...heather, top: '#8fe0d0' }

/** Islands above the clouds, and a spiral of bridges to the one in their midst. */
export const nightVault: Place = {
  sky: [
    ['#7f8cf5', '#ffd6ec'],
    ['#08062b', '#3a2a8a'],
  ],
  hills: ['#e2c9f5', 0],
  sea: { far: '#f5d6f5', near: '#7f86e8', kind: 'air', lush: 0.08, wild: [cloud] },
  lands: [
    [heather, 6, '20,22 26,14 38,13 42,21 37,30 25,31'],
    [heather, 6, '60,20 67,12 79,13 83,22 78,31 65,30'],
    [lawn, 7, '1,40 7,31 17,34 20,45 14,54 4,52'],
    [lawn, 7, '82,46 88,37 97,39 99,51 93,59 85,57'],
    [heather, 8, '39,52 44,41 56,39 64,47 62,60 52,65 42,62'],
    [lawn, 6, '21,62 25,55 32,56 35,65 30,72 23,70'],
    [heather, 7, '-4,82 4,74 14,77 17,87 10,95 -3,94'],
    [lawn, 7, '24,88 30,80 44,79 56,80 59,89 52,96 32,96'],
    [heather, 7, '66,82 72,73 85,73 90,82 84,92 71,92'],
  ],
  streams: [],
  trail:
    '-3,88 *8,85 20,91 *33,88 *50,90 63,89 *78,84 89,72 *91,51 85,34 *73,25 52,12 *32,24 20,32 *11,46 17,58 *28,66 39,66 *52,58',
  road: { colour: '#f2ecff', kind: 'paved', lamp },
  things: [
    [padlock, 6, 78],
    [fence, 38, 83, 1.1],
    [birdcage, 55, 83, 1.05],
    [constellation, 74, 77, 1.1],
    [gatehouse, 93, 43],
    [tower('#e6dfff', '#ff7fb0'), 67, 19, 0.9],
    [crescent, 27, 18, 1.05],
    [chequers, 8, 38],
    [chained, 28, 59, 1.05],
  ],
  bloom: 'blossom',
  wakings: [
    {
      name: 'owls',
      things: [
        [owl, 45, 84, 1, 'hop'],
        [owl, 85, 81, 1, 'hop'],
        [owl, 38, 23, 0.9, 'hop'],
      ],
    },
    {
      name: 'comets',
      things: [
        [comet, 82, 10, 1.1, 'sail'],
        [comet, 91, 20, 0.8, 'sail'],
        [comet, 14, 16, 1, 'sail'],
      ],
    },
    {
      name: 'balloons',
      things: [
        [balloon('#ff5577'), 73, 60, 1.15, 'float'],
        [balloon('#ffb03d'), 5, 26, 0.8, 'float'],
        [balloon('#3fd0c0'), 96, 90, 1, 'float'],
      ],
    },
    { name: 'observatory', things: [[observatory, 52, 49, 1.15]] },
  ],
}
