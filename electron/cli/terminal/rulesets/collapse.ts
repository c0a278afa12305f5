import { countTiles, groupAt, hasGroup } from 'gemfall-core/internal/board'
import { cellsOf, moveName } from 'gemfall-core/internal/rules'
import { plural } from '../../output.ts'
import { bold } from '../style.ts'
import type { Ruleset } from './ruleset.ts'

export const collapse: Ruleset = {
  howToMove: () => 'Type a cell, such as c4, to remove its group',
  rules: () => [
    'A group is two or more tiles of one colour that touch side by side.',
    '3 tiles score 1, but 10 score 64: (tiles - 2)². An empty board adds 1000.',
  ],
  example: 'c4',
  wrongKind: 'One cell at a time',
  reach: () => '',
  describeWave: ({ cleared, points }) =>
    `Removed ${plural(cleared.length, 'tile')}: ${bold(`+${points}`)}`,
  describeEnd: ({ board }) => (hasGroup(board) ? null : 'No group is left.'),
  describeHint({ move, outlook }, board) {
    const cells = cellsOf(move).flatMap((cell) => groupAt(board, cell))
    const end = outlook
      ? ` The best game${outlook.exact ? '' : ' found'} from here ends on ${outlook.score}.`
      : ''
    return { text: `Hint: ${bold(moveName(move))}, a group of ${cells.length}.${end}`, cells }
  },
  figures: ({ board }) => [`Tiles left: ${countTiles(board)}`],
  largest: (size) => ['Largest group', `${size}`],
}
