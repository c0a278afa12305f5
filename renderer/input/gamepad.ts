import { keepAwakeForPad, letSleep } from '../state/awake.ts'
import { boundariesCrossed, diagonalsExpected, dispatch, noteInput } from './actions.ts'
import { PadReader } from './pad-reader.ts'

const POLL_MS = 16
/** After a time away, Chromium's first readings are old ones, or none. */
const SETTLE_MS = 200

function connectedPads(): Gamepad[] {
  return navigator.getGamepads().filter((pad) => pad !== null)
}

export function isPadConnected(index: number): boolean {
  return connectedPads().some((pad) => pad.index === index)
}

/** Polls while there is a pad, and else waits for one. Gives the way to stop. */
function listen(settled: number): () => void {
  const reader = new PadReader()
  let timer: ReturnType<typeof setTimeout> | undefined
  let hadPad = false
  const poll = (): void => {
    clearTimeout(timer)
    const pads = connectedPads()
    const now = performance.now()
    const moment = { now, diagonals: diagonalsExpected(), boundaries: boundariesCrossed() }
    if (pads.length > 0 || now < settled) timer = setTimeout(poll, POLL_MS)
    if (now < settled) return reader.overlook(pads, moment)
    if (hadPad && pads.length === 0) dispatch({ kind: 'away' })
    hadPad = pads.length > 0
    for (const action of reader.read(pads, moment)) {
      noteInput('pad')
      keepAwakeForPad(JSON.stringify(action))
      dispatch(action)
    }
  }
  poll()
  addEventListener('gamepadconnected', poll)
  return () => {
    clearTimeout(timer)
    letSleep('pad')
    removeEventListener('gamepadconnected', poll)
  }
}

/**
 * Listens for exactly as long as the window has the focus.
 *
 * No less, though Chromium then reads the devices 250 times a second: while no page listens, it drops
 * what pads send on macOS and Windows, and so misses the press that wakes one.
 * No more, since it hands a pad to any page that is visible, even while another game is being played.
 * Removing the last listener is what stops its reading, and `getGamepads` would start it again.
 */
export function listenToGamepads(): void {
  let stop = document.hasFocus() ? listen(0) : null
  addEventListener('focus', () => (stop ??= listen(performance.now() + SETTLE_MS)))
  addEventListener('blur', () => {
    stop?.()
    stop = null
  })
}
