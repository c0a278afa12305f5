// A board's problems and notes, as the terminal says them.
import type { BoardNote, BoardProblem } from './found.ts'

type ShapeProblem =
  | { readonly cause: 'too-wide' | 'too-tall'; readonly limit: number }
  | { readonly cause: 'ragged'; readonly cells: number; readonly expected: number }

/** A level's picture can have these faults too. */
export function describeShape(problem: ShapeProblem): string {
  if (problem.cause === 'ragged')
    return `ragged rows: this one has ${problem.cells} ${problem.cells === 1 ? 'cell' : 'cells'}, not ${problem.expected}`
  return problem.cause === 'too-wide'
    ? `the board is wider than the limit of ${problem.limit} columns`
    : `the board is taller than the limit of ${problem.limit} rows`
}

function describeCause(problem: BoardProblem): string {
  switch (problem.cause) {
    case 'not-a-board':
      return 'this is not a board or a replay: Gemfall opens boards (rows of digits or letters, in UTF-8), and its own levels, replays and backups'
    case 'other-level':
      return `this looks like another game's level: to make one here, write "moves: 20", "goals: 30 ruby", and rows of . for a gem and - for a hole`
    case 'seed-only':
      return "this is a random seed of Simon Tatham's Same Game, which holds no tiles: use its game ID"
    case 'several-boards':
      return `the file holds ${problem.count} boards, not one`
    case 'cell-count':
      return `the board is cut short or damaged: its size needs ${problem.expected} cells, and it has ${problem.cells}`
    case 'empty':
      return 'the file is empty: it holds no tiles'
    case 'too-large':
      return `the file is larger than the limit of ${problem.megabytes} MB`
    case 'too-wide':
    case 'too-tall':
    case 'ragged':
      return describeShape(problem)
    case 'too-many-colours':
      return `the board has more than ${problem.limit} colours`
    case 'floating-tile':
      return `the tile at ${problem.cell} is floating above an empty cell`
    case 'bad-cell':
      return `"${problem.text}" is not a cell here: use all digits or all letters, and . or -1 for an empty cell`
    case 'wrong-size':
      return `the size line disagrees with the board below it, which is ${problem.cols}×${problem.rows}`
    case 'unclear-line':
      return 'this could be a heading or a row: start a heading with #, or put the true size above a row'
    case 'missing-row':
      return 'the row numbers do not count down to 1: a row is missing or out of place'
    case 'broken-json':
      return 'this is not a whole JSON array of rows'
  }
}

export function describeBoardProblem(problem: BoardProblem): string {
  if (!('line' in problem)) return describeCause(problem)
  const place = problem.inRows ? `row ${problem.line} from the top` : `line ${problem.line}`
  return `${place}: ${describeCause(problem)}`
}

export function describeBoardNote(note: BoardNote): string {
  switch (note.kind) {
    case 'colour-or-blank':
      return `${note.mark} was read as a colour, though every ${note.mark} lies on top, as empty cells would`
    case 'skipped-line':
      return `line ${note.line} was skipped as a heading: if it is a row, write . for its empty cells`
    case 'joined':
      return `the rows above and below line ${note.line} were read as one board: if they are two, give each a title`
    case 'least-group':
      return `the board was made for groups of ${note.tiles} or more, but Collapse takes groups of 2 or more`
    case 'other-scoring':
      return 'the board was made for (n - 1)² points a group, but Collapse gives (n - 2)²'
    case 'moves-left-out':
      return 'this is the board as it was dealt: the saved moves are left out'
  }
}
