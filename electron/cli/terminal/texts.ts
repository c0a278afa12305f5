import { type Board, cellName, columnName, contains } from 'gemfall-core/internal/board'
import { cleanName } from 'gemfall-core/internal/game'
import {
  type Mode,
  type Move,
  type Refusal,
  cellsOf,
  describeRefusal,
} from 'gemfall-core/internal/rules'
import { bold } from './style.ts'

export const ABOUT = [
  `${bold(`Gemfall ${APP_VERSION}`)}: three gem games, for a window or a terminal.`,
  '',
  `  ${bold('Collapse')}   Remove groups of one colour. Larger groups score far more.`,
  `  ${bold('Gem Match')}  Swap any two neighbours to line up three. Two minutes.`,
  `  ${bold('Blitz')}      Every swap must match. One minute.`,
  '',
  'Every deal has a code that a friend can play too: gemfall play CODE',
  'The window and the terminal share their high scores: gemfall scores',
  'Free software under the MIT licence.',
]

export const HOW_TO_MOVE: Record<Mode['input'], string> = {
  pick: 'Type a cell, such as c4, to remove its group',
  swap: 'Type two neighbours, such as c4 d4, to line up three',
  'free-swap': 'Type two neighbours, such as c4 d5, to swap them',
}

const MATCH_RULES = [
  'Three or more of a colour in a line clear; each wave of a chain scores more.',
  'A run of 4 makes a line (+), two crossing runs a bomb (!), and a run of 5 a',
  'wild (*). Match one to set it off, or swap two specials with each other.',
]

const RULES: Record<Mode['input'], readonly string[]> = {
  pick: [
    'A group is two or more tiles of one colour that touch side by side.',
    'Removing n tiles scores (n - 2)², and an empty board 1000 more.',
  ],
  swap: ['A swap goes up, down, left or right, and must make a match.', ...MATCH_RULES],
  'free-swap': ['A swap may be diagonal, and stands even if it matches nothing.', ...MATCH_RULES],
}

export function gameHelp({ input, canUndo }: Mode): string[] {
  const undo = [
    '  undo    take back a move (the game then sets no record)',
    '  redo    play it again',
  ]
  return [
    `${HOW_TO_MOVE[input]}. a1 is the bottom left.`,
    ...RULES[input],
    '  hint    suggest a move (the game then sets no record)',
    ...(canUndo ? undo : []),
    '  board   show the board again',
    '  exit    end the game and keep its score',
  ]
}

export function quote(line: string): string {
  return `"${cleanName(line)}"`
}

export function whyRefused(refusal: Refusal, move: Move, mode: Mode, board: Board): string {
  const cells = cellsOf(move)
  const names = cells.map(cellName).join(' and ')
  switch (refusal) {
    case 'lone-tile':
      return `${names} is a lone tile: a group needs two or more.`
    case 'blank':
      return `${names} is blank: there is no tile there.`
    case 'off-board': {
      const outside = cells.filter((cell) => !contains(board, cell)).map(cellName)
      return `${outside[0]} is off the board: columns go from a to ${columnName(board.cols - 1)}, rows from 1 to ${board.rows}.`
    }
    case 'wrong-kind':
      return `${move.kind === 'pick' ? 'A swap takes two cells' : 'One cell at a time'}. ${HOW_TO_MOVE[mode.input]}.`
    case 'out-of-reach':
      return `${names} are not neighbours${mode.input === 'swap' ? ': swap up, down, left or right' : ''}.`
    case 'no-match':
      return `Swapping ${names} matches nothing, so they swap back.`
    default:
      return `Not played: ${describeRefusal(refusal)}.`
  }
}
