// The system takes neither a gamepad nor a game that is only watched for a sign of life.

import type { ReadonlySignal } from '@preact/signals'
import { bridge } from './bridge.ts'

/** A reason lapses after this long, so that a game that was walked away from lets the display sleep. */
const IDLE_MS = 5 * 60_000

type Reason = 'pad' | ReadonlySignal<unknown>

const timers = new Map<Reason, ReturnType<typeof setTimeout>>()
let lastPress = ''

function keepAwake(reason: Reason): void {
  if (timers.size === 0) void bridge.call('keepAwake', true)
  clearTimeout(timers.get(reason))
  timers.set(
    reason,
    setTimeout(() => letSleep(reason), IDLE_MS),
  )
}

export function letSleep(reason: Reason): void {
  clearTimeout(timers.get(reason))
  if (timers.delete(reason) && timers.size === 0) void bridge.call('keepAwake', false)
}

/** The same press again does not count: a pad that lies on its stick repeats one for ever. */
export function keepAwakeForPad(press: string): void {
  if (press !== lastPress) keepAwake('pad')
  lastPress = press
}

/** From now, and from each change of a game's state. Gives the way to stop. */
export function keepAwakeFor(state: ReadonlySignal<unknown>): () => void {
  const stop = state.subscribe(() => keepAwake(state))
  return () => {
    stop()
    letSleep(state)
  }
}
