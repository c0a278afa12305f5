import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Range } from 'gemfall-core/internal/rules'
import { clamped, typedAmount } from 'gemfall-core/internal/workshop'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'

interface Props {
  readonly label: string
  readonly value: number
  readonly range: Range
  readonly step?: number
  readonly isWrong?: boolean
  readonly onChange: (value: number) => void
}

/** A number to type, to turn by left and right, or to step by the buttons at its sides. */
export function Stepper({ label, value, range, step = 1, isWrong, onChange }: Props): JSX.Element {
  const { editor } = t()
  const [typed, setTyped] = useState<{ text: string; value: number } | null>(null)
  const text = typed?.value === value ? typed.text : String(value)
  const type = (entered: string): void => {
    const meant = typedAmount(entered, range) ?? value
    // A low number stays in the box, since more digits may follow.
    setTyped({ text: Number(entered) < range.min ? entered : String(meant), value: meant })
    onChange(meant)
  }
  const side = (way: -1 | 1): JSX.Element => {
    const steps = way > 0 ? Math.floor(value / step) : Math.ceil(value / step)
    const next = clamped((steps + way) * step, range)
    return (
      <button
        type="button"
        tabIndex={-1}
        aria-label={(way > 0 ? editor.more : editor.fewer)(label)}
        aria-disabled={next === value}
        onClick={() => onChange(next)}
      >
        <Icon name={way > 0 ? 'plus' : 'minus'} />
      </button>
    )
  }
  return (
    <span class="stepper" style={{ '--digits': text.length }}>
      {side(-1)}
      <input
        type="number"
        min={step === 1 ? range.min : 0}
        max={range.max}
        step={step}
        value={text}
        aria-label={label}
        aria-invalid={isWrong ?? false}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => type(event.currentTarget.value)}
        onChange={() => setTyped(null)}
        onBlur={() => setTyped(null)}
      />
      {side(1)}
    </span>
  )
}
