/** A click this soon after the window got the focus back was aimed at the window, not at the page. */
const FOCUS_CLICK_MS = 250

let focusedAt = -Infinity
let blurred = false
let pressed: EventTarget | null = null

addEventListener('blur', () => (blurred = true))
addEventListener('focus', () => {
  if (blurred) focusedAt = performance.now()
})

function isBackground(target: EventTarget | null): boolean {
  return target instanceof Element && !target.closest('button, a, input, fieldset, .card')
}

/** Props that make a click beside a screen's controls and cards do something. */
export function onBackground(
  act: () => void,
): Record<'onPointerDown' | 'onClick', (event: Event) => void> {
  return {
    onPointerDown({ target }) {
      pressed = performance.now() - focusedAt > FOCUS_CLICK_MS ? target : null
    },
    onClick({ target }) {
      if (target === pressed && isBackground(target)) act()
    },
  }
}
