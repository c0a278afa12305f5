import type { JSX } from 'preact'
import './select.css'

interface Props<T> {
  readonly label: string
  readonly value: T
  readonly choices: readonly (readonly [value: T, text: string])[]
  readonly onChange: (value: T) => void
}

/** For more choices than a row of buttons can hold. The label is for screen readers. */
export function Select<T>({ label, value, choices, onChange }: Props<T>): JSX.Element {
  return (
    <select
      class="select"
      aria-label={label}
      value={choices.findIndex(([each]) => each === value)}
      onChange={({ currentTarget }) => {
        const choice = choices[currentTarget.selectedIndex]
        if (choice) onChange(choice[0])
      }}
    >
      {choices.map(([, text], index) => (
        <option key={index} value={index}>
          {text}
        </option>
      ))}
    </select>
  )
}
