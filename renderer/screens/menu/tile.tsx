import type { ComponentChildren, JSX } from 'preact'
import { useId } from 'preact/hooks'
import './tile.css'

interface Props {
  /** The button's name. */
  readonly title: string
  /** Names the colour behind its picture. */
  readonly tint: string
  readonly picture: ComponentChildren
  /** Of a game that waits. It is shown in place of the line. */
  readonly waiting?: string | undefined
  readonly onClick: () => void
  /** One short line that says what it is, or where the player stands. */
  readonly children: ComponentChildren
}

/** One way to play. */
export function Tile({ title, tint, picture, waiting, onClick, children }: Props): JSX.Element {
  const id = useId()
  return (
    <button
      class="card way-tile"
      aria-labelledby={id}
      aria-describedby={`${id}-line`}
      onClick={onClick}
    >
      <span class="way-picture" data-tint={tint}>
        {picture}
      </span>
      <strong id={id}>{title}</strong>
      <span id={`${id}-line`} class="way-line">
        {waiting ? <span class="tag">{waiting}</span> : children}
      </span>
    </button>
  )
}
