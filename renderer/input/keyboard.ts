import { platform, settings } from '../state/settings.ts'
import {
  type Action,
  boundariesCrossed,
  diagonalsExpected,
  dispatch,
  noteInput,
  offerToScreen,
} from './actions.ts'
import { actionOfUse, keyName, useOfKey } from './bindings.ts'
import { activateFocused } from './controls.ts'
import { catchLostFocus } from './lost-focus.ts'

/** A control is pressed by these without our help. */
const PRESSING = [' ', 'Enter']
const REPEATING: readonly Action['kind'][] = ['move', 'undo', 'redo']

function actionOf(event: KeyboardEvent): Action | null {
  const key = keyName(event)
  const { ctrlKey, metaKey, altKey, shiftKey } = event
  if (platform.value === 'macos' && key === 'f' && ctrlKey && metaKey) return { kind: 'fullscreen' }
  if ((ctrlKey || metaKey) && !altKey) {
    if (key === 'z') return { kind: shiftKey ? 'redo' : 'undo' }
    return key === 'y' ? { kind: 'redo' } : null
  }
  if (altKey && key !== '?') return null
  const use = useOfKey(settings.peek().keys, event, diagonalsExpected())
  return use ? actionOfUse(use) : null
}

/** Whether the focused control has its own use for this key. */
function belongsToControl({ target, key, metaKey }: KeyboardEvent, action: Action): boolean {
  if (/^(Escape|F\d+)$/.test(key) || (action.kind === 'fullscreen' && metaKey)) return false
  if (target instanceof HTMLSelectElement)
    return (action.kind === 'confirm' && PRESSING.includes(key)) || target.matches(':open')
  if (!(target instanceof HTMLInputElement)) return false
  if (target.type === 'number') return /^(\d|Backspace|Enter)$/.test(key)
  return target.type === 'text' && key !== 'ArrowUp' && key !== 'ArrowDown'
}

/** A button is left to press itself, as assistive technology expects. A switch would not, on Enter. */
function confirm(event: KeyboardEvent, action: Action): void {
  if (offerToScreen(action)) {
    event.preventDefault()
  } else if (event.target instanceof HTMLInputElement || !PRESSING.includes(event.key)) {
    event.preventDefault()
    activateFocused()
  }
}

export function listenToKeyboard(): void {
  let pressedAt = -1
  /** The key that confirmed, while it is down. */
  let confirming: string | null = null
  addEventListener('keyup', ({ code }) => code === confirming && (confirming = null))
  addEventListener('blur', () => (confirming = null))
  catchLostFocus()
  addEventListener('pointerdown', () => noteInput('pointer'), true)
  addEventListener('keydown', (event) => {
    if (!event.repeat) pressedAt = boundariesCrossed()
    if (event.defaultPrevented || event.isComposing) return
    const action = actionOf(event)
    if (event.key === 'Tab') noteInput('keys')
    if (!action) return
    const typing = belongsToControl(event, action)
    if (!typing && (action.kind === 'move' || action.kind === 'confirm')) noteInput('keys')
    const stale = event.repeat && pressedAt !== boundariesCrossed()
    if (typing) {
      if (stale) event.preventDefault()
    } else if (stale || (event.repeat && !REPEATING.includes(action.kind))) {
      event.preventDefault()
    } else if (action.kind === 'confirm') {
      confirming = event.code
      confirm(event, action)
    } else {
      event.preventDefault()
      const sweeps = event.shiftKey || confirming !== null
      dispatch(action.kind === 'move' ? { ...action, repeats: event.repeat, sweeps } : action)
    }
  })
}
