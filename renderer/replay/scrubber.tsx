import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { useActions } from '../input/actions.ts'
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
  useLayoutEffect(() => input.current?.focus({ preventScroll: true }), [])
  useKeys({
    ArrowLeft: () => onStep(-1),
    ArrowRight: () => onStep(1),
    Home: () => onSeek(0),
    End: () => onSeek(max),
  })
  // A gamepad needs left and right to get about, so it steps only from here.
  useActions((action) => {
    if (action.kind !== 'move' || action.row !== 0 || document.activeElement !== input.current)
      return false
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
