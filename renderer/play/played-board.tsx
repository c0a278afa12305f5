import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { BoardCanvas } from '../board/board-canvas.tsx'
import { crossBoundary, expectDiagonals } from '../input/actions.ts'
import { keepAwakeFor } from '../state/awake.ts'
import type { Played } from './controls.ts'

interface Props {
  readonly live: Played
  /** By a pause or a dialog. */
  readonly covered?: boolean
  readonly children: ComponentChildren
}

/** The player's board. It has the focus and the keys while it is in play, and else is out of reach. */
export function PlayedBoard({ live, covered = false, children }: Props): JSX.Element {
  const { view } = live.round
  const playing = !covered && !live.isOver
  useLayoutEffect(() => {
    crossBoundary()
    view.grid.element.inert = !playing
    if (playing) view.grid.element.focus()
    expectDiagonals(playing && live.controls.diagonals)
    return () => expectDiagonals(false)
  }, [live, playing])
  useLayoutEffect(() => (playing ? keepAwakeFor(live.round.state) : undefined), [live, playing])
  return <BoardCanvas view={view}>{children}</BoardCanvas>
}
