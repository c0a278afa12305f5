import { describe, expect, test } from 'vitest'
import type { Action } from './actions.ts'
import { type Pad, PadReader } from './pad-reader.ts'

const DOWN: Action = { kind: 'move', col: 0, row: -1, pad: 0 }

function pad(mapping: Pad['mapping'], axes: number[], ...pressed: number[]): Pad {
  const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) }))
  return { index: mapping === 'standard' ? 0 : 1, mapping, axes, buttons }
}

/** Gives a function that holds the pads as they are for a second, and says what came of it. */
function holder(reader = new PadReader()): (...pads: Pad[]) => Action[] {
  let now = 0
  return (...pads) =>
    Array.from({ length: 60 }, () =>
      reader.read(pads, { now: (now += 16), diagonals: false, boundaries: 0 }),
    ).flat()
}

describe('a standard pad', () => {
  test('repeats a held direction, but not a held button', () => {
    const hold = holder()
    expect(hold(pad('standard', [0, 1]))).toEqual([
      DOWN,
      ...Array.from({ length: 6 }, () => ({ ...DOWN, repeats: true })),
    ])
    expect(hold(pad('standard', [0, 0], 0))).toEqual([{ kind: 'confirm', pad: 0 }])
  })

  test('sweeps while A is held, and no longer', () => {
    const hold = holder()
    hold(pad('standard', [0, 0], 0))
    expect(hold(pad('standard', [0, 1], 0))[0]).toEqual({ ...DOWN, sweeps: true })
    expect(hold(pad('standard', [0, 1]))[0]).toEqual({ ...DOWN, repeats: true })
  })

  test('does nothing with what was held when the window got the focus, until it is let go', () => {
    const reader = new PadReader()
    const hold = holder(reader)
    const held = pad('standard', [0, 1], 0)
    reader.overlook([held], { now: 0, diagonals: false, boundaries: 0 })
    expect(hold(held)).toEqual([])
    expect(hold(pad('standard', [0, 0]))).toEqual([])
    expect(hold(held).slice(0, 2)).toEqual([DOWN, { kind: 'confirm', pad: 0 }])
  })
})

describe('a device with no mapping', () => {
  test.each([-1, 1])('scrolls nothing with a pedal that rests at %d', (rest) => {
    expect(holder()(pad('', [0, rest]))).toEqual([])
  })

  test('steps once for each push', () => {
    const hold = holder()
    hold(pad('', [0, 0]))
    expect(hold(pad('', [0, 1]))).toEqual([{ ...DOWN, pad: 1 }])
    expect(hold(pad('', [0, 1]))).toEqual([])
  })

  test('confirms and goes back, and its other buttons mean nothing', () => {
    const every = Array.from({ length: 17 }, (_, index) => index)
    expect(holder()(pad('', [0, 0], ...every))).toEqual([
      { kind: 'confirm', pad: 1 },
      { kind: 'back', pad: 1 },
    ])
  })

  test('does not drown out a real pad', () => {
    expect(holder()(pad('', [0, -1]), pad('standard', [0, 0], 13))[0]).toEqual(DOWN)
  })
})

describe('two pads', () => {
  const second = (axes: number[], ...pressed: number[]) => ({
    ...pad('standard', axes, ...pressed),
    index: 1,
  })

  test('are heard apart, whatever is held on the other', () => {
    const hold = holder()
    const leaning = pad('standard', [1, 0], 0)
    hold(leaning, second([0, 0]))
    const heard = hold(leaning, second([0, 1], 0)).filter((action) => action.pad === 1)
    expect(heard.slice(0, 2)).toEqual([
      { ...DOWN, pad: 1 },
      { kind: 'confirm', pad: 1 },
    ])
  })

  test('that are one pad shown twice press once', () => {
    expect(holder()(pad('standard', [0, 1], 0), second([0, 1], 0))).toEqual(
      holder()(pad('standard', [0, 1], 0)),
    )
  })
})
