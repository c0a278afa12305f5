import type { ComponentChildren, JSX } from 'preact'

interface Field<T> {
  readonly label: string
  readonly value: T
  readonly onChange: (value: T) => void
}

export function Switch({ label, value, onChange }: Field<boolean>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="checkbox"
        class="switch"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  )
}

/** From 0 to 100. */
export function Slider({ label, value, onChange }: Field<number>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="range"
        step={5}
        value={value}
        style={{ '--filled': `${value}%` }}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  )
}

interface ChoiceProps<T> extends Field<T> {
  readonly choices: readonly (readonly [value: T, text: ComponentChildren])[]
}

/** A row of buttons of which one is on. The label is for screen readers. */
export function Choice<T>({ label, value, choices, onChange }: ChoiceProps<T>): JSX.Element {
  return (
    <div class="choice" role="group" aria-label={label}>
      {choices.map(([each, text], index) => (
        <button
          key={index}
          type="button"
          aria-pressed={each === value}
          onClick={() => onChange(each)}
        >
          {text}
        </button>
      ))}
    </div>
  )
}
