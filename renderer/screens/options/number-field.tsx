import type { JSX } from 'preact'
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks'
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
  const [typed, setTyped] = useState<string | null>(null)
  const before = useRef(value)
  useLayoutEffect(() => setTyped(null), [disabled])
  const shown = typed ?? String(value)
  const valid = inRange(Number(shown), range)
  // On the way to 900 the box held 90, which nobody chose: a wrong number brings back the old one.
  const type = (text: string) => {
    if (typed === null) before.current = value
    setTyped(text)
    const meant = inRange(Number(text), range) ? Number(text) : before.current
    if (meant !== value) onChange(meant)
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
        value={shown}
        disabled={disabled}
        aria-invalid={!valid}
        aria-describedby={`${id}-range`}
        onInput={(event) => type(event.currentTarget.value)}
        onChange={({ currentTarget }) =>
          inRange(currentTarget.valueAsNumber, range) && setTyped(null)
        }
      />
    </div>
  )
}
