import {
  STONE,
  cottage,
  fountain,
  greenhouse,
  ivy,
  lamp,
  pillar,
  ring,
  row,
  wheel,
} from '../art/parts/built.ts'
import { heartTree } from '../art/parts/landmarks.ts'
import { bush, lily, pine, rock, toadstool, tree, tuft } from '../art/parts/nature.ts'
import { butterflies, deer, owl } from '../art/parts/visitors.ts'
import type { Place, Soil } from '../art/place.ts'

const oak = tree('#3fa552', '#f5d05a')
const shoot = tuft('#2f8a45')
const mossy = rock(STONE, '#6fc95a')
const shrub = bush('#2f9a58')
const wood: Soil = {
  top: '#6fc45f',
  cliff: '#96704f',
  lush: 0.85,
  wild: [oak, oak, pine('#2a8f62'), tree('#2f9a6b', '#ffb0d6'), shrub, shoot, toadstool('#ff6a5a')],
}
const glade: Soil = {
  top: '#9adf6a',
  cliff: '#8f8aa8',
  lush: 0.6,
  wild: [shoot, shoot, shrub, toadstool('#5fd0ff')],
}

/** Through deep woods and round a lake to the oldest tree. The Crown waits on the crag behind it. */
export const oldGrove: Place = {
  sky: [
    ['#7fd0f0', '#f5ffd0'],
    ['#071a38', '#1f6a6f'],
  ],
  hills: ['#4fa888', 0.1],
  sea: { far: '#7fe0d0', near: '#2aa0b0', kind: 'water', lush: 0.4, wild: [lily] },
  lands: [
    [
      wood,
      4,
      '-8,12 20,10 50,11 80,10 108,12 108,60 90,59 72,58 56,59 42,58 35,68 46,76 66,77 84,78 108,80 108,130 50,134 -8,130',
    ],
    [glade, 6, '47,30 54,19 70,19 76,31 71,44 54,45'],
    [glade, 11, '82,18 88,10 100,10 104,24 97,34 86,32'],
  ],
  streams: ['30,14 28,26 33,40 32,54 39,66'],
  trail:
    '-3,26 *8,29 *21,38 *11,58 *13,84 *30,90 *48,85 *66,90 *84,86 90,74 *84,52 72,54 58,55 44,50 46,41 *61,38 76,37 *92,24 104,20',
  road: { colour: '#e8cf96', kind: 'earth', stones: [9], lamp },
  things: [
    [row(16, shoot, shoot, shoot), 9, 21, 1.6],
    [ivy, 18, 28, 1.1],
    [ring(toadstool('#ff6a5a')), 19, 60],
    [row(30, mossy, mossy), 6, 79, 1.3],
    [row(22, shrub, shrub, shrub), 27, 82, 1.3],
    [fountain, 41, 84, 1.15],
    [row(40, pillar(STONE, 44), ivy, pillar(STONE, 26)), 60, 84, 1],
    [greenhouse, 77, 84, 1.15],
    [mossy, 30, 15, 1.7],
    [oak, 93, 56, 2.1],
    [cottage('#d9a04a'), 38, 37, 1.15],
  ],
  bloom: 'blossom',
  wakings: [
    { name: 'mill', things: [[wheel, 33.5, 40, 1, 'turn', 16]] },
    {
      name: 'butterflies',
      things: [
        [butterflies, 24, 52, 1, 'float'],
        [butterflies, 56, 70, 1, 'float'],
        [butterflies, 76, 66, -1, 'float'],
      ],
    },
    {
      name: 'deer',
      things: [
        [deer, 25, 69, 1.15, 'hop'],
        [deer, 29, 71, -0.75, 'hop'],
        [deer, 78, 49, -1, 'hop'],
        [owl, 93, 56, 0.9, 'hop', 50],
      ],
    },
    { name: 'heart', things: [[heartTree, 61, 30, 1.08]] },
  ],
}
