import type { JSX } from 'preact'
import { MODE_IDS, type ModeId } from 'gemfall-core/internal/rules'
import { t } from '../text/text.ts'
import { Choice } from './fields.tsx'

type Props =
  | { readonly all?: never; readonly value: ModeId; readonly onChange: (mode: ModeId) => void }
  | {
      /** Also offers every mode at once, as `null`. */
      readonly all: true
      readonly value: ModeId | null
      readonly onChange: (mode: ModeId | null) => void
    }

export function ModePicker(props: Props): JSX.Element {
  const { history, modes, scores } = t()
  const choices = MODE_IDS.map((mode) => [mode, modes[mode].title] as const)
  return props.all ? (
    <Choice {...props} label={scores.mode} choices={[[null, history.allModes], ...choices]} />
  ) : (
    <Choice {...props} label={scores.mode} choices={choices} />
  )
}
