import type { JSX } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { hasDialog } from '../../app/dialogs.tsx'
import type { GameStart } from '../../app/routes.ts'
import { BoardCanvas } from '../../board/board-canvas.tsx'
import { type Action, useActions } from '../../input/actions.ts'
import { Table } from '../../play/table.ts'
import './panel.css'
import './game.css'
import './overlays.css'
import { DemonstrationBar, Overlays } from './overlays.tsx'
import { Panel } from './panel.tsx'
import { PauseDialog } from './pause-dialog.tsx'

function steer(table: Table, action: Action): boolean {
  const { round, cursor } = table
  const { element: grid } = round.view.grid
  if (action.kind === 'away') {
    table.hold()
  } else if (action.kind === 'pause') {
    if (hasDialog.peek()) return true
    if (round.paused.peek()) round.resume()
    else table.pause()
  } else if (table.demonstration.peek()) {
    if (action.kind !== 'back') return false
    table.stopShowing()
  } else if (action.kind === 'move') {
    grid.focus()
    cursor.move(action)
  } else if (action.kind === 'confirm') {
    if (document.activeElement instanceof HTMLButtonElement) return false
    grid.focus()
    cursor.confirm()
  } else if (action.kind === 'back') {
    if (!cursor.letGo()) table.pause()
  } else if (action.kind === 'hint') {
    table.adviser.hint()
  } else if (action.kind === 'undo' || action.kind === 'redo') {
    round[action.kind]()
  } else {
    return false
  }
  return true
}

export function GameScreen(start: GameStart): JSX.Element {
  const table = useMemo(() => new Table(start), [])
  const demonstration = table.demonstration.value
  const { view } = demonstration?.round ?? table.round
  const paused = table.round.paused.value
  const covered = paused || hasDialog.value
  useActions((action) => steer(table, action))
  useLayoutEffect(() => {
    if (!covered && !demonstration) view.grid.element.focus()
  }, [covered, demonstration])

  return (
    <main
      class="game"
      data-paused={paused || undefined}
      style={{ '--aspect': view.size.cols / view.size.rows }}
    >
      <Panel table={table} />
      <div class="game-board">
        <BoardCanvas view={view}>
          {demonstration ? (
            <DemonstrationBar table={table} demonstration={demonstration} />
          ) : (
            <Overlays table={table} />
          )}
        </BoardCanvas>
      </div>
      {paused && !hasDialog.value && !table.round.state.value.over && <PauseDialog table={table} />}
    </main>
  )
}
