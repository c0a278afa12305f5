import { boundariesCrossed } from './actions.ts'

const DOUBLE_CLICK = { ms: 400, pixels: 4 }

/**
 * When the first half of a double click changes the screen or a dialog, the second lands on
 * something that the player has not seen: the menu's background, another button, a group of tiles.
 */
export function ignoreStrayClicks(): void {
  let first: { press: MouseEvent; boundaries: number } | null = null
  const moved = () => first !== null && first.boundaries !== boundariesCrossed()

  const filter = (event: MouseEvent) => {
    if (event.detail !== 2 || !moved()) return
    event.preventDefault()
    event.stopImmediatePropagation()
  }
  const remember = (press: MouseEvent) => {
    if (press.detail !== 2) first = { press, boundaries: boundariesCrossed() }
  }
  // The board acts on pointer events, which do not count clicks.
  const shieldBoard = (event: PointerEvent) => {
    const onBoard = event.target instanceof Element && event.target.closest('[role="grid"]')
    if (!onBoard || !first || !moved()) return
    const { timeStamp, x, y } = first.press
    const soon = event.timeStamp - timeStamp < DOUBLE_CLICK.ms
    if (soon && Math.hypot(event.x - x, event.y - y) <= DOUBLE_CLICK.pixels) event.stopPropagation()
  }
  addEventListener('mousedown', remember, true)
  addEventListener('mousedown', filter, true)
  addEventListener('click', filter, true)
  addEventListener('pointerdown', shieldBoard, true)
}
