import { signal } from '@preact/signals'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { back } from '../state/routes.ts'
import { toggleFullscreen, toggleMute } from '../state/settings.ts'
import { isBusy } from './busy.ts'
import { activateFocused, topDialog } from './controls.ts'
import type { Direction } from './direction.ts'
import { moveFocus, stepFocus } from './focus.ts'
import { focusIsParked } from './lost-focus.ts'

/** What the player asks for, whether by keyboard, gamepad or the native menu. */
export type Action = (
  | (Direction & {
      readonly kind: 'move'
      /** The direction is held down, and this is not its first step. */
      readonly repeats?: boolean
      /** Confirm is held down too, or Shift. */
      readonly sweeps?: boolean
    })
  | {
      readonly kind:
        | 'confirm'
        | 'back'
        | 'previous'
        | 'next'
        | 'pause'
        | 'hint'
        | 'undo'
        | 'redo'
        | 'mute'
        | 'keys'
        | 'rules'
        | 'fullscreen'
        | 'away'
    }
) & {
  /** The index of the gamepad that it came from, if any. */
  readonly pad?: number
}

/** Says whether it has dealt with the action. */
type Handler = (action: Action) => boolean

const UNDER_DIALOGS: readonly Action['kind'][] = ['away', 'pause', 'rules']
/** These are the window's, and no press on a screen. */
const WHILE_BUSY: readonly Action['kind'][] = ['away', 'mute', 'fullscreen']
/** Two presses this close together were one decision. */
const DOUBLE_PRESS_MS = 350

const handlers = new Set<Handler>()
let boundaries = 0
let crossedAt = -Infinity
let presses = 0
let lastConfirm: { readonly at: number; readonly boundaries: number } | null = null
let doubled = false
/** While a screen is on its way: whether Back has been pressed, which is meant for that one. */
let backAhead: boolean | null = null
let diagonals = false
let showKeys = (): void => {}

/** The list of keys is a dialog, which this floor cannot draw. */
export function whenKeysAsked(show: () => void): void {
  showKeys = show
}

/** Only a board with diagonal moves is worth a gamepad's short wait for them, or a command's key. */
export function expectDiagonals(expected: boolean): void {
  diagonals = expected
}

export function diagonalsExpected(): boolean {
  return diagonals && !topDialog()
}

/** Called when a screen or dialog comes or goes: a key held down across that must stop repeating. */
export function crossBoundary(): void {
  boundaries++
  crossedAt = performance.now()
}

/** In milliseconds. */
export function sinceBoundary(): number {
  return performance.now() - crossedAt
}

export function boundariesCrossed(): number {
  return boundaries
}

/** Lets a screen take actions before the defaults do. Under a dialog it hears only a few. */
export function useActions(handler: Handler): void {
  const latest = useRef(handler)
  latest.current = handler
  useLayoutEffect(() => {
    const current: Handler = (action) => latest.current(action)
    handlers.add(current)
    return () => void handlers.delete(current)
  }, [])
}

/** Whether this confirm is the second half of a double press, whose first brought up what is on show. */
export function isDoubled(): boolean {
  return doubled
}

function noteDoubling({ kind }: Action): void {
  const [first, at] = [lastConfirm, performance.now()]
  doubled = first !== null && first.boundaries !== boundaries && at - first.at < DOUBLE_PRESS_MS
  lastConfirm = kind === 'confirm' ? { at, boundaries } : null
}

export function offerToScreen(action: Action): boolean {
  if (isBusy() && !WHILE_BUSY.includes(action.kind)) {
    if (action.kind === 'back' && backAhead !== null) backAhead = true
    return true
  }
  noteDoubling(action)
  if (action.kind === 'confirm' && focusIsParked()) return true
  if (topDialog() && !UNDER_DIALOGS.includes(action.kind)) return false
  return [...handlers].some((handler) => handler(action))
}

export function dispatch(action: Action): void {
  if (offerToScreen(action)) return
  const dialog = topDialog()
  if (action.kind === 'move') moveFocus(action)
  else if (action.kind === 'confirm') activateFocused()
  else if (action.kind === 'previous') stepFocus(-1)
  else if (action.kind === 'next') stepFocus(1)
  else if (action.kind === 'mute') toggleMute()
  else if (action.kind === 'fullscreen') toggleFullscreen()
  else if (action.kind === 'keys') showKeys()
  else if (action.kind === 'back' && dialog) dialog.dispatchEvent(new Event('cancel'))
  else if (action.kind === 'back') back()
}

export function expectScreen(): void {
  backAhead ??= false
}

/** So two quick presses of Back lead two screens back. */
export function screenArrived(): void {
  const pressed = backAhead
  backAhead = null
  if (pressed) dispatch({ kind: 'back' })
}

/** Whether the last thing pressed was on a gamepad, which has no letters to type. */
export const padInUse = signal(false)

export function deviceInUse(): 'keys' | 'pad' | 'pointer' {
  if (document.documentElement.dataset.input !== 'keys') return 'pointer'
  return padInUse.peek() ? 'pad' : 'keys'
}

export function pressesMade(): number {
  return presses
}

/** Focus rings and the board's cursor show only while keys or a gamepad are in use. */
export function noteInput(device: 'keys' | 'pad' | 'pointer'): void {
  presses++
  const { dataset } = document.documentElement
  const kind = device === 'pointer' ? device : 'keys'
  if (dataset.input !== kind) dataset.input = kind
  // A click must not take away what it is about to land on.
  if (device !== 'pointer') padInUse.value = device === 'pad'
}
