import type { JSX } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import { type Timeline, modeOf } from 'gemfall-core/internal/game'
import { BoardCanvas } from '../../board/board-canvas.tsx'
import { MoveMarks } from '../../board/move-marks.tsx'
import { playAloud } from '../../play/aloud.ts'
import type { Highlight, Way } from '../../play/kinds/kind.ts'
import { Round, type Source } from '../../play/round.ts'
import { Position, showLine } from '../../play/sources.ts'
import { reducedMotion } from '../../state/settings.ts'
import { t } from '../../text/text.ts'

/** The medal lands first, and the move is seen marked before it is made. */
const WAIT_MS = 1500
const SPEED = 0.7

interface Props {
  readonly timeline: Timeline
  readonly best: Highlight
  /** Is given the way to play it again, for those who have no pointer. */
  readonly offer: (encore: Way) => void
}

/** It plays once by itself, and again when clicked. */
export function BestMoveReplay({ timeline, best, offer }: Props): JSX.Element {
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

  const act = (): void => show({ silent: false })

  useEffect(() => offer({ label: title, name: label, icon: 'eye', act }), [])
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
    <figure class="best-move" title={label} onClick={act}>
      <div class="best-move-board" style={{ '--tallness': view.size.rows / view.size.cols }} inert>
        <BoardCanvas view={view}>
          {!showing && move && <MoveMarks state={state} marks={[{ move, tone: 'best' }]} />}
        </BoardCanvas>
      </div>
      <figcaption>
        <span class="label">{title}</span> <b>{format.signed(points)}</b>
      </figcaption>
    </figure>
  )
}
