import type { Result } from '../../base/result.ts'
import type { Board } from '../../board/board.ts'
import type { BoardProblem } from './problem.ts'

/** What the player is told about a board that was read. It is data, so that it can be translated. */
export type BoardNote =
  | {
      readonly kind: 'colour-or-blank'
      readonly mark: string
      /** The board if the mark is an empty cell. */
      readonly blanked: Board
    }
  | { readonly kind: 'skipped-line' | 'joined'; readonly line: number }
  | { readonly kind: 'least-group'; readonly tiles: number }
  | { readonly kind: 'other-scoring' | 'moves-left-out' }

export interface FoundBoard {
  readonly board: Board
  readonly notes: readonly BoardNote[]
}

export type Found = Result<FoundBoard, BoardProblem>

/** The boards of a file: one at least. Each is read when it is asked for, and may fail alone. */
export type BoardSet = readonly (() => Found)[]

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
