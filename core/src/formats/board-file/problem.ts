type LineCause =
  | { readonly cause: 'too-wide' | 'too-tall'; readonly line: number; readonly limit: number }
  | {
      readonly cause: 'ragged'
      readonly line: number
      readonly cells: number
      readonly expected: number
    }
  | { readonly cause: 'too-many-colours'; readonly line: number; readonly limit: number }
  | { readonly cause: 'floating-tile'; readonly line: number; readonly cell: string }
  | { readonly cause: 'bad-cell'; readonly line: number; readonly text: string }
  | {
      readonly cause: 'wrong-size'
      readonly line: number
      readonly cols: number
      readonly rows: number
    }
  | { readonly cause: 'unclear-line' | 'missing-row' | 'broken-json'; readonly line: number }

/** Lines count from 1. Where a format's rows are not lines, `line` is the row, from the top. */
export type LineProblem = LineCause & { readonly inRows?: true }

/** Why a board file was turned down. It is data, so that it can be translated. */
export type BoardProblem =
  | LineProblem
  | { readonly cause: 'empty' | 'not-a-board' | 'seed-only' }
  | { readonly cause: 'too-large'; readonly megabytes: number }
  | { readonly cause: 'several-boards'; readonly count: number }
  | { readonly cause: 'cell-count'; readonly cells: number; readonly expected: number }

function describeCause(problem: BoardProblem): string {
  switch (problem.cause) {
    case 'not-a-board':
      return 'this is not a board or a replay'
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
      return `the board is wider than the limit of ${problem.limit} columns`
    case 'too-tall':
      return `the board is taller than the limit of ${problem.limit} rows`
    case 'ragged':
      return `ragged rows: this one has ${problem.cells} ${problem.cells === 1 ? 'cell' : 'cells'}, not ${problem.expected}`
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
