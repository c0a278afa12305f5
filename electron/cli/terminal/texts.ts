import { Help } from 'commander'
import {
  type Board,
  cellName,
  columnName,
  contains,
  indexOf,
  isCell,
} from 'gemfall-core/internal/board'
import { cleanName } from 'gemfall-core/internal/game'
import { MAX_STARS } from 'gemfall-core/internal/progress'
import {
  MODES,
  type Mode,
  type Move,
  type Refusal,
  cellsOf,
  describeRefusal,
} from 'gemfall-core/internal/rules'
import { rulesetOf } from './rulesets/rulesets.ts'
import { bold } from './style.ts'

export const ABOUT = [
  `${bold(`Gemfall ${APP_VERSION}`)}: gem games, for a window or a terminal.`,
  '',
  ...Object.values(MODES).map(({ title, summary }) => `  ${bold(title.padEnd(9))}  ${summary}`),
  '',
  'Every board has a code that a friend can play too: gemfall play CODE',
  'Four bots set the targets for a bronze, a silver, a gold and a diamond medal.',
  'Each day has boards that are the same for everyone: gemfall play --daily',
  'A duel is against eight bots, or a friend beside you: type duel at the menu.',
  'The journey has sixty levels, and then no end: gemfall play --level 1',
  'Levels that you made or were sent, and Surprise me: type w at the menu.',
  'Rated puzzles, with no clock and no luck: gemfall play --puzzle',
  'The window and the terminal share their high scores: gemfall scores',
  'Free software under the MIT licence.',
]

export function drawStars(stars: number): string {
  return '★'.repeat(stars).padEnd(MAX_STARS, '☆')
}

export function quote(line: string): string {
  return `"${cleanName(line)}"`
}

/** Broken between words, with its indent on every line. */
export function wrapped(line: string, width: number): string[] {
  const text = line.trimStart()
  const indent = ' '.repeat(line.length - text.length)
  const lines = new Help().boxWrap(text, width - indent.length).split('\n')
  return lines.map((each) => indent + each)
}

export function whyRefused(refusal: Refusal, move: Move, mode: Mode, board: Board): string {
  const ruleset = rulesetOf(mode)
  const cells = cellsOf(move)
  const names = cells.map(cellName).join(' and ')
  switch (refusal) {
    case 'lone-tile':
      return `${names} is a lone tile: a group needs two or more.`
    case 'blank': {
      const blank = cells.find((cell) => !board.tiles[indexOf(board, cell)])
      return `${blank ? cellName(blank) : names} is blank: there is no tile there.`
    }
    case 'off-board': {
      const outside = cells.filter((cell) => !contains(board, cell)).map(cellName)
      const hole = cells.find((cell) => !isCell(board, cell))
      if (outside.length === 0 && hole) return `${cellName(hole)} is a hole: there is no gem there.`
      return `${outside[0]} is off the board: columns go from a to ${columnName(board.cols - 1)}, rows from 1 to ${board.rows}.`
    }
    case 'wrong-kind':
      return `${ruleset.wrongKind}. ${ruleset.howToMove(mode)}.`
    case 'out-of-reach':
      return `${names} are not neighbours${ruleset.reach(mode)}.`
    case 'no-match':
      return `Swapping ${names} matches nothing, so they swap back.`
    default:
      return `Not played: ${describeRefusal(refusal)}.`
  }
}
