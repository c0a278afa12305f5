import {
  type Mode,
  type WaveEvent,
  asMatchMode,
  cellsOf,
  moveName,
} from 'gemfall-core/internal/rules'
import { plural } from '../../output.ts'
import { bold } from '../style.ts'
import type { Ruleset } from './ruleset.ts'

const SPECIAL_RULES = [
  'Four in a row make a line (+), an L or a T a bomb (!), and five in a row a',
  'wild (*). Match one to set it off, or swap two specials with each other.',
]

const isFree = (mode: Mode): boolean => asMatchMode(mode).rules.freeSwaps

function describeWave({ cleared, combo, points, made, pairs, struck = [] }: WaveEvent): string {
  const tiles = plural(cleared.length, 'tile')
  const fired = cleared.flatMap(({ tile }) => tile.special ?? [])
  const specials = made.flatMap(({ tile }) => tile.special ?? [])
  const hit = [...struck, ...cleared.map(({ tile }) => tile)].flatMap(
    ({ obstacle }) => obstacle ?? [],
  )
  const notes = [
    ...pairs.map((pair) => `swapped ${pair.replace('+', ' and ')}`),
    ...(pairs.length === 0 && fired.length > 0 ? [`set off ${count(fired)}`] : []),
    ...(specials.length > 0 ? [`made ${count(specials)}`] : []),
    ...[...new Set(hit)].map((name) => `${name} ×${hit.filter((each) => each === name).length}`),
  ]
  return `Wave ×${combo}: ${tiles}, ${bold(`+${points}`)}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`
}

/** Such as `2 lines, a bomb`. */
function count(nouns: readonly string[]): string {
  return [...new Set(nouns)]
    .map((noun) =>
      plural(nouns.filter((other) => other === noun).length, noun).replace(/^1 /, 'a '),
    )
    .join(', ')
}

export const match: Ruleset = {
  howToMove: (mode) =>
    isFree(mode)
      ? 'Type two neighbours, such as c4 d5, to swap them'
      : 'Type two neighbours, such as c4 d4, to line up three',
  rules: (mode, { specials }) => [
    isFree(mode)
      ? 'A swap may be diagonal, and the gems stay there even with no match.'
      : 'A swap goes up, down, left or right, and must make a match.',
    'Line up three or more of a colour. The longer the chain, the more you score.',
    ...(specials === false ? [] : SPECIAL_RULES),
  ],
  example: 'c4 d4',
  wrongKind: 'A swap takes two cells',
  reach: (mode) => (isFree(mode) ? '' : ': swap up, down, left or right'),
  describeWave,
  describeEnd: () => null,
  describeHint: ({ move, sequel }) => ({
    text: `Hint: ${bold(moveName(move))}${sequel ? `, then ${bold(moveName(sequel))}` : ''}.`,
    cells: cellsOf(move),
  }),
  figures: ({ combo }) => (combo > 0 ? [`Combo: ×${combo} (last chain)`] : []),
  largest: (combo) => ['Largest combo', `×${combo}`],
}
