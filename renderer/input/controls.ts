const CONTROL =
  ':is(button, input, select, textarea, summary, a[href], [tabindex]):not(:disabled, [tabindex="-1"], [inert], [inert] *)'

export function topDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1)
}

/** A box that scrolls takes the focus for Tab's sake, but there is nothing to do with it. */
export function isControl(element: Element | null): element is HTMLElement {
  return element !== null && element.matches(CONTROL) && !element.matches('.scrolls')
}

/** What can be used just now, in the page's order. */
export function controls(): HTMLElement[] {
  return [...(topDialog() ?? document).querySelectorAll(CONTROL)]
    .filter(isControl)
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
}

/** Left and right turn these, since a gamepad has no keys to type with. */
export function turns(element: Element | null): element is HTMLInputElement | HTMLSelectElement {
  return element?.matches('select, input:is([type="number"], [type="range"])') ?? false
}

export function turn(control: HTMLInputElement | HTMLSelectElement, steps: number): void {
  if (control instanceof HTMLInputElement) control.stepUp(steps)
  else
    control.selectedIndex = Math.min(control.length - 1, Math.max(0, control.selectedIndex + steps))
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }))
}

export function focusOn(control: HTMLElement | undefined): void {
  control?.focus({ preventScroll: true })
  control?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  if (control instanceof HTMLInputElement && control.type === 'number') control.select()
}

export function activateFocused(): void {
  const focused = document.activeElement
  if (focused instanceof HTMLInputElement && ['text', 'number'].includes(focused.type)) {
    focused.form?.requestSubmit()
  } else if (focused instanceof HTMLSelectElement) {
    // The system's list would not hear a gamepad.
    turn(focused, focused.selectedIndex === focused.length - 1 ? -focused.length : 1)
  } else if (isControl(focused)) {
    focused.click()
  }
}
