// What reading a board gives. Problems and notes are data, so that they can be translated.
import { type Result, fail, ok } from '../../base/result.ts'
import type { Board } from '../../board/board.ts'

/** Lines count from 1. Where a format's rows are not lines, `line` is the row, from the top. */
export type LineProblem = Readonly<
  { line: number; inRows?: true } & (
    | { cause: 'too-wide' | 'too-tall'; limit: number }
    | { cause: 'too-many-colours'; limit: number }
    | { cause: 'ragged'; cells: number; expected: number }
    | { cause: 'floating-tile'; cell: string }
    | { cause: 'bad-cell'; text: string }
    | { cause: 'wrong-size'; cols: number; rows: number }
    | { cause: 'unclear-line' | 'missing-row' | 'broken-json' }
  )
>

export type BoardProblem =
  | LineProblem
  | { readonly cause: 'empty' | 'not-a-board' | 'other-level' | 'seed-only' }
  | { readonly cause: 'too-large'; readonly megabytes: number }
  | { readonly cause: 'several-boards'; readonly count: number }
  | { readonly cause: 'cell-count'; readonly cells: number; readonly expected: number }

/** What the player is told about a board that was read. `blanked` has the mark as an empty cell. */
export type BoardNote =
  | { readonly kind: 'colour-or-blank'; readonly mark: string; readonly blanked: Board }
  | { readonly kind: 'skipped-line' | 'joined'; readonly line: number }
  | { readonly kind: 'least-group'; readonly tiles: number }
  | { readonly kind: 'other-scoring' | 'moves-left-out' }

/** A mask is written in 0 and 1 alone. */
export type Found = Result<{ board: Board; notes: BoardNote[]; isMask: boolean }, BoardProblem>

/** The boards of a file: one at least. Each is read when it is asked for, and may fail alone. */
export type BoardSet = readonly (() => Found)[]

export const NOT_A_BOARD: Found = fail({ cause: 'not-a-board' })

export function withNotes(found: Found, notes: readonly BoardNote[]): Found {
  return found.ok ? ok({ ...found.value, notes: [...found.value.notes, ...notes] }) : found
}

export function withLeastGroup(found: Found, tiles = 2): Found {
  return withNotes(found, tiles === 2 ? [] : [{ kind: 'least-group', tiles }])
}
