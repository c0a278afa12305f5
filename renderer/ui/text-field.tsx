import type { JSX } from 'preact'
import { useId } from 'preact/hooks'
import { padInUse } from '../input/actions.ts'
import { LetterPad } from './letter-pad.tsx'

interface Props {
  readonly label: string
  readonly value: string
  readonly help: string
  /** Shown in place of the help. */
  readonly error: string | null
  readonly maxLength?: number
  readonly onInput: (value: string) => void
}

export function TextField({
  label,
  value,
  help,
  error,
  maxLength = 1000,
  onInput,
}: Props): JSX.Element {
  const id = useId()
  return (
    <div class="text-field">
      <input
        type="text"
        dir="auto"
        aria-label={label}
        placeholder={label}
        value={value}
        maxLength={maxLength}
        spellcheck={false}
        autocomplete="off"
        aria-invalid={error !== null}
        aria-describedby={id}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <p id={id} key={error} class={error ? 'error' : undefined} role={error ? 'alert' : undefined}>
        {error ?? help}
      </p>
      {padInUse.value && <LetterPad value={value} onInput={onInput} />}
    </div>
  )
}
