import { boundariesCrossed, sinceBoundary } from './actions.ts'
import { isBusy } from './busy.ts'

/** How long a new screen or dialog may go unseen by a player who is pressing again. */
const UNSEEN_MS = 750
/** A pointer that has moved less than this, in pixels, has not been aimed anew. */
const STILL = { mouse: 4, touch: 16 }

interface Press {
  readonly x: number
  readonly y: number
  readonly aim: string
  readonly boundaries: number
}

/** Back on one screen and Back on the next are the same aim, and so are any two boards. */
function aimOf(target: EventTarget | null): string {
  const control = target instanceof Element ? target.closest('button, label, [role="grid"]') : null
  const title = control?.closest('dialog')?.querySelector('h2')?.textContent
  return [title, control?.ariaLabel ?? control?.textContent].join()
}

function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

/**
 * A click is ignored while the window is busy. So is one that lands on something which has only just
 * come under a pointer that has not moved: the menu's background, another button, a group of tiles.
 * So is the second half of a double click, if the first has moved another control there.
 */
export function ignoreStrayClicks(): void {
  let last: Press | null = null
  let stray = false
  let changed = false

  const judge = (event: PointerEvent): void => {
    const { x, y, pointerType, target } = event
    const press = { x, y, aim: aimOf(target), boundaries: boundariesCrossed() }
    const reach = STILL[pointerType === 'touch' ? 'touch' : 'mouse']
    const still = last !== null && Math.hypot(x - last.x, y - last.y) <= reach
    const crossed = last !== null && last.boundaries !== press.boundaries
    const elsewhere = last !== null && last.aim !== press.aim
    const unseen = crossed && elsewhere && sinceBoundary() < UNSEEN_MS
    changed = crossed || elsewhere
    stray = isBusy() || (still && unseen)
    if (stray) swallow(event)
    else last = press
  }
  const follow = (event: MouseEvent): void => {
    // A key, a pad and a screen reader click without a pointer.
    const pointed = event.type === 'pointerup' || event.detail > 0
    if (pointed ? stray || (changed && event.detail === 2) : isBusy()) swallow(event)
  }
  addEventListener('pointerdown', judge, true)
  for (const type of ['mousedown', 'pointerup', 'click'] as const)
    addEventListener(type, follow, true)
  addEventListener('keydown', () => (last = null), true)
}
