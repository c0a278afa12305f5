import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { controls } from '../input/controls.ts'
import { playerId } from '../state/players.ts'
import { route } from '../state/routes.ts'
import { t } from '../text/text.ts'
import { IconButton } from './buttons.tsx'

const TOAST_MS = 2500
const LETTER_MS = 50
/** A message this fresh when the screen changes is meant for the new one. */
const ON_THE_WAY_MS = 50
/** How far apart the places are that a passing message tries, in pixels. */
const PLACE_STEP = 8

/** `true` stays until it is closed; `'screen'` also goes when the player leaves the screen. */
type Stay = boolean | 'screen'

interface Extras {
  /** It replaces an earlier message on the same topic. */
  readonly topic?: string
  /** It goes when another player is chosen, which the menu stays through. */
  readonly personal?: boolean
  /** A button beside a message that stays, such as Undo. */
  readonly offer?: { readonly label: string; readonly take: () => unknown }
}

interface Toast extends Extras {
  readonly text: string
  readonly stays: Stay
  readonly at: number
}

/** Oldest first. */
const toasts = signal<readonly Toast[]>([])

function drop(gone: (each: Toast) => boolean): void {
  toasts.value = toasts.peek().filter((each) => !gone(each))
}

route.subscribe(() => {
  drop(({ stays, at }) => stays !== true && performance.now() - at > ON_THE_WAY_MS)
})
playerId.subscribe(() => drop(({ personal = false }) => personal))

/** A message that does not interrupt. */
export function toast(text: string, stays: Stay = false, extras: Extras = {}): void {
  const added = { text, stays, at: performance.now(), topic: text, ...extras }
  drop((each) => each.topic === added.topic || each.text === text || (!stays && !each.stays))
  toasts.value = [...toasts.peek(), added]
  if (!stays) setTimeout(() => drop((each) => each === added), TOAST_MS + text.length * LETTER_MS)
}

/** The lowest place in the window where `box` covers the least of any control or notice. */
function clearTop(box: DOMRect): number {
  const others = [...controls(), ...document.querySelectorAll('.notices')]
    .map((each) => each.getBoundingClientRect())
    .filter(({ left, right }) => left < box.right && right > box.left)
  const covered = (top: number): number =>
    others.reduce(
      (sum, other) =>
        sum + Math.max(0, Math.min(other.bottom, top + box.height) - Math.max(other.top, top)),
      0,
    )
  let best = innerHeight - box.height - PLACE_STEP
  for (let top = best; top >= 0; top -= PLACE_STEP) if (covered(top) < covered(best)) best = top
  return best
}

/** It floats, since making room would move the buttons under the pointer twice in a few seconds. */
function Passing({ text }: { text: string }): JSX.Element {
  const box = useRef<HTMLParagraphElement>(null)
  useLayoutEffect(() => {
    if (!box.current) return
    // As a popover it shows above the dialog whose button caused it.
    box.current.showPopover()
    box.current.style.top = `${clearTop(box.current.getBoundingClientRect())}px`
  }, [])
  return (
    <p ref={box} class="toast" popover="manual">
      {text}
    </p>
  )
}

/** One strip that the screen makes room for. It shows the newest; closing that shows the next. */
function Notices({ notices }: { notices: readonly Toast[] }): JSX.Element | null {
  const shown = notices.at(-1)
  const strip = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const { style } = document.body
    const observer = new ResizeObserver(() =>
      style.setProperty('--notices', `${strip.current?.offsetHeight ?? 0}px`),
    )
    if (strip.current) observer.observe(strip.current)
    return () => {
      observer.disconnect()
      style.removeProperty('--notices')
    }
  }, [])
  if (!shown) return null
  const { offer } = shown
  const close = (): void => drop((each) => each === shown)
  return (
    // A click here leaves the focus where it was, which may be on a board.
    <div class="notices" ref={strip} onMouseDown={(event) => event.preventDefault()}>
      <div>
        {notices.map((each) => (
          <p key={each.text} class={each === shown ? undefined : 'unseen'} role="alert">
            {each.text}
          </p>
        ))}
      </div>
      {notices.length > 1 && <span class="tag">+{notices.length - 1}</span>}
      {offer && (
        <button
          key={shown.text}
          class="button"
          onClick={() => {
            close()
            offer.take()
          }}
        >
          {offer.label}
        </button>
      )}
      <IconButton icon="close" label={t().common.close} onClick={close} />
    </div>
  )
}

export function Toasts(): JSX.Element {
  const notices = toasts.value.filter(({ stays }) => stays)
  const passing = toasts.value.find(({ stays }) => !stays)
  return (
    <div class="toasts" aria-live="polite">
      {notices.length > 0 && <Notices notices={notices} />}
      {passing && <Passing key={passing.text} text={passing.text} />}
    </div>
  )
}
