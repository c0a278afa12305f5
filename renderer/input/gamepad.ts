import {
  type Action,
  boundariesCrossed,
  diagonalsExpected,
  dispatch,
  noteInput,
} from './actions.ts'
import { type Direction, snapDirection } from './direction.ts'

const POLL_MS = 16
const FIRST_LOOK_MS = 2000
const LOOK_EVERY_MS = 400
const LOOK_MS = 10
const DEAD_ZONE = 0.55
const REPEAT_AFTER_MS = 320
const REPEAT_EVERY_MS = 110
/** Two thumbs' worth of pad, or a stick on its way, need this long to become a diagonal. */
const DIAGONAL_MS = 45

/** In the standard mapping: A, B, X, Y, left and right shoulder, the triggers, Select and Start. */
const BUTTONS = [
  'confirm',
  'back',
  'hint',
  'mute',
  'undo',
  'redo',
  null,
  null,
  'keys',
  'pause',
] as const
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15]

function directionOf(pad: Gamepad): Direction | null {
  const down = (button: number) => Number(pad.buttons[button]?.pressed ?? false)
  const [stickX = 0, stickY = 0] = Math.hypot(...pad.axes.slice(0, 2)) > DEAD_ZONE ? pad.axes : []
  const x = stickX + down(RIGHT) - down(LEFT)
  const y = -stickY + down(UP) - down(DOWN)
  if (x === 0 && y === 0) return null
  return snapDirection(x, y, diagonalsExpected())
}

function act(action: Action): void {
  noteInput('keys')
  dispatch(action)
}

function connectedPads(): Gamepad[] {
  return navigator.getGamepads().filter((pad) => pad !== null)
}

/** Turns what is held at each poll into presses, with repeat for a direction. */
class Poller {
  #pressed = new Set<number>()
  #held: { direction: Direction; next: number; fired: boolean; boundaries: number } | null = null

  poll(now: number): void {
    const pads = connectedPads()
    const before = this.#pressed
    this.#pressed = new Set(
      pads.flatMap((pad) => pad.buttons.flatMap(({ pressed }, i) => (pressed ? [i] : []))),
    )
    this.#steer(pads.map(directionOf).find((each) => each !== null) ?? null, now)
    for (const button of this.#pressed) {
      const kind = BUTTONS[button]
      if (kind && !before.has(button)) act({ kind })
    }
  }

  #steer(direction: Direction | null, now: number): void {
    if (!direction) {
      // A tap that was shorter than the wait for a diagonal still counts.
      if (this.#held && !this.#held.fired) act({ kind: 'move', ...this.#held.direction })
      this.#held = null
      return
    }
    this.#held ??= {
      direction,
      next: now + (diagonalsExpected() ? DIAGONAL_MS : 0),
      fired: false,
      boundaries: boundariesCrossed(),
    }
    const held = this.#held
    // One thumb leaves a diagonal before the other, which is not a change of mind.
    if (held.fired || Math.abs(held.direction.col * held.direction.row) === 0)
      held.direction = direction
    if (now < held.next || held.boundaries !== boundariesCrossed()) return
    held.next = now + (held.fired ? REPEAT_EVERY_MS : REPEAT_AFTER_MS)
    held.fired = true
    act({ kind: 'move', ...held.direction })
  }
}

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

async function listenFor(ms: number): Promise<boolean> {
  const listening = new AbortController()
  await new Promise((resolve) => {
    addEventListener('gamepadconnected', resolve, listening)
    setTimeout(resolve, ms)
  })
  const found = connectedPads().length > 0
  listening.abort()
  return found
}

/**
 * Chromium reads the devices 250 times a second for as long as a page listens for gamepads, which
 * alone takes over 1% of a core. So until there is one, the page listens only for a moment at a time.
 */
async function gamepadFound(): Promise<void> {
  if (connectedPads().length > 0 || (await listenFor(FIRST_LOOK_MS))) return
  do await wait(LOOK_EVERY_MS)
  while (!(await listenFor(LOOK_MS)))
}

export async function listenToGamepads(): Promise<never> {
  for (;;) {
    await gamepadFound()
    const poller = new Poller()
    while (connectedPads().length > 0) {
      poller.poll(performance.now())
      await wait(POLL_MS)
    }
    dispatch({ kind: 'away' })
  }
}
