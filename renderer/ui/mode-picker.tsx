import type { JSX } from 'preact'
import { type Category, modesWith } from 'gemfall-core/internal/game'
import { MODE_IDS, type ModeId } from 'gemfall-core/internal/rules'
import { settings } from '../state/settings.ts'
import { t } from '../text/text.ts'
import { Choice } from './fields.tsx'

type Props =
  | {
      readonly all?: never
      /** Offered after those that have tables. */ readonly also?: ModeId
      readonly value: ModeId
      readonly onChange: (mode: ModeId) => void
    }
  | {
      /** Also offers the modes that have no scores to compare, the levels, and every mode at once, as `null`. */
      readonly all: true
      readonly value: Category | null
      readonly onChange: (mode: Category | null) => void
    }

export function ModePicker(props: Props): JSX.Element {
  const { history, modes, scores } = t()
  const choices = (props.all ? MODE_IDS : modesWith('table').concat(props.also ?? [])).map(
    (mode) => [mode, modes[mode].title] as const,
  )
  return props.all ? (
    <Choice
      {...props}
      label={scores.mode}
      choices={[[null, history.allModes], ...choices, ['level', history.levels]]}
    />
  ) : (
    <Choice {...props} label={scores.mode} choices={choices} />
  )
}

/** The mode whose scores are shown first: the one played last, if it has any. */
export function scoredMode(): ModeId {
  const { lastMode } = settings.value
  return modesWith('table').includes(lastMode) ? lastMode : 'blitz'
}
