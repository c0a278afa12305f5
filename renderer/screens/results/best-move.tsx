import type { JSX } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import { type Timeline, modeOf } from 'gemfall-core/internal/game'
import { BoardCanvas } from '../../board/board-canvas.tsx'
import { MoveMarks } from '../../board/move-marks.tsx'
import { playAloud } from '../../play/aloud.ts'
import type { Highlight } from '../../play/kinds/kind.ts'
import { Round, type Source } from '../../play/round.ts'
import { Position, showLine } from '../../play/sources.ts'
import { reducedMotion } from '../../state/settings.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'

/** The medal lands first, and the move is seen marked before it is made. */
const WAIT_MS = 1500
const SPEED = 0.7

/** It plays once by itself, and again when pressed. */
export function BestMoveReplay({
  timeline,
  best,
}: {
  timeline: Timeline
  best: Highlight
}): JSX.Element {
  const { format } = t()
  const { deal, moves } = timeline.replay
  const { index, count, points, until, title, label } = best
  const { at = 0, move } = moves[index] ?? {}
  const sequel = moves.slice(index + 1, index + count).map((each) => each.move)
  const state = useMemo(() => timeline.stateBefore(index), [])
  const position = (): Position => new Position(modeOf(deal), state, at, until)
  const round = useMemo(() => {
    const made = new Round<Source>(position())
    made.setSpeed(SPEED)
    // It is only a picture: nothing may take it for a game's board.
    made.view.grid.element.role = null
    made.view.grid.element.replaceChildren()
    return made
  }, [])
  const { view } = round
  const [showing, show] = useState<{ readonly silent: boolean } | null>(null)

  useEffect(() => {
    if (reducedMotion.peek()) return undefined
    const timer = setTimeout(() => show((now) => now ?? { silent: true }), WAIT_MS)
    return () => clearTimeout(timer)
  }, [])
  useEffect(() => {
    if (!showing || !move) return round.cut(position())
    const hush = showing.silent ? undefined : playAloud(round)
    void showLine(round, position(), [move, ...sequel]).then(() => show(null))
    return hush
  }, [showing])
  useEffect(() => () => round.close(), [])

  return (
    <div class="best-move">
      <div class="best-move-board" style={{ '--tallness': view.size.rows / view.size.cols }} inert>
        <BoardCanvas view={view}>
          {!showing && move && <MoveMarks state={state} marks={[{ move, tone: 'best' }]} />}
        </BoardCanvas>
      </div>
      <button aria-label={label} onClick={() => show({ silent: false })}>
        <Icon name="play" />
        <span class="label">{title}</span>
        <b>{format.signed(points)}</b>
      </button>
    </div>
  )
}
