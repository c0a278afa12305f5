import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { useActions } from '../input/actions.ts'
import { isControl, topDialog } from '../input/controls.ts'
import { useKeys } from './use-keys.ts'

interface Props {
  readonly label: string
  /** A whole number from 0 to `max`. */
  readonly value: number
  readonly max: number
  /** The value in words. */
  readonly text: string
  readonly onSeek: (value: number) => void
  readonly onStep: (way: -1 | 1) => void
  readonly children: ComponentChildren
}

/** A chart that is also the slider through a game. Left and Right step a move; Home and End jump. */
export function Scrubber({
  label,
  value,
  max,
  text,
  onSeek,
  onStep,
  children,
}: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null)
  useLayoutEffect(() => {
    const take = (): void => input.current?.focus({ preventScroll: true })
    // A click on a button or the board leaves the focus here, so that the keys go on doing what the screen says.
    const keep = (event: MouseEvent): void => {
      if (!(event.target instanceof Element) || !event.target.closest('button, [role="grid"]'))
        return
      if (topDialog()) return
      event.preventDefault()
      take()
    }
    take()
    addEventListener('mousedown', keep)
    return () => removeEventListener('mousedown', keep)
  }, [])
  useKeys({ Home: () => onSeek(0), End: () => onSeek(max) })
  // On another control, left and right are needed to get about.
  useActions((action) => {
    const focused = document.activeElement
    const elsewhere = focused !== input.current && isControl(focused)
    if (action.kind !== 'move' || action.row !== 0 || elsewhere) return false
    onStep(action.col < 0 ? -1 : 1)
    return true
  })
  return (
    <div class="scrubber" style={{ '--places': max + 1, '--place': value }}>
      <div class="scrubber-chart" aria-hidden="true">
        {children}
      </div>
      <input
        ref={input}
        type="range"
        aria-label={label}
        aria-valuetext={text}
        max={max}
        value={value}
        onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
      />
    </div>
  )
}
