import { useLayoutEffect } from 'preact/hooks'
import { type Action, noteInput, useActions } from '../../input/actions.ts'
import { type KeyUse, STRAIGHT, chosenUses, keyName } from '../../input/bindings.ts'
import { isBusy } from '../../input/busy.ts'
import { topDialog } from '../../input/controls.ts'
import { settings } from '../../state/settings.ts'
import { t } from '../../text/text.ts'
import { announce } from '../../ui/announce.tsx'
import type { Bench } from './bench.ts'
import { nextBrush } from './brushes.tsx'
import { play } from './commands.ts'
import { eraseAtCursor } from './easel.tsx'

type Command = (bench: Bench) => unknown

function takeBrush(way: -1 | 1, key?: string): Command {
  return ({ brush }) => (brush.value = nextBrush(brush.peek(), way, key) ?? brush.peek())
}

/** None, left and right, up and down, both. */
function nextMirror({ mirror }: Bench): void {
  const { leftRight, upDown } = mirror.peek()
  const next = { leftRight: !leftRight, upDown: upDown !== leftRight }
  const { mirrors, noMirror } = t().editor
  mirror.value = next
  const on = (['leftRight', 'upDown'] as const).filter((way) => next[way])
  announce(on.map((way) => mirrors[way]).join('. ') || noMirror)
}

/** Away from the board its cursor is not seen. */
function erase(bench: Bench): void {
  if (document.activeElement?.role !== 'grid') return
  eraseAtCursor(bench)
}

const undo: Command = (bench) => bench.undo()
const redo: Command = (bench) => bench.redo()

const BY_KEY: Readonly<Record<string, Command>> = {
  ',': takeBrush(-1),
  '.': takeBrush(1),
  i: nextMirror,
  p: play,
  delete: erase,
}
const BY_ACTION: Partial<Record<Action['kind'], Command>> = { undo, redo }
/** By what each button does in a game: LB, RB, X, Y, the sticks and Start. */
const BY_PAD: Partial<Record<Action['kind'], Command>> = {
  undo: takeBrush(-1),
  redo: takeBrush(1),
  hint: erase,
  mute: undo,
  rules: redo,
  pause: play,
}

const NEEDED: readonly KeyUse[] = [...STRAIGHT, 'confirm', 'back', 'undo', 'redo']

/** A key that the player has chosen for something that the editor needs comes before a brush's. */
function isChosen(event: KeyboardEvent): boolean {
  return chosenUses(settings.peek().keys, event).some((use) => NEEDED.includes(use))
}

function commandOf(event: KeyboardEvent, bench: Bench): Command | undefined {
  const { ctrlKey, metaKey, altKey, code, target } = event
  // The number pad steers, and a box that is typed in has its own use for these keys.
  const isTyping = target instanceof HTMLInputElement && target.type === 'number'
  if (ctrlKey || metaKey || altKey || code.startsWith('Numpad') || isChosen(event)) return undefined
  // By place, since some layouts need Shift for a digit.
  const key = /^Digit(\d)$/.exec(code)?.[1] ?? keyName(event)
  if (event.key === '?' || (isTyping && !/^[a-z]$/.test(key))) return undefined
  return nextBrush(bench.brush.peek(), 1, key) ? takeBrush(1, key) : BY_KEY[key]
}

/** The keys and buttons that work wherever the focus is. */
export function useShortcuts(bench: Bench): void {
  useActions((action) => {
    const command = (action.pad === undefined ? BY_ACTION : BY_PAD)[action.kind]
    if (!command || topDialog() || isBusy()) return false
    command(bench)
    return true
  })
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const command = topDialog() || isBusy() ? undefined : commandOf(event, bench)
      if (!command) return
      event.preventDefault()
      if (command === erase) noteInput('keys')
      if (!event.repeat) command(bench)
    }
    addEventListener('keydown', hear, true)
    return () => removeEventListener('keydown', hear, true)
  }, [bench])
}
