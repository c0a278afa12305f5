// The panel and the pause dialog both have these, since a gamepad steers the board and cannot reach the panel.

import type { JSX } from 'preact'
import type { LiveGame } from '../../play/live-game.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'

export function ShowMeButton({ live }: { live: LiveGame }): JSX.Element | null {
  if (!live.ruleset.demonstrate) return null
  const show = (): void => {
    live.round.resume()
    live.showMe()
  }
  return (
    <button class="button" disabled={live.demonstration.value !== null} onClick={show}>
      <Icon name="eye" />
      {t().game.showMe}
    </button>
  )
}

export function StopButtons({ live }: { live: LiveGame }): JSX.Element {
  const { game } = t()
  const { giveUp } = live.conduct
  if (giveUp)
    return (
      <button class="button whole" disabled={!giveUp.isOpen()} onClick={() => live.giveUp()}>
        {giveUp.label()}
      </button>
    )
  return (
    <>
      <button class="button" onClick={() => live.restart()}>
        {game.restart}
      </button>
      {live.kind.endHelp && (
        <button class="button" onClick={() => live.end()}>
          {game.endGame}
        </button>
      )}
    </>
  )
}
