import type { ComponentChildren, JSX } from 'preact'
import { useId } from 'preact/hooks'
import { useLoad } from '../../ui/use-load.ts'
import './feature-tile.css'

/** Long enough for the menu to have been drawn, short enough to beat the player's first click. */
const LAUNCH_MS = 400

let launched: Promise<unknown> | undefined

/** As `useLoad`, but at launch it waits until the games are on screen. */
export function useAfterLaunch<T>(
  load: () => Promise<T>,
  inputs?: readonly unknown[],
): T | undefined {
  return useLoad(() => {
    launched ??= new Promise((resolve) => setTimeout(resolve, LAUNCH_MS))
    return launched.then(load)
  }, inputs)
}

interface Props {
  /** The button's name. */
  readonly title: string
  readonly picture: ComponentChildren
  /** One short line that says where the player stands. */
  readonly line: ComponentChildren
  /** Marks of progress. They give way in a narrow tile, so `line` says what matters. */
  readonly marks?: ComponentChildren
  /** Something waits to be done today. */
  readonly calling?: boolean
  readonly onClick: () => void
  /** A button of its own, in the corner. */
  readonly children?: ComponentChildren
}

/** One thing to do next. A row holds up to four. */
export function FeatureTile(props: Props): JSX.Element {
  const { title, picture, line, marks, calling, onClick, children } = props
  const id = useId()
  return (
    <div class={calling ? 'card feature calling' : 'card feature'}>
      <button
        class="feature-start"
        aria-labelledby={id}
        aria-describedby={`${id}-line ${id}-marks`}
        onClick={onClick}
      >
        <span class="feature-picture">{picture}</span>
        <strong id={id}>{title}</strong>
        <span id={`${id}-line`} class="feature-line">
          {line}
        </span>
        <span id={`${id}-marks`} class="feature-marks">
          {marks}
        </span>
      </button>
      {children}
    </div>
  )
}
