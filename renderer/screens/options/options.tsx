import type { JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { newDeal, startDeal } from 'gemfall-core/internal/game'
import { COLLAPSE_PRESETS, MODES, type Options, SWITCHES } from 'gemfall-core/internal/rules'
import { MiniBoard } from '../../board/mini-board.tsx'
import { startMode } from '../../play/start-game.ts'
import type { Screens } from '../../state/routes.ts'
import { changeSettings, settings } from '../../state/settings.ts'
import { t } from '../../text/text.ts'
import { Choice, Switch } from '../../ui/fields.tsx'
import { Page } from '../../ui/page.tsx'
import { NumberField } from './number-field.tsx'
import './options.css'

export function OptionsScreen({ mode }: Screens['options']): JSX.Element {
  const { options: words, modes } = t()
  const { defaults, limits, input } = MODES[mode]
  const options = settings.value.options[mode]
  const { cols, rows, colours, seconds } = options
  const picks = input === 'pick'
  // A new key empties the fields of anything half typed.
  const [resets, setResets] = useState(0)
  const change = (part: Partial<Options>) =>
    changeSettings({ options: { ...settings.value.options, [mode]: { ...options, ...part } } })
  const replace = (part: Partial<Options>) => {
    change(part)
    setResets(resets + 1)
  }
  const sample = useMemo(
    () => startDeal(newDeal(mode, 1, options)).state.board,
    [cols, rows, colours],
  )
  const play = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault()
    const wrong = event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"]')
    if (wrong) wrong.focus()
    else void startMode(mode)
  }

  return (
    <Page title={words.title(modes[mode].title)} class="options">
      <form class="card form" noValidate onSubmit={play}>
        {picks && (
          <Choice
            label={words.presets}
            value={COLLAPSE_PRESETS.find(
              (each) => each.cols === cols && each.rows === rows && each.colours === colours,
            )}
            choices={COLLAPSE_PRESETS.map((each) => [
              each,
              `${each.cols}×${each.rows} · ${each.colours}`,
            ])}
            onChange={(preset) => replace(preset ?? {})}
          />
        )}
        {(picks ? (['cols', 'rows', 'colours'] as const) : (['cols', 'rows'] as const)).map(
          (name) => (
            <NumberField
              key={name + resets}
              label={words.amounts[name]}
              value={options[name]}
              range={limits[name]}
              onChange={(value) => change({ [name]: value })}
            />
          ),
        )}
        {limits.seconds && (
          <>
            <NumberField
              key={resets}
              label={words.amounts.seconds}
              value={seconds ?? defaults.seconds ?? limits.seconds.min}
              range={limits.seconds}
              disabled={seconds === null}
              onChange={(value) => change({ seconds: value })}
            />
            <Switch
              label={words.untimed}
              value={seconds === null}
              onChange={(untimed) => change({ seconds: untimed ? null : defaults.seconds })}
            />
          </>
        )}
        {SWITCHES.filter((name) => name in defaults).map((name) => (
          <Switch
            key={name}
            label={words.switches[name]}
            value={options[name] === true}
            onChange={(on) => change({ [name]: on })}
          />
        ))}
        <div class="buttons">
          <button class="button primary">{words.play}</button>
          <button class="button" type="button" onClick={() => replace(defaults)}>
            {words.reset}
          </button>
        </div>
      </form>
      <div class="sample">
        <div>
          <MiniBoard board={sample} />
        </div>
        <p>{words.ownTable}</p>
      </div>
    </Page>
  )
}
