// Which key does what: those that always do, and one more for each use, which a player can change.
import type { Action } from './actions.ts'

export type Key = Pick<KeyboardEvent, 'key' | 'code'>

/**
 * A key is named by its place, as `KeyW`, or by what is printed on it, as `p`; none is `''`. The usual
 * ones that steer go by place, to be one block on every layout, and the commands by their initials.
 */
type Binding = string

interface Use {
  readonly action: Action
  readonly usual: Binding
  /** So that no choice can lock a player out. */
  readonly always: readonly Binding[]
}

const use = (action: Action, usual: Binding, ...always: Binding[]): Use => ({
  action,
  usual,
  always,
})
const move = (col: number, row: number): Action => ({ kind: 'move', col, row })

const USES = {
  up: use(move(0, 1), 'KeyW', 'ArrowUp', 'Numpad8'),
  left: use(move(-1, 0), 'KeyA', 'ArrowLeft', 'Numpad4'),
  down: use(move(0, -1), 'KeyS', 'ArrowDown', 'Numpad2'),
  right: use(move(1, 0), 'KeyD', 'ArrowRight', 'Numpad6'),
  upLeft: use(move(-1, 1), 'KeyQ', 'Numpad7'),
  upRight: use(move(1, 1), 'KeyE', 'Numpad9'),
  downLeft: use(move(-1, -1), 'KeyZ', 'Numpad1'),
  downRight: use(move(1, -1), 'KeyC', 'Numpad3'),
  confirm: use({ kind: 'confirm' }, 'Space', 'enter'),
  back: use({ kind: 'back' }, '', 'escape'),
  pause: use({ kind: 'pause' }, 'p'),
  hint: use({ kind: 'hint' }, 'h'),
  rules: use({ kind: 'rules' }, 'r'),
  undo: use({ kind: 'undo' }, 'u', 'backspace'),
  redo: use({ kind: 'redo' }, 'y'),
  mute: use({ kind: 'mute' }, 'm'),
  keys: use({ kind: 'keys' }, '', '?', 'f1'),
  fullscreen: use({ kind: 'fullscreen' }, '', 'f11'),
}

export type KeyUse = keyof typeof USES
/** Only those that differ from the usual. */
export type OwnKeys = Readonly<Partial<Record<KeyUse, Binding>>>

const ALL = Object.keys(USES) as KeyUse[]
export const STRAIGHT: readonly KeyUse[] = ['up', 'left', 'down', 'right']
export const DIAGONAL: readonly KeyUse[] = ['upLeft', 'upRight', 'downLeft', 'downRight']

/** On a layout with no Latin letters, the key in the usual place stands in. */
export function keyName({ key, code }: Key): string {
  return (/^[ -~]+$/.test(key) ? key : code.replace(/^Key/, '')).toLowerCase()
}

const isKey = (key: Key, binding: Binding): boolean =>
  binding !== '' && (binding === key.code || binding === keyName(key))

export function bindingOf(own: OwnKeys, name: KeyUse): Binding {
  return own[name] ?? USES[name].usual
}

/** What this key does whatever a player chooses. */
export function fixedUse(key: Key): KeyUse | undefined {
  return ALL.find((name) => USES[name].always.some((binding) => isKey(key, binding)))
}

/** Two, where a layout puts a command's letter among those that steer. The command comes first. */
export function boundUses(own: OwnKeys, key: Key): KeyUse[] {
  return ALL.filter((name) => isKey(key, bindingOf(own, name))).toReversed()
}

/** Those that the player gave it, which come before a screen's own use for the key. */
export function chosenUses(own: OwnKeys, key: Key): KeyUse[] {
  return boundUses(own, key).filter((name) => name in own)
}

/**
 * Of two, the command wins, since the arrows steer too. But a board with diagonals has nothing to
 * undo or redo, and needs the diagonal that a German keyboard calls Y.
 */
export function useOfKey(own: OwnKeys, key: Key, diagonals: boolean): KeyUse | undefined {
  const [first, second] = boundUses(own, key)
  const isIdle = diagonals && (first === 'undo' || first === 'redo')
  return fixedUse(key) ?? (isIdle && second && DIAGONAL.includes(second) ? second : first)
}

export const actionOfUse = (name: KeyUse): Action => USES[name].action

/** With `null`, the use has no key of its own. The use that had the key gets this one's old key. */
export function rebound(own: OwnKeys, name: KeyUse, key: Key | null): OwnKeys {
  const holders = key ? boundUses(own, key) : []
  if (holders.includes(name)) return own
  const old = bindingOf(own, name)
  const changes = holders.map((holder, index) => [holder, index === 0 ? old : ''] as const)
  const all: OwnKeys = { ...own, ...Object.fromEntries(changes), [name]: key?.code ?? '' }
  const usual: readonly string[] = ALL.filter(
    (each) =>
      all[each] === USES[each].usual || (each === name && key && isKey(key, USES[each].usual)),
  )
  return Object.fromEntries(Object.entries(all).filter(([each]) => !usual.includes(each)))
}
