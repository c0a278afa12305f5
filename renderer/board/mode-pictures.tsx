import type { JSX } from 'preact'
import { type Board, type Colour, boardFromRows } from 'gemfall-core/internal/board'
import type { ModeId } from 'gemfall-core/internal/rules'
import { GemPicture } from './mini-board.tsx'

const COLOURS: Record<ModeId, Colour> = { gemmatch: 3, blitz: 4, collapse: 1 }

/** The gem that stands for a mode, in lists and on the calendar. */
export function ModeGem({ mode }: { mode: ModeId }): JSX.Element {
  return <GemPicture colour={COLOURS[mode]} special={null} />
}

/** A corner of a board that shows what each mode is like. */
export const MODE_PICTURES: Record<ModeId, Board> = {
  gemmatch: boardFromRows(['3 1 4 2 3', '2 4 * 1 4', '1 2 1 3 2']),
  blitz: boardFromRows(['5 6 2 4+ 1', '3 5 1 6 2', '4 1! 5 3 6']),
  collapse: boardFromRows(['2 2 . . .', '1 2 4 4 .', '1 1 3 4 3']),
}
