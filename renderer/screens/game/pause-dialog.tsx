import type { JSX } from 'preact'
import { gameCode } from 'gemfall-core/internal/formats'
import { activityRules } from 'gemfall-core/internal/game'
import type { LiveGame } from '../../play/live-game.ts'
import { toggleRules } from '../../play/rules-dialog.tsx'
import { leave } from '../../play/start-game.ts'
import { describeDaily } from '../../text/describe.ts'
import { t } from '../../text/text.ts'
import { IconButton, WindowButtons } from '../../ui/buttons.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { ShowMeButton, StopButtons } from './buttons.tsx'

export function PauseDialog({ live }: { live: LiveGame }): JSX.Element {
  const { game: words, rules, workshop } = t()
  const { round, kind, ruleset } = live
  const game = live.label.value
  const { deal } = game.replay
  const { waits, back } = activityRules(game)
  const facts = [
    game.daily && describeDaily(game.daily),
    kind.describeOptions(deal),
    gameCode(deal),
  ]
  return (
    <Dialog title={words.paused} onDismiss={() => round.resume()}>
      <p class="deal-line">{facts.filter(Boolean).join(' · ')}</p>
      <div class="buttons two">
        <button class="button primary whole" onClick={() => round.resume()}>
          {words.resume}
        </button>
        <StopButtons live={live} />
        <ShowMeButton live={live} />
        <button class={ruleset.demonstrate ? 'button' : 'button whole'} onClick={() => leave(game)}>
          {waits ? words.saveAndLeave : back === 'editor' ? workshop.toEditor : words.backToReview}
        </button>
      </div>
      <WindowButtons>
        <IconButton icon="book" label={rules.title} onClick={() => void toggleRules(deal)} />
      </WindowButtons>
    </Dialog>
  )
}
