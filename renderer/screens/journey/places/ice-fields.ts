import { ICE, cottage, icicles, igloo, lamp, snowflake, wall } from '../art/parts/built.ts'
import { glacier } from '../art/parts/landmarks.ts'
import { SNOW, crystals, floe, pine, ripple, rock } from '../art/parts/nature.ts'
import { deer, penguin, snowman, whale } from '../art/parts/visitors.ts'
import type { Place, Soil } from '../art/place.ts'

const fir = pine('#2f9a8a', true)
const snow: Soil = {
  top: '#eef6ff',
  cliff: '#7fc4ee',
  lush: 0.42,
  wild: [fir, fir, fir, rock('#9aa8d0', SNOW)],
}
const ice: Soil = {
  top: '#dff3ff',
  cliff: '#5fb4ee',
  lush: 0.25,
  wild: [crystals('#7fdcff', '#a8b8ff')],
}
const pond: Soil = { top: '#9fe4fa', cliff: '#cfe6ff', lush: 0, wild: [] }

/** Down from the firs, round the skating pond, and over the floes. */
export const iceFields: Place = {
  sky: [
    ['#7fb4f5', '#ffe9f0'],
    ['#0a1240', '#1f6a8a', '#3fc9a8'],
  ],
  hills: ['#a8c4f0', 1],
  sea: { far: '#7fcdf0', near: '#2a78c9', kind: 'water', lush: 0.16, wild: [floe, floe, ripple] },
  lands: [
    [snow, 6, '-6,40 20,20 44,15 60,20 63,38 60,56 67,72 72,86 64,98 44,98 24,101 -6,102'],
    [snow, 9, '-6,16 10,11 28,14 32,27 29,42 16,46 4,45 -6,42'],
    [pond, -1, '37,55 42,48 51,48 55,55 50,63 41,63'],
    [ice, 3, '79,82 84,76 91,78 93,86 88,93 81,91'],
    [ice, 3, '88,64 93,61 98,64 96,70 90,70'],
    [ice, 10, '69,28 76,17 92,15 105,20 104,42 92,48 78,48 70,41'],
  ],
  streams: ['53,60 55,68 52,78 53,90 54,104'],
  trail:
    '-3,30 *8,33 *23,35 21,52 *11,66 *18,87 *33,83 32,62 *42,40 54,38 58,50 *60,67 *63,88 74,89 *86,85 92,68 91,54 *84,41',
  road: { colour: '#b4ccf2', kind: 'earth', stones: [9, 10], lamp },
  things: [
    [fir, 4, 23, 1.3],
    [snowflake, 20, 25, 1.1],
    [wall(ICE), 5, 60],
    [icicles, 9, 88, 1.25],
    [cottage(SNOW, '#c9805a'), 26, 74, 1.1],
    [cottage(SNOW, '#e0604f'), 41, 84, -1.15],
    [cottage(SNOW, '#e8b04f'), 48, 29],
    [igloo, 66, 81, 1.1],
  ],
  bloom: 'firs',
  wakings: [
    {
      name: 'snowmen',
      things: [
        [snowman, 46, 94, 1, 'hop'],
        [snowman, 14, 27, 0.9, 'hop'],
        [deer, 37, 29, 1, 'hop'],
        [deer, 55, 31, -0.85, 'hop'],
      ],
    },
    {
      name: 'penguins',
      things: [
        [penguin, 43, 57, 1, 'sail'],
        [penguin, 49, 59, -1, 'sail'],
        [penguin, 47, 53, 0.7, 'sail'],
        [penguin, 96, 66, -0.9, 'hop'],
      ],
    },
    {
      name: 'whale',
      things: [
        [whale, 77, 70, 1.1, 'float'],
        [whale, 96, 98, -0.7, 'float'],
      ],
    },
    { name: 'palace', things: [[glacier, 85, 32, 1.2]] },
  ],
}
