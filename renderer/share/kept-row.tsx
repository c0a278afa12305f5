import type { ComponentChildren, JSX } from 'preact'
import { useId } from 'preact/hooks'
import './kept.css'

interface Props {
  readonly title: string
  readonly about: ComponentChildren
  readonly actions: readonly (readonly [label: string, take: () => unknown])[]
}

/** A row of a `.kept` list: something that is set aside, and what can be done with it. */
export function KeptRow({ title, about, actions }: Props): JSX.Element {
  const id = useId()
  return (
    <li>
      <div class="kept-about" id={id}>
        <b>{title}</b> <span>{about}</span>
      </div>
      {actions.map(([label, take]) => (
        <button key={label} type="button" class="button" aria-describedby={id} onClick={take}>
          {label}
        </button>
      ))}
    </li>
  )
}
