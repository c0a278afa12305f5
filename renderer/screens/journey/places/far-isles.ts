import {
  cottage,
  fountain,
  lighthouse,
  mill,
  sails,
  temple,
  tent,
  torch,
  treasure,
} from '../art/parts/built.ts'
import { castle } from '../art/parts/landmarks.ts'
import { bush, crystals, palm, rainbow, ripple, tree, tuft } from '../art/parts/nature.ts'
import { balloon, boat, dragon, whale } from '../art/parts/visitors.ts'
import type { Colour } from '../art/pen.ts'
import type { Place, Soil } from '../art/place.ts'

/** The turf, the leaves and the blossom. */
const SEASONS: readonly (readonly [Colour, Colour, Colour])[] = [
  ['#8fe070', '#3fb868', '#ff8fb8'],
  ['#e8cf62', '#f08a3d', '#f0505a'],
  ['#ffc9de', '#f58fc0', '#ffffff'],
  ['#8fe6d6', '#4fa8e0', '#d0a8ff'],
]
/** How far up or down each of five islands lies. */
const SWELLS = [
  [0, 0, 0, 0, 0],
  [-8, 3, 8, -5, 4],
  [6, -5, -4, 3, 8],
] as const

/** The islands beyond the Crown. Each ten levels have their own season, and lie differently. */
export function farIsles(voyage: number): Place {
  const [top, leaf, blossom] = SEASONS[voyage % SEASONS.length] ?? ['', '', '']
  const [a, b, c, d, e] = SWELLS[voyage % SWELLS.length] ?? SWELLS[0]
  const turf: Soil = {
    top,
    cliff: '#e0a888',
    lush: 0.65,
    wild: [palm, tree(leaf, blossom), bush(leaf), tuft(leaf), crystals('#ffc93c', blossom)],
  }
  const beach: Soil = { top: '#fff0bd', cliff: '#e8c488', lush: 0, wild: [] }
  const isle = (x: number, y: number, wide: number, tall: number, drop: number): Place['lands'] => {
    const outline = (grown: number, sunk: number): string =>
      Array.from({ length: 9 }, (_, i) => {
        const [turn, out] = [(i * 2 * Math.PI) / 9, 1 + 0.09 * Math.sin(i * 2.4 + x + voyage)]
        return [
          x + Math.cos(turn) * (wide + grown) * out,
          y + sunk + Math.sin(turn) * (tall + grown) * out,
        ].join()
      }).join(' ')
    return [
      [beach, 1, outline(2, drop + 1)],
      [turf, drop, outline(0, 0)],
    ]
  }
  return {
    sky: [
      ['#5fa8ff', '#ffe6d0'],
      ['#160c45', '#8a4aa8'],
    ],
    hills: ['#9ab4ee', 0.4],
    sea: { far: '#8fe8ee', near: '#2f8fe8', kind: 'water', lush: 0.12, wild: [ripple] },
    lands: [
      ...isle(47, 30 + c, 14, 13, 6),
      ...isle(13, 36 + a, 12, 15, 5),
      ...isle(85, 32 + e, 14, 15, 8),
      ...isle(27, 80 + b, 16, 13, 4),
      ...isle(71, 81 + d, 15, 13, 4),
    ],
    streams: [],
    trail: `-3,${38 + a} *7,${38 + a} *20.5,${44 + a} *18,${82 + b} *35,${83 + b} *40,${35 + c} *54,${35 + c} *63,${83 + d} *79,${84 + d} *76.5,${41 + e} *90,${39 + e} 104,${42 + e}`,
    road: { colour: '#fff0c9', kind: 'earth', stones: [3, 7], lamp: torch },
    things: [
      [lighthouse, 11, 29 + a, 0.9],
      [tent('#45a8ff'), 19, 32 + a, 0.9],
      [mill, 26, 76 + b],
      [treasure, 40, 77 + b, 0.8],
      [temple(1), 47, 27 + c],
      [cottage('#f0605a'), 70, 77 + d],
      [fountain, 71, 92 + d, 0.8],
    ],
    bloom: 'blossom',
    wakings: [
      { name: 'mill', things: [[sails, 26, 76 + b, 1, 'turn', 52]] },
      {
        name: 'boats',
        things: [
          [boat('#ff5577'), 49, 72, 1, 'sail'],
          [boat('#ffc93c'), 6, 76, 0.9, 'sail'],
          [whale, 93, 80, -0.9, 'float'],
        ],
      },
      {
        name: 'dragons',
        things: [
          [dragon('#ff8a5a'), 29, 22, 1.1, 'float'],
          [balloon('#b96bff'), 66, 26, 0.9, 'float'],
        ],
      },
      {
        name: 'castle',
        things: [
          [(p, awake) => awake && rainbow(p, awake), 86, 27 + e, 1.7],
          [castle, 86, 30 + e, 1],
        ],
      },
    ],
  }
}
