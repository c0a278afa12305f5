import { controls } from './controls.ts'

interface Held {
  readonly control: HTMLElement
  /** Nearest first. */
  readonly around: readonly HTMLElement[]
  /** Among the controls of its time. */
  readonly place: number
}

let held: Held | null = null
let parking: HTMLElement | null = null
let borrowedTabIndex = false

/** Whether the focus waits where a control was. Nothing there can be pressed. */
export function focusIsParked(): boolean {
  return parking !== null && document.activeElement === parking
}

/** Where among the controls the lost one stood, if its screen is still there. */
export function parkedPlace(): number | null {
  return focusIsParked() && held?.around.some((box) => box.isConnected) ? held.place : null
}

function unpark(): void {
  const box = parking
  parking = null
  box?.removeAttribute('data-parked')
  if (borrowedTabIndex) box?.removeAttribute('tabindex')
}

function park(box: HTMLElement): void {
  unpark()
  parking = box
  borrowedTabIndex = !box.hasAttribute('tabindex')
  if (borrowedTabIndex) box.tabIndex = -1
  box.setAttribute('data-parked', '')
  box.focus({ preventScroll: true })
}

function remember({ target }: FocusEvent): void {
  if (!(target instanceof HTMLElement) || target === parking) return
  unpark()
  const around: HTMLElement[] = []
  for (let box = target.parentElement; box && box !== document.body; box = box.parentElement)
    around.push(box)
  held = { control: target, around, place: controls().indexOf(target) }
}

const usable = (element: Element): boolean => element.isConnected && !element.matches(':disabled')

function look(): void {
  if (!held) return
  const { control, around } = held
  if (usable(control)) {
    if (focusIsParked()) control.focus({ preventScroll: true })
  } else if ([control, document.body].some((each) => each === document.activeElement)) {
    const box = around.find((each) => usable(each) && each.checkVisibility())
    const stand = box ?? document.querySelector('main')
    if (stand) park(stand)
  }
}

/**
 * When the focused control is disabled or removed, the next Enter was still meant for it, and its
 * neighbour may be Redo or another Delete. So the focus waits on the box around it, and goes back
 * if the control does.
 */
export function catchLostFocus(): void {
  addEventListener('focusin', remember)
  addEventListener(
    'pointerdown',
    () => {
      if (parking) held = null
      unpark()
    },
    true,
  )
  new MutationObserver(look).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  })
}
