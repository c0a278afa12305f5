import type { BoardNote, BoardProblem, LineProblem } from 'gemfall-core/internal/formats'
import type { Problem } from 'gemfall-core/internal/game'
import type { Refusal } from 'gemfall-core/internal/rules'
import { format } from './format.ts'
import { options } from './options.ts'

const REFUSALS: Record<Refusal, string> = {
  over: 'the game was over',
  'time-up': 'time was up',
  'wrong-kind': 'this mode has no such move',
  'off-board': 'it is off the board',
  blank: 'that cell is empty',
  'lone-tile': 'that tile is alone',
  'out-of-reach': 'those cells are not neighbours',
  moving: 'a tile there was still moving',
  fixed: 'that cell is stuck in place',
  'no-match': 'it matches nothing',
}
const EMPTY = 'The file is empty.'
const NEWER = 'It comes from a newer version of Gemfall. Update to open it.'
const tooLarge = (megabytes: number): string =>
  `The file is larger than the limit of ${format.number(megabytes)} MB.`

function replay(problem: Problem): string {
  switch (problem.cause) {
    case 'empty':
      return EMPTY
    case 'not-a-replay':
      return 'This is not a Gemfall replay.'
    case 'broken-json':
      return 'The file was edited or damaged, and can no longer be read.'
    case 'bad-code':
      return 'A game code has 10 or 16 letters and digits.'
    case 'code-typo':
      return 'That code has a typo in it.'
    case 'too-large':
      return tooLarge(problem.megabytes)
    case 'too-many-moves':
      return `The replay has more than the limit of ${format.number(problem.limit)} moves.`
    case 'cut-short':
      return problem.moves > 0
        ? `The file is cut short after move ${problem.moves}.`
        : 'The file is cut short before its first move.'
    case 'newer-version':
      return NEWER
    case 'bad-field':
      return `“${problem.field}” is missing or not valid.`
    case 'out-of-range':
      return `${options.amounts[problem.option]} must be from ${problem.min} to ${problem.max}.`
    case 'unreadable-move':
      return `Move ${problem.number} cannot be read.`
    case 'move-out-of-order':
      return `Move ${problem.number} is out of order in time.`
    case 'illegal-move':
      return `Move ${problem.number} (${problem.move}) is not allowed: ${REFUSALS[problem.refusal]}.`
    case 'wrong-score':
      return `The file was edited: it claims a score of ${format.number(problem.claimed)}, but its moves give ${format.number(problem.actual)}.`
  }
}

function boardLine(problem: LineProblem): string {
  const place = problem.inRows ? `Row ${problem.line} from the top` : `Line ${problem.line}`
  switch (problem.cause) {
    case 'too-wide':
      return `${place}: a board has at most ${problem.limit} columns.`
    case 'too-tall':
      return `${place}: a board has at most ${problem.limit} rows.`
    case 'ragged':
      return `${place} has ${problem.cells} cells, but the other rows have ${problem.expected}.`
    case 'too-many-colours':
      return `${place}: a board has at most ${problem.limit} colours.`
    case 'floating-tile':
      return `${place}: the tile at ${problem.cell} floats above an empty cell.`
    case 'bad-cell':
      return `${place}: “${problem.text}” is neither a colour nor an empty cell.`
    case 'wrong-size':
      return `${place} gives the wrong size: the board is ${problem.cols}×${problem.rows}.`
    case 'unclear-line':
      return `${place} could be a heading or a row. Start a heading with #.`
    case 'missing-row':
      return `${place}: a row is missing or out of place.`
    case 'broken-json':
      return `${place}: this is not a whole JSON array of rows.`
  }
}

function board(problem: BoardProblem): string {
  switch (problem.cause) {
    case 'empty':
      return EMPTY
    case 'too-large':
      return tooLarge(problem.megabytes)
    case 'not-a-board':
      return 'This is not a board or a replay. Gemfall opens boards, which are rows of digits or letters, and its own levels, replays and backups.'
    case 'other-level':
      return 'This looks like another game’s level. To make one here, write “moves: 20” and “goals: 30 ruby” in a text file, then rows with a dot for a gem and a dash for a hole.'
    case 'seed-only':
      return 'This is a random seed of Simon Tatham’s Same Game, which holds no tiles. Use its game ID.'
    case 'several-boards':
      return `The file holds ${format.number(problem.count)} boards. Save the one that you want in a file of its own.`
    case 'cell-count':
      return `The board is cut short or damaged. Cells that its size needs: ${problem.expected}. Cells found: ${problem.cells}.`
    default:
      return boardLine(problem)
  }
}

function boardNote(note: BoardNote): string {
  switch (note.kind) {
    case 'colour-or-blank':
      return `${note.mark} was read as a colour, but every ${note.mark} lies on top, as empty cells would.`
    case 'skipped-line':
      return `Line ${note.line} was skipped as a heading. If it is a row, write a dot for each empty cell.`
    case 'joined':
      return `The rows above and below line ${note.line} were read as one board. If they are two, give each a file of its own.`
    case 'least-group':
      return `It was made for groups of ${note.tiles} or more. Here a group is 2 or more.`
    case 'other-scoring':
      return 'It was made for (n − 1)² points a group. Here a group scores (n − 2)².'
    case 'moves-left-out':
      return 'This is the starting board. The saved moves are left out.'
  }
}

export const problems = {
  title: 'That did not work',
  unexpected: 'Something went wrong. Your games are safe.',
  replay,
  board,
  boardNotes: {
    title: 'About this board',
    describe: boardNote,
    asColour: (mark: string): string => `${mark} is a colour`,
    asBlank: (mark: string): string => `${mark} is an empty cell`,
  },
  file: {
    missing: 'There is no such file.',
    folder: 'That is a folder, not a file.',
    unreadable: 'The file cannot be read.',
    unwritable: 'The file cannot be written there.',
  },
  backup: {
    'not-a-backup': 'This is not a Gemfall backup.',
    'cut-short': 'The backup is cut short or damaged.',
    'newer-version': NEWER,
    'too-large': 'The file is too large to be a backup.',
  },
}
