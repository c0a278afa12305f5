import type { Action } from './actions.ts'
import { type Direction, snapDirection } from './direction.ts'

const DEAD_ZONE = 0.55
const REPEAT_AFTER_MS = 320
const REPEAT_EVERY_MS = 110
/** Two thumbs' worth of pad, or a stick on its way, need this long to become a diagonal. */
const DIAGONAL_MS = 45
/** Some drivers show one pad as two, so the same press on another this soon is an echo. */
const ECHO_MS = 50

/** In the standard mapping: A, B, X, Y, the shoulders, the triggers, Select, Start and the sticks. */
const BUTTONS = [
  'confirm',
  'back',
  'hint',
  'mute',
  'undo',
  'redo',
  'previous',
  'next',
  'keys',
  'pause',
  'rules',
  'rules',
] as const
const CONFIRM = BUTTONS.indexOf('confirm')
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15]
/** With no mapping the numbers are the device's own, and only the first two are safe to guess at. */
const UNMAPPED_BUTTONS = 2

export interface Pad extends Pick<Gamepad, 'index' | 'mapping' | 'axes'> {
  readonly buttons: readonly Pick<GamepadButton, 'pressed'>[]
}

export interface Moment {
  readonly now: number
  readonly diagonals: boolean
  /** A direction that is held stops repeating when this changes. */
  readonly boundaries: number
}

function pressedOn({ mapping, buttons }: Pad): number[] {
  const known = mapping === 'standard' ? buttons : buttons.slice(0, UNMAPPED_BUTTONS)
  return known.flatMap(({ pressed }, button) => (pressed ? [button] : []))
}

/** Turns what is held on one pad at each poll into presses, with repeat for a direction. */
class OnePad {
  #pressed: readonly number[] = []
  #axes: readonly number[] | undefined
  #held: { direction: Direction; next: number; fired: boolean; boundaries: number } | null = null

  read(pad: Pad, moment: Moment): Action[] {
    const before = this.#pressed
    this.#pressed = pressedOn(pad)
    const repeats = this.#held?.fired
    const sweeps = [before, this.#pressed].every((held) => held.includes(CONFIRM))
    const step = this.#steer(this.#directionOf(pad, moment), moment)
    this.#axes = pad.axes
    const presses = this.#pressed
      .flatMap((button) => (before.includes(button) ? [] : (BUTTONS[button] ?? [])))
      .map((kind) => ({ kind }))
    if (!step) return presses
    const how = { ...(repeats && { repeats }), ...(sweeps && { sweeps }) }
    return [{ kind: 'move', ...step, ...how }, ...presses]
  }

  stopRepeating(): void {
    if (this.#held) this.#held = { ...this.#held, fired: true, next: Infinity }
  }

  #stick({ mapping, axes }: Pad): readonly number[] {
    const stick = axes.slice(0, 2)
    if (mapping === 'standard') return Math.hypot(...stick) > DEAD_ZONE ? stick : []
    // This may be a pedal or a throttle, which rests at one end. So only leaving the middle counts.
    const before = this.#axes ?? stick
    const out = (value = 0): boolean => Math.abs(value) > DEAD_ZONE
    return stick.map((value, axis) => (out(value) && !out(before[axis]) ? value : 0))
  }

  #directionOf(pad: Pad, { diagonals }: Moment): Direction | null {
    const pressed = pressedOn(pad)
    const down = (button: number): number => Number(pressed.includes(button))
    const [stickX = 0, stickY = 0] = this.#stick(pad)
    const x = stickX + down(RIGHT) - down(LEFT)
    const y = -stickY + down(UP) - down(DOWN)
    return x === 0 && y === 0 ? null : snapDirection(x, y, diagonals)
  }

  #steer(direction: Direction | null, { now, diagonals, boundaries }: Moment): Direction | null {
    if (!direction) {
      // A tap that was shorter than the wait for a diagonal still counts.
      const tapped = this.#held && !this.#held.fired ? this.#held.direction : null
      this.#held = null
      return tapped
    }
    this.#held ??= {
      direction,
      next: now + (diagonals ? DIAGONAL_MS : 0),
      fired: false,
      boundaries,
    }
    const held = this.#held
    // One thumb leaves a diagonal before the other, which is not a change of mind.
    if (held.fired || held.direction.col * held.direction.row === 0) held.direction = direction
    if (now < held.next || held.boundaries !== boundaries) return null
    held.next = now + (held.fired ? REPEAT_EVERY_MS : REPEAT_AFTER_MS)
    held.fired = true
    return held.direction
  }
}

/** Reads each pad by itself, so that what one person holds down never hinders another. */
export class PadReader {
  #pads = new Map<number, OnePad>()
  /** When each press was last made, and on which pad. */
  readonly #latest = new Map<string, { readonly at: number; readonly pad: number }>()

  read(pads: readonly Pad[], moment: Moment): Action[] {
    this.#pads = new Map(pads.map(({ index }) => [index, this.#pads.get(index) ?? new OnePad()]))
    return pads.flatMap((pad) =>
      (this.#pads.get(pad.index)?.read(pad, moment) ?? [])
        .filter((action) => this.#isNew(action, pad.index, moment.now))
        .map((action) => ({ ...action, pad: pad.index })),
    )
  }

  /** Whatever is held now was meant for something else, and counts only once it has been let go. */
  overlook(pads: readonly Pad[], moment: Moment): void {
    this.read(pads, moment)
    for (const pad of this.#pads.values()) pad.stopRepeating()
  }

  #isNew(action: Action, pad: number, at: number): boolean {
    const press = JSON.stringify(action)
    const last = this.#latest.get(press)
    if (last && last.pad !== pad && at - last.at < ECHO_MS) return false
    this.#latest.set(press, { at, pad })
    return true
  }
}
