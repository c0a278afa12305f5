import type { JSX } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import { type BestMove, type Timeline, modeOf } from 'gemfall-core/internal/game'
import { BoardCanvas } from '../../board/board-canvas.tsx'
import { BoardView } from '../../board/board-view.ts'
import { MoveMarks } from '../../board/move-marks.tsx'
import { playClip, showStill } from '../../replay/clip.ts'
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
  best: BestMove
}): JSX.Element {
  const { results, format } = t()
  const { deal, moves } = timeline.replay
  const { index, points, until } = best
  const { at = 0, move } = moves[index] ?? {}
  const state = useMemo(() => timeline.stateBefore(index), [])
  const view = useMemo(() => {
    const picture = new BoardView(state.board)
    // It is only a picture: nothing may take it for a game's board.
    picture.grid.element.role = null
    picture.grid.element.replaceChildren()
    return picture
  }, [])
  const [showing, show] = useState<{ readonly silent: boolean } | null>(null)

  useEffect(() => {
    if (reducedMotion.peek()) return undefined
    const timer = setTimeout(() => show((now) => now ?? { silent: true }), WAIT_MS)
    return () => clearTimeout(timer)
  }, [])
  useEffect(() => {
    if (!showing || !move) return showStill(view, state, at)
    const script = { mode: modeOf(deal), state, at, moves: [move], until, ...showing }
    return playClip(view, script, () => show(null), SPEED)
  }, [showing])

  return (
    <div class="best-move">
      <div class="best-move-board" style={{ '--tallness': view.size.rows / view.size.cols }} inert>
        <BoardCanvas view={view}>
          {!showing && move && <MoveMarks board={state.board} marks={[{ move, tone: 'best' }]} />}
        </BoardCanvas>
      </div>
      <button
        aria-label={results.replayBestMove(index + 1, points)}
        onClick={() => show({ silent: false })}
      >
        <Icon name="play" />
        <span class="label">{results.bestMove}</span>
        <b>{format.signed(points)}</b>
      </button>
    </div>
  )
}
