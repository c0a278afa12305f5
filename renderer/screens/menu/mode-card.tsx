import type { JSX } from 'preact'
import { useId, useLayoutEffect, useRef } from 'preact/hooks'
import type { ModeId } from 'gemfall-core/internal/rules'
import type { SavedGame } from '../../../electron/shared/contract.ts'
import { ModePicture } from '../../board/mode-pictures.tsx'
import { continueGame, startMode } from '../../play/start-game.ts'
import { go } from '../../state/routes.ts'
import { settings } from '../../state/settings.ts'
import { describeDaily, describeOptions } from '../../text/describe.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'

interface Props {
  readonly mode: ModeId
  /** `undefined` while it loads. */
  readonly best: number | null | undefined
  readonly saved: SavedGame | undefined
}

export function ModeCard({ mode, best, saved }: Props): JSX.Element {
  const { modes, menu } = t()
  const { lastMode, options } = settings.value
  const id = useId()
  const card = useRef<HTMLButtonElement>(null)
  useLayoutEffect(() => {
    if (mode === lastMode) card.current?.focus()
  }, [])
  return (
    <div class={`card mode-card ${mode === lastMode ? 'last' : ''}`}>
      <button
        ref={card}
        class="mode-start"
        aria-labelledby={id}
        aria-describedby={`${id}-rule ${id}-best`}
        onClick={() => startMode(mode)}
      >
        <span class="mode-picture">
          <ModePicture mode={mode} />
        </span>
        <span id={id} class="mode-title">
          {modes[mode].title}
        </span>
        <span id={`${id}-rule`} class="mode-rule">
          {modes[mode].rule}
        </span>
        <span id={`${id}-best`} class={typeof best === 'number' ? 'mode-best' : 'mode-best none'}>
          {best === undefined ? '\u00a0' : best === null ? menu.noBest : menu.best(best)}
        </span>
      </button>
      <div class="mode-foot">
        {saved && (
          <button
            class="button primary"
            aria-describedby={id}
            title={saved.game.daily ? describeDaily(saved.game.daily) : undefined}
            onClick={() => continueGame(saved.game)}
          >
            {menu.continue}
          </button>
        )}
        <button
          class="button mode-options"
          title={menu.options}
          aria-describedby={id}
          onClick={() => go('options', { mode })}
        >
          <Icon name="sliders" />
          <span class="unseen">{menu.options} </span>
          {!saved && <span>{describeOptions({ mode, options: options[mode] })}</span>}
        </button>
      </div>
    </div>
  )
}
