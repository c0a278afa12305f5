import type { JSX } from 'preact'
import { useId, useLayoutEffect, useState } from 'preact/hooks'
import { type Range, inRange } from 'gemfall-core/internal/rules'
import { t } from '../../text/text.ts'

interface Props {
  readonly label: string
  readonly value: number
  readonly range: Range
  readonly disabled?: boolean
  /** Hears only of values in range. */
  readonly onChange: (value: number) => void
}

export function NumberField({ label, value, range, disabled, onChange }: Props): JSX.Element {
  const id = useId()
  const [typed, setTyped] = useState(String(value))
  useLayoutEffect(() => setTyped(String(value)), [value, disabled])
  const valid = inRange(Number(typed), range)
  const type = (text: string) => {
    setTyped(text)
    if (inRange(Number(text), range)) onChange(Number(text))
  }
  return (
    <div class="field">
      <div>
        <label for={id}>{label}</label>
        <small
          id={`${id}-range`}
          key={valid}
          class={valid ? undefined : 'error'}
          role={valid ? undefined : 'alert'}
        >
          {valid ? `${range.min}–${range.max}` : t().options.range(range.min, range.max)}
        </small>
      </div>
      <input
        id={id}
        type="number"
        required
        min={range.min}
        max={range.max}
        value={typed}
        disabled={disabled}
        aria-invalid={!valid}
        aria-describedby={`${id}-range`}
        onInput={(event) => type(event.currentTarget.value)}
      />
    </div>
  )
}
