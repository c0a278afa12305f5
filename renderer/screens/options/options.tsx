import type { JSX } from 'preact'
import { useMemo, useRef, useState } from 'preact/hooks'
import { kindRules, newDeal, startDeal } from 'gemfall-core/internal/game'
import { MODES, MODE_IDS, type ModeId, type Options, SWITCHES } from 'gemfall-core/internal/rules'
import { MiniBoard } from '../../board/mini-board.tsx'
import { offerFreshRace } from '../../play/race-bot.ts'
import { startMode } from '../../play/start-game.ts'
import type { Screens } from '../../state/routes.ts'
import { changeSettings, settings } from '../../state/settings.ts'
import { t } from '../../text/text.ts'
import { Choice, Switch } from '../../ui/fields.tsx'
import { Page } from '../../ui/page.tsx'
import { visitState } from '../../ui/visit-state.ts'
import { LimitFields } from './limit-fields.tsx'
import { NumberField } from './number-field.tsx'
import './options.css'

/** A duel's terms are chosen with its rival. */
const WITH_OPTIONS = MODE_IDS.filter((mode) => !MODES[mode].hasSides)

const useChosen = visitState<{ mode?: ModeId }>(() => ({}))

function ModeOptions({ mode }: { mode: ModeId }): JSX.Element {
  const { options: words, medals } = t()
  const { defaults, limits, offered, presets } = MODES[mode]
  const rules = kindRules({ mode })
  const options = settings.value.options[mode]
  const { cols, rows, colours } = options
  // A new key empties the fields of anything half typed.
  const [resets, setResets] = useState(0)
  const set = (chosen: Options) =>
    changeSettings({ options: { ...settings.value.options, [mode]: chosen } })
  const change = (part: Partial<Options>) => set({ ...options, ...part })
  const replace = (chosen: Options) => {
    set(chosen)
    setResets(resets + 1)
  }
  const sample = useMemo(
    () => startDeal(newDeal(mode, 1, options)).state.board,
    [cols, rows, colours],
  )
  const form = useRef<HTMLFormElement>(null)
  const ifValid = (start: (mode: ModeId) => unknown) => (event: Event) => {
    event.preventDefault()
    const wrong = form.current?.querySelector<HTMLElement>('[aria-invalid="true"]')
    if (wrong) wrong.focus()
    else start(mode)
  }

  return (
    <>
      <form class="card form" ref={form} noValidate onSubmit={ifValid(startMode)}>
        {presets.length > 0 && (
          <Choice
            label={words.presets}
            value={presets.find(
              (each) => each.cols === cols && each.rows === rows && each.colours === colours,
            )}
            choices={presets.map((each) => [each, `${each.cols}×${each.rows} · ${each.colours}`])}
            onChange={(preset) => replace({ ...options, ...preset })}
          />
        )}
        {offered.map((name) => (
          <NumberField
            key={name + resets}
            label={words.amounts[name]}
            value={options[name]}
            range={limits[name]}
            onChange={(value) => change({ [name]: value })}
          />
        ))}
        <LimitFields key={resets} mode={mode} options={options} onChange={set} />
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
          {rules.medals && (
            <button class="button" type="button" onClick={ifValid(offerFreshRace)}>
              {medals.race}
            </button>
          )}
          <button class="button" type="button" onClick={() => replace(defaults)}>
            {words.reset}
          </button>
        </div>
      </form>
      <div class="sample">
        <div>
          <MiniBoard board={sample} />
        </div>
        {rules.table && <p>{words.ownTable}</p>}
      </div>
    </>
  )
}

export function OptionsScreen({ mode: last }: Screens['options']): JSX.Element {
  const { menu, modes, scores } = t()
  const [{ mode = WITH_OPTIONS.includes(last) ? last : 'blitz' }, choose] = useChosen()
  return (
    <Page title={menu.options} class="options">
      <Choice
        label={scores.mode}
        value={mode}
        choices={WITH_OPTIONS.map((each) => [each, modes[each].title])}
        onChange={(each) => choose({ mode: each })}
      />
      <ModeOptions key={mode} mode={mode} />
    </Page>
  )
}
