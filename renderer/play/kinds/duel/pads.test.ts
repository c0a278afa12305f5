import { describe, expect, test } from 'vitest'
import { Pads } from './pads.ts'

function plugIn(...indices: number[]) {
  const connected = new Set(indices)
  return { connected, pads: new Pads((pad) => connected.has(pad)) }
}

describe('the pads of two people', () => {
  test('each play their own side alone', () => {
    const { pads } = plugIn(0, 1)
    expect([pads.mayPlay(1, 0), pads.mayPlay(0, 1)]).toEqual([true, true])
    expect([pads.mayPlay(0, 0), pads.mayPlay(1, 1)]).toEqual([false, false])
    expect([pads.mayPlay(1, 0), pads.mayPlay(0, 1)]).toEqual([true, true])
  })

  test('are not mixed up by someone who cannot wait for their turn', () => {
    const { pads } = plugIn(0, 1)
    expect([pads.mayPlay(0, 0), pads.mayPlay(1, 0)]).toEqual([true, false])
    expect([pads.mayPlay(0, 1), pads.mayPlay(1, 1)]).toEqual([false, true])
  })

  test('may be one that is passed round, while another lies idle', () => {
    const { pads } = plugIn(0, 1)
    for (const side of [0, 1, 0, 1] as const) expect(pads.mayPlay(0, side)).toBe(true)
  })

  test('lock nobody out when one is lost, or comes back under another number', () => {
    const { pads, connected } = plugIn(0, 1)
    pads.mayPlay(0, 0)
    pads.mayPlay(1, 1)
    connected.delete(1)
    expect(pads.mayPlay(0, 1)).toBe(true)
    connected.add(2)
    expect([pads.mayPlay(2, 1), pads.mayPlay(0, 1)]).toEqual([true, false])
  })
})
