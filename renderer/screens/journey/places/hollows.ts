import {
  cottage,
  hourglass,
  lamp,
  lighthouse,
  mill,
  row,
  sails,
  signpost,
} from '../art/parts/built.ts'
import { geode } from '../art/parts/landmarks.ts'
import { bush, cave, crystals, ripple, rock, sweetheart, tree, tuft } from '../art/parts/nature.ts'
import { boat, sheep, whale } from '../art/parts/visitors.ts'
import type { Place, Soil } from '../art/place.ts'

const orchard = tree('#4fb85a', '#ffa6cf')
const grass = tuft('#3f9a4a')
const meadow: Soil = {
  top: '#8fdc63',
  cliff: '#c99a78',
  lush: 0.62,
  wild: [orchard, orchard, bush('#4fb85a'), grass, grass, grass],
}
const heights: Soil = {
  top: '#74cf6e',
  cliff: '#a38cc9',
  lush: 0.55,
  wild: [orchard, crystals('#b96bff', '#5fe3ff', '#ff8fe0'), rock('#a99cc9'), grass, grass],
}
const beach: Soil = { top: '#ffe9ad', cliff: '#e0b878', lush: 0.1, wild: [rock('#c9b3a8')] }
const ruby = crystals('#ff5577')

/** Green islands round a lagoon, hollow with caves. */
export const hollows: Place = {
  sky: [
    ['#5fb8ff', '#d6f4ff'],
    ['#120c3d', '#4a3a9c'],
  ],
  hills: ['#6fa8d9', 0.2],
  sea: { far: '#7fe0ee', near: '#22a8dc', kind: 'water', lush: 0.12, wild: [ripple] },
  lands: [
    [beach, 1, '-5,50 14,48 29,62 36,74 52,76 66,84 66,104 40,112 10,108 -6,90'],
    [heights, 10, '37,26 46,15 64,14 82,17 98,20 104,32 95,44 80,46 66,47 52,47 41,41'],
    [meadow, 5, '-5,58 12,50 25,56 31,70 44,70 58,72 63,83 60,96 42,101 20,101 -4,92'],
    [meadow, 9, '-5,26 6,20 17,25 20,37 15,48 4,51 -5,46'],
    [meadow, 5, '70,82 74,77 80,80 82,90 77,97 70,94'],
    [beach, 2, '90,64 94,61 99,64 98,71 91,72'],
    [heights, 5, '24,22 29,19 33,23 30,28 25,27'],
  ],
  streams: ['62,22 60.5,34 61.5,45 61.5,57'],
  trail:
    '-3,38 *10,41 14,53 *20,65 *25,87 *40,82 *54,88 64,84 *75,87 83,82 *93,66 93,53 *86,37 *71,40 *51,39',
  road: { colour: '#f7dfa0', kind: 'earth', stones: [7, 8], lamp },
  things: [
    [lighthouse, 7, 31, 1.1],
    [row(27, ruby, ruby, ruby, ruby), 10, 68, 1],
    [signpost, 18.5, 88],
    [mill, 12, 92, 1.15],
    [sweetheart, 35.5, 77, 1.3],
    [cottage('#f0605a'), 49, 79, 1.1],
    [cottage('#4f8fe8'), 56, 80, -1],
    [signpost, 71.5, 82, -0.8],
    [rock('#a99cc9'), 62, 23, 1.6],
    [hourglass, 91, 30, 1.15],
    [cave('#a38cc9', '#74cf6e'), 68, 28],
    [cave('#a38cc9', '#74cf6e'), 76, 29, 1.1],
  ],
  bloom: 'blossom',
  wakings: [
    {
      name: 'mill',
      things: [
        [sails, 12, 92, 1.15, 'turn', 52],
        [sheep, 4, 81, 1, 'hop'],
        [sheep, 31, 97, -1, 'hop'],
        [sheep, 47, 96, -1, 'hop'],
      ],
    },
    {
      name: 'boats',
      things: [
        [boat('#ff5577'), 29, 48, 1, 'sail'],
        [boat('#ffc93c'), 76, 68, -0.9, 'sail'],
        [boat('#b96bff'), 93, 93, -1, 'sail'],
      ],
    },
    {
      name: 'whale',
      things: [
        [whale, 46, 65, 1.1, 'float'],
        [whale, 54, 66, 0.55, 'float'],
      ],
    },
    { name: 'geode', things: [[geode, 50, 30, 1.15]] },
  ],
}
