import { describe, expect, it } from 'vitest'
import { newDeal } from '../game/deal.ts'
import { checkReplay } from '../game/replay.ts'
import { isMatching } from '../rules/match/swaps.ts'
import { autoplay, playEachSecond } from './autoplay.ts'

const SMALL = { cols: 6, rows: 6 }

describe('autoplay', () => {
  it.each([
    newDeal('gemmatch', 7, { ...SMALL, seconds: 15 }),
    newDeal('blitz', 7, { ...SMALL, seconds: 15 }),
    newDeal('collapse', 7, { cols: 5, rows: 5, colours: 3 }),
  ])('plays $mode to its end, on the second, the same way each time', (deal) => {
    const replay = autoplay(deal)
    expect(checkReplay(replay)).toMatchObject({ ok: true, value: { complete: true } })
    const times = replay.moves.map(({ at }) => at)
    expect(times.filter((at) => at % 1000 !== 0)).toEqual([])
    expect(new Set(times).size).toBe(times.length)
    expect(autoplay(deal)).toEqual(replay)
  })

  it('stops an untimed game after the usual time of its mode', () => {
    const { end } = autoplay(newDeal('blitz', 7, { ...SMALL, seconds: null }))
    expect(end).toBeGreaterThanOrEqual(60_000)
    expect(end).toBeLessThan(70_000)
  })

  it.each(['gemmatch', 'blitz'])('outscores taking the first match in %s', (mode) => {
    const deals = [1, 2, 3, 4].map((seed) => newDeal(mode, seed, { seconds: 20 }))
    const total = (play) =>
      deals.reduce((sum, deal) => sum + checkReplay(play(deal)).value.score, 0)
    const firstMatch = (session) =>
      session.moves().find((swap) => isMatching(session.state.board, swap))
    expect(total(autoplay)).toBeGreaterThan(1.5 * total((deal) => playEachSecond(deal, firstMatch)))
  })
})
