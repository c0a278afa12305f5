import type { JSX } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { BoardCanvas } from '../../board/board-canvas.tsx'
import { aspectOf } from '../../board/sight.ts'
import { type Action, useActions } from '../../input/actions.ts'
import { steerBoard } from '../../play/controls.ts'
import { LiveGame } from '../../play/live-game.ts'
import { PlayedBoard } from '../../play/played-board.tsx'
import { useRulesKey } from '../../play/rules-dialog.tsx'
import type { GameStart } from '../../state/routes.ts'
import { hasDialog } from '../../ui/dialogs.tsx'
import { DemonstrationBar, Overlays } from './overlays.tsx'
import { Panel } from './panel.tsx'
import { PauseDialog } from './pause-dialog.tsx'
import './panel.css'
import './game.css'
import './overlays.css'
import './ready-go.css'
import './dead-end.css'

function steer(live: LiveGame, action: Action): boolean {
  const { round } = live
  if (live.conduct.heeds?.(action) === false) return true
  if (action.kind !== 'away') live.hurry()
  if (action.kind === 'away') {
    live.hold()
  } else if (action.kind === 'pause') {
    if (hasDialog.peek()) return true
    if (round.paused.peek()) round.resume()
    else live.pause()
  } else if (live.deadEnd.peek() && (action.kind === 'confirm' || action.kind === 'back')) {
    if (action.kind === 'confirm' && document.activeElement instanceof HTMLButtonElement)
      return false
    live.leaveDeadEnd()
  } else if (live.demonstration.peek()) {
    if (action.kind !== 'back') return false
    live.stopShowing()
  } else if (steerBoard(live, action)) {
    return true
  } else if (action.kind === 'back') {
    live.pause()
  } else if (action.kind === 'hint' || action.kind === 'undo' || action.kind === 'redo') {
    live[action.kind]()
  } else {
    return false
  }
  return true
}

export function GameScreen(start: GameStart): JSX.Element {
  const live = useMemo(() => new LiveGame(start), [])
  const demonstration = live.demonstration.value
  const paused = live.round.paused.value
  useActions((action) => steer(live, action))
  useRulesKey(live.round.session.deal)
  // These go on to the board as well, so the first click on a gem also selects it.
  useLayoutEffect(() => {
    const listening = new AbortController()
    const first = { capture: true, signal: listening.signal }
    addEventListener('keydown', ({ repeat }) => repeat || live.hurry(), first)
    addEventListener('pointerdown', () => live.readyGo.goOn(), first)
    addEventListener('pointerdown', () => live.skipShow(), first)
    return () => listening.abort()
  }, [])

  return (
    <main
      class="game"
      data-paused={paused || undefined}
      style={{ '--aspect': aspectOf(live.round.session.deal) }}
    >
      <Panel live={live} />
      <div class="game-board">
        {demonstration ? (
          <BoardCanvas view={demonstration.round.view}>
            <DemonstrationBar live={live} demonstration={demonstration} />
          </BoardCanvas>
        ) : (
          <PlayedBoard live={live} covered={paused || hasDialog.value}>
            <Overlays live={live} />
          </PlayedBoard>
        )}
      </div>
      {paused && !hasDialog.value && !live.round.state.value.over && <PauseDialog live={live} />}
    </main>
  )
}
