import type { JSX } from 'preact'
import type { Colour } from '../../../core/src/board.ts'
import type { ModeId } from '../../../core/src/modes/registry.ts'
import { GemPicture } from '../../board/mini-board.tsx'

const COLOURS: Record<ModeId, Colour> = { gemmatch: 3, blitz: 4, collapse: 1 }

/** The gem that stands for a mode, in lists and on the calendar. */
export function ModeGem({ mode }: { mode: ModeId }): JSX.Element {
  return <GemPicture colour={COLOURS[mode]} special={null} />
}
