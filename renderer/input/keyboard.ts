import { platform } from '../state/settings.ts'
import {
  type Action,
  boundariesCrossed,
  diagonalsExpected,
  dispatch,
  noteInput,
  offerToScreen,
} from './actions.ts'
import { activateFocused } from './controls.ts'
import { catchLostFocus } from './lost-focus.ts'

/** By position, so that the same block of keys steers on every layout. */
const DIRECTIONS: readonly (readonly [col: number, row: number, ...codes: string[]])[] = [
  [0, 1, 'ArrowUp', 'KeyW', 'Numpad8'],
  [0, -1, 'ArrowDown', 'KeyS', 'Numpad2'],
  [-1, 0, 'ArrowLeft', 'KeyA', 'Numpad4'],
  [1, 0, 'ArrowRight', 'KeyD', 'Numpad6'],
  [-1, 1, 'KeyQ', 'Numpad7'],
  [1, 1, 'KeyE', 'Numpad9'],
  [-1, -1, 'KeyZ', 'Numpad1'],
  [1, -1, 'KeyC', 'Numpad3'],
]

type Command = Exclude<Action, { kind: 'move' }>['kind']

/** By what is printed on the key, since these are remembered by their initials. */
const COMMANDS: Readonly<Record<string, Command>> = {
  ' ': 'confirm',
  enter: 'confirm',
  escape: 'back',
  p: 'pause',
  m: 'mute',
  h: 'hint',
  r: 'rules',
  u: 'undo',
  backspace: 'undo',
  y: 'redo',
  '?': 'keys',
  f1: 'keys',
}
const REPEATING: readonly Action['kind'][] = ['move', 'undo', 'redo']

type Key = Pick<KeyboardEvent, 'key' | 'code'>

/** On a layout with no Latin letters, the key in the usual place stands in. */
export function keyName({ key, code }: Key): string {
  return (/^[ -~]+$/.test(key) ? key : code.replace(/^Key/, '')).toLowerCase()
}

/**
 * What a key does by itself. Where a layout puts a command's letter among those that steer, the
 * command wins, since the arrows steer too. But a board with diagonals has nothing to undo or redo,
 * and needs the diagonal that a German keyboard calls Y.
 */
export function plainAction(key: Key, diagonals: boolean): Action | null {
  const [col, row] = DIRECTIONS.find((entry) => entry.includes(key.code)) ?? []
  const kind = COMMANDS[keyName(key)]
  if (col === undefined || row === undefined) return kind ? { kind } : null
  const idle = diagonals && col !== 0 && row !== 0 && (kind === 'undo' || kind === 'redo')
  return kind && !idle ? { kind } : { kind: 'move', col, row }
}

function actionOf(event: KeyboardEvent): Action | null {
  const key = keyName(event)
  const { ctrlKey, metaKey, altKey, shiftKey } = event
  if (platform.value === 'macos' ? key === 'f' && ctrlKey && metaKey : key === 'f11')
    return { kind: 'fullscreen' }
  if ((ctrlKey || metaKey) && !altKey) {
    if (key === 'z') return { kind: shiftKey ? 'redo' : 'undo' }
    return key === 'y' ? { kind: 'redo' } : null
  }
  if (altKey && key !== '?') return null
  return plainAction(event, diagonalsExpected())
}

/** Whether the focused control has its own use for this key. */
function belongsToControl({ target, key }: KeyboardEvent, action: Action): boolean {
  if (action.kind === 'back' || action.kind === 'fullscreen' || key === 'F1') return false
  if (target instanceof HTMLSelectElement)
    return action.kind === 'confirm' || target.matches(':open')
  if (!(target instanceof HTMLInputElement)) return false
  if (target.type === 'number') return /^(\d|Backspace|Enter)$/.test(key)
  return target.type === 'text' && key !== 'ArrowUp' && key !== 'ArrowDown'
}

/** A button is left to press itself, as assistive technology expects. A switch would not, on Enter. */
function confirm(event: KeyboardEvent, action: Action): void {
  if (offerToScreen(action)) {
    event.preventDefault()
  } else if (event.target instanceof HTMLInputElement) {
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
