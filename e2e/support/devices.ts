import type { Page } from '@playwright/test'
import { type Cell, parseCell } from 'gemfall-core/internal/board'
import type { Move } from 'gemfall-core/internal/rules'
import { centreOf, grid } from './play.ts'

/** A keyboard or a gamepad. Each part of a step is -1, 0 or 1, and up is positive. */
export interface Controls {
  step(col: number, row: number): Promise<void>
  confirm(): Promise<void>
}

export async function cursorOf(page: Page): Promise<Cell> {
  const name = await grid(page).evaluate(
    (element) => document.getElementById(element.getAttribute('aria-activedescendant')!)?.ariaLabel,
  )
  return parseCell(name!.split(' ')[0])!
}

export async function steerTo(page: Page, controls: Controls, cell: Cell) {
  const from = await cursorOf(page)
  const [across, up] = [cell.col - from.col, cell.row - from.row]
  for (let i = 0; i < Math.abs(across); i++) await controls.step(Math.sign(across), 0)
  for (let i = 0; i < Math.abs(up); i++) await controls.step(0, Math.sign(up))
}

/** Steers to the gem and takes it; for a swap, then pushes it. */
export async function steer(page: Page, controls: Controls, move: Move) {
  await steerTo(page, controls, move.kind === 'pick' ? move.cell : move.from)
  await controls.confirm()
  if (move.kind === 'swap')
    await controls.step(move.to.col - move.from.col, move.to.row - move.from.row)
}

const ARROWS = ['q', 'ArrowUp', 'e', 'ArrowLeft', '', 'ArrowRight', 'z', 'ArrowDown', 'c']
export const LETTERS = ['q', 'w', 'e', 'a', '', 'd', 'z', 's', 'c']

/** `block` is the 3×3 of keys that steer, top row first. */
export function keyboard(page: Page, block = ARROWS, confirm = 'Space'): Controls {
  return {
    step: (col, row) => page.keyboard.press(block[(1 - row) * 3 + col + 1]),
    confirm: () => page.keyboard.press(confirm),
  }
}

/** Presses the key at the place `code`, on a layout where it types `key`. */
export async function pressOnLayout(page: Page, code: string, key: string) {
  const session = await page.context().newCDPSession(page)
  for (const type of ['rawKeyDown', 'keyUp'] as const)
    await session.send('Input.dispatchKeyEvent', { type, code, key })
  await session.detach()
}

/** Puts a finger on the first cell, draws it over the others, and lifts it. */
export async function touch(page: Page, cells: readonly Cell[], beforeLifting?: () => unknown) {
  const session = await page.context().newCDPSession(page)
  for (const [index, cell] of cells.entries()) {
    const [x, y] = await centreOf(page, cell)
    const type = index === 0 ? 'touchStart' : 'touchMove'
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] })
  }
  await beforeLifting?.()
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await session.detach()
}

/** The standard mapping. */
const PAD = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start', 'LS', 'RS'] as const
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15]

interface Held {
  readonly buttons: readonly number[]
  readonly axes: readonly number[]
}

/**
 * Plugs in a simulated gamepad, beside those with a lower index. Each press lasts one poll, so that a
 * slow machine never repeats it.
 */
export async function plugInGamepad(page: Page, place = 0) {
  const pad = await page.evaluateHandle((index) => {
    const REST: Held = { buttons: [], axes: [0, 0] }
    const queue: { held: Held; read?: () => void }[] = []
    let plugged = true
    let polled: Held | null = null
    const poll = () => {
      if (polled) return polled
      const { held, read } = queue.shift() ?? { held: REST }
      // In a turn of its own: the inspector loses an answer if the app's work collects garbage first.
      if (read) void scheduler.postTask(read)
      queueMicrotask(() => (polled = null))
      return (polled = held)
    }
    let reads = 0
    const device = {
      index,
      mapping: 'standard',
      get axes() {
        return poll().axes
      },
      get buttons() {
        return Array.from({ length: 17 }, (_, i) => ({ pressed: poll().buttons.includes(i) }))
      },
    }
    const others = index > 0 ? navigator.getGamepads.bind(navigator) : () => []
    navigator.getGamepads = () => (reads++, [...others(), plugged ? (device as never) : null])
    dispatchEvent(new Event('gamepadconnected'))
    return {
      hold: (helds: Held[]) =>
        new Promise<void>((read) =>
          queue.push(...helds.map((held) => ({ held })), { held: REST, read }),
        ),
      reads: () => reads,
      unplug() {
        plugged = false
        dispatchEvent(new Event('gamepaddisconnected'))
      },
    }
  }, place)
  const tap = (buttons: number[], axes = [0, 0]) =>
    pad.evaluate((device, held) => device.hold([held]), { buttons, axes })
  const press = (name: (typeof PAD)[number]) => tap([PAD.indexOf(name)])
  const confirm = () => press('A')
  const dpad: Controls = {
    step: (col, row) =>
      tap([col < 0 ? LEFT : col > 0 ? RIGHT : -1, row < 0 ? DOWN : row > 0 ? UP : -1]),
    confirm,
  }
  const stick: Controls = { step: (col, row) => tap([], [col * 0.7, -row * 0.7]), confirm }
  /** Steps to the right so many times, with A held down. */
  const sweep = (steps: number) =>
    pad.evaluate(
      (device, helds) => device.hold(helds),
      Array.from({ length: 2 * steps }, (_, at) => ({
        buttons: at % 2 ? [0, RIGHT] : [0],
        axes: [0, 0],
      })),
    )
  const drift = () => tap([], [0.2, -0.2])
  const unplug = () => pad.evaluate((device) => device.unplug())
  /** How often the page has asked for the pads. */
  const reads = () => pad.evaluate((device) => device.reads())
  return { press, dpad, stick, sweep, drift, unplug, reads }
}
