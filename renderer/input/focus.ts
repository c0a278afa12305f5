const FOCUSABLE = ':is(button, input, select, a[href], [tabindex]):not(:disabled, [tabindex="-1"])'
/** How much worse a step sideways is than one ahead, when looking for the next control. */
const SIDEWAYS_COST = 3

export function topDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1)
}

function gap(low: number, high: number, otherLow: number, otherHigh: number): number {
  return Math.max(0, otherLow - high, low - otherHigh)
}

function cost(from: DOMRect, to: DOMRect, col: number, row: number): number {
  const across = gap(from.left, from.right, to.left, to.right)
  const down = gap(from.top, from.bottom, to.top, to.bottom)
  const dx = to.left + to.width / 2 - from.left - from.width / 2
  const dy = to.top + to.height / 2 - from.top - from.height / 2
  const ahead = col === 0 ? -dy * row > from.height / 2 : dx * col > from.width / 2
  if (!ahead) return Infinity
  const [forward, sideways] = col === 0 ? [down, across] : [across, down]
  return forward + sideways * SIDEWAYS_COST + Math.hypot(dx, dy) / 100
}

/** A gamepad has no keys to type with, so left and right turn a number, slider or list. */
function adjust(element: Element | null, step: number): boolean {
  if (element instanceof HTMLInputElement && ['number', 'range'].includes(element.type)) {
    element.stepUp(step)
  } else if (element instanceof HTMLSelectElement) {
    element.selectedIndex = Math.min(element.length - 1, Math.max(0, element.selectedIndex + step))
  } else {
    return false
  }
  for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true }))
  return true
}

/** Scrolls a long page on by a step, unless the next control is already near enough to show. */
function scrollTowards(next: Element | undefined, row: number): boolean {
  const area = (topDialog() ?? document).querySelector('.scrolls') ?? topDialog()
  if (!area || row === 0) return false
  const { top, bottom, height } = area.getBoundingClientRect()
  const target = next?.getBoundingClientRect()
  const near =
    target &&
    area.contains(next ?? null) &&
    gap(top, bottom, target.top, target.bottom) < height / 3
  const before = area.scrollTop
  if (!near) area.scrollBy(0, (-row * height) / 3)
  return area.scrollTop !== before
}

/** Moves the focus to the nearest control in a direction. */
export function moveFocus({ col, row }: { col: number; row: number }): void {
  const focused = document.activeElement
  if (col !== 0 && adjust(focused, col)) return
  const controls = [...(topDialog() ?? document).querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (each) => each.checkVisibility(),
  )
  if (!focused?.matches(FOCUSABLE)) {
    controls[0]?.focus()
    return
  }
  const from = focused.getBoundingClientRect()
  const next = controls
    .filter((control) => control !== focused && !control.contains(focused))
    .map((control) => ({ control, cost: cost(from, control.getBoundingClientRect(), col, row) }))
    .filter((each) => each.cost < Infinity)
    .toSorted((a, b) => a.cost - b.cost)[0]?.control
  if (!scrollTowards(next, row)) next?.focus()
}

export function activateFocused(): void {
  const focused = document.activeElement
  if (focused instanceof HTMLInputElement && focused.type === 'text') focused.form?.requestSubmit()
  else if (focused instanceof HTMLElement && focused.matches(FOCUSABLE)) focused.click()
}
