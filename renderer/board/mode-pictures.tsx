import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { boardFromRows } from 'gemfall-core/internal/board'
import { MODES, type ModeId } from 'gemfall-core/internal/rules'
import { GemPicture, MiniBoard } from './mini-board.tsx'

/** The gem that stands for a mode, in lists and on the calendar. */
export function ModeGem({ mode }: { mode: ModeId }): JSX.Element {
  return <GemPicture colour={MODES[mode].emblem.colour} special={null} />
}

/** A corner of a board that shows what a mode is like. */
export function ModePicture({ mode }: { mode: ModeId }): JSX.Element {
  return <MiniBoard board={useMemo(() => boardFromRows(MODES[mode].emblem.rows), [mode])} />
}
