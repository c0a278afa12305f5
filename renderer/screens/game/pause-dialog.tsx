import type { JSX } from 'preact'
import { gameCode } from '../../../core/src/game-code.ts'
import { home } from '../../app/routes.ts'
import type { Table } from '../../play/table.ts'
import { describeOptions } from '../../text/describe.ts'
import { t } from '../../text/text.ts'
import { Dialog } from '../../ui/dialog.tsx'

/** It repeats the panel's controls, since a gamepad's pad steers the board and cannot reach them. */
export function PauseDialog({ table }: { table: Table }): JSX.Element {
  const { game } = t()
  const { round } = table
  const { deal } = round.session
  const showMe = () => {
    round.resume()
    table.showMe()
  }
  return (
    <Dialog title={game.paused} onDismiss={() => round.resume()}>
      <p class="deal-line">{[describeOptions(deal), gameCode(deal)].filter(Boolean).join(' · ')}</p>
      <div class="buttons two">
        <button class="button primary whole" onClick={() => round.resume()}>
          {game.resume}
        </button>
        <button class="button" onClick={() => table.restart()}>
          {game.restart}
        </button>
        <button class="button" onClick={() => table.end()}>
          {game.endGame}
        </button>
        {table.hand.picks && (
          <button class="button" onClick={showMe}>
            {game.showMe}
          </button>
        )}
        <button class={table.hand.picks ? 'button' : 'button whole'} onClick={home}>
          {game.saveAndLeave}
        </button>
      </div>
    </Dialog>
  )
}
