import { boardFromRows } from '../../../core/src/board-rows.ts'
import type { Board } from '../../../core/src/board.ts'
import type { ModeId } from '../../../core/src/modes/registry.ts'

/** A corner of a board that shows what each mode is like. */
export const MODE_PICTURES: Record<ModeId, Board> = {
  gemmatch: boardFromRows(['3 1 4 2 3', '2 4 * 1 4', '1 2 1 3 2']),
  blitz: boardFromRows(['5 6 2 4+ 1', '3 5 1 6 2', '4 1! 5 3 6']),
  collapse: boardFromRows(['2 2 . . .', '1 2 4 4 .', '1 1 3 4 3']),
}
