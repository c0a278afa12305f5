import type { JSX } from 'preact'
import { gameCode } from 'gemfall-core/internal/formats'
import type { LiveGame } from '../../play/live-game.ts'
import { home } from '../../state/routes.ts'
import { describeOptions } from '../../text/describe.ts'
import { t } from '../../text/text.ts'
import { Dialog } from '../../ui/dialog.tsx'

/** It repeats the panel's controls, since a gamepad's pad steers the board and cannot reach them. */
export function PauseDialog({ live }: { live: LiveGame }): JSX.Element {
  const { game } = t()
  const { round } = live
  const { deal } = round.session
  const showMe = () => {
    round.resume()
    live.showMe()
  }
  return (
    <Dialog title={game.paused} onDismiss={() => round.resume()}>
      <p class="deal-line">{[describeOptions(deal), gameCode(deal)].filter(Boolean).join(' · ')}</p>
      <div class="buttons two">
        <button class="button primary whole" onClick={() => round.resume()}>
          {game.resume}
        </button>
        <button class="button" onClick={() => live.restart()}>
          {game.restart}
        </button>
        <button class="button" onClick={() => live.end()}>
          {game.endGame}
        </button>
        {live.selection.picks && (
          <button class="button" onClick={showMe}>
            {game.showMe}
          </button>
        )}
        <button class={live.selection.picks ? 'button' : 'button whole'} onClick={home}>
          {game.saveAndLeave}
        </button>
      </div>
    </Dialog>
  )
}
