import { expect, test } from 'vitest'
import { Rng } from '../base/rng.ts'
import { RUNG_RATINGS } from '../engine/duel/ratings.ts'
import { RUNGS, type Rung } from '../game/versus.ts'
import { duelSummary } from '../testing/summaries.ts'
import { duelsOf } from './duels.ts'
import { ladderOf } from './ladder.ts'
import { chanceToPass } from './puzzle-rating.ts'
import type { Summary } from './summary.ts'

const SCORES = { won: [20, 10], drawn: [10, 10], lost: [10, 20] } as const
const duel = (number: number, bot: Rung, result: keyof typeof SCORES, change?: Partial<Summary>) =>
  duelSummary(number, { bot }, SCORES[result], change)
const ladder = (...games: Summary[]) => ladderOf(duelsOf(games, 'ada'))

test('a newcomer has the first rung open, and no rating', () => {
  expect(ladder()).toMatchObject({ open: 1, beaten: [], rating: null, curve: [] })
})

test('only a win opens the next rung, with help too, and no loss closes it', () => {
  const { open, beaten, changes, curve } = ladder(
    duel(1, 1, 'drawn'),
    duel(2, 1, 'won', { assists: ['hint'] }),
    duel(3, 1, 'won'),
    duel(4, 2, 'lost'),
  )
  expect([open, beaten]).toEqual([2, [1]])
  expect([...changes.values()]).toEqual([
    { rating: { before: 600, after: curve[0], provisional: true } },
    { opened: 2 },
    { rating: { before: curve[0], after: curve[1], provisional: true } },
    { rating: { before: curve[1], after: curve[2], provisional: true } },
  ])
})

test('the top rung opens nothing more', () => {
  const { open, beaten, changes } = ladder(...RUNGS.map((rung) => duel(rung, rung, 'won')))
  expect([open, beaten, changes.get('game-8')?.opened]).toEqual([8, RUNGS, undefined])
})

test('a draw counts half, and giving up while ahead is a loss', () => {
  const after = (game: Summary) => ladder(game).rating!.rating
  const [won, drawn, lost] = (['won', 'drawn', 'lost'] as const).map((end) =>
    after(duel(1, 3, end)),
  )
  expect(won).toBeGreaterThan(lost)
  expect(drawn).toBeCloseTo((won + lost) / 2, 1)
  const versus = { side: 0, against: { bot: 3 }, gaveUp: 0 } as const
  expect(after(duel(1, 3, 'won', { complete: false, versus }))).toBe(lost)
})

test('help, a head start, a position, a person and the yardstick move no rating', () => {
  const { rating } = ladder(
    duel(1, 1, 'won', { assists: ['seen'] }),
    duel(2, 1, 'won', { headStart: [100, 0] }),
    duel(3, 1, 'won', { code: null }),
    duelSummary(4, { name: 'Bo', owner: 'bo' }, SCORES.won),
    duelSummary(5, { bot: 'greedy' }, SCORES.won),
  )
  expect(rating).toBeNull()
})

test('the order of play decides, whatever the clock said', () => {
  const games = [duel(1, 1, 'won'), duel(2, 2, 'lost'), duel(3, 2, 'won')]
  const muddled = games.map((game) => ({ ...game, playedAt: `${2090 - 30 * game.order}-01-01` }))
  expect(ladderOf(duelsOf(muddled, 'ada').toReversed())).toEqual(ladder(...games))
})

test.each([2, 5, 7] as const)('one who plays as bot %i does ends near its rating', (peer) => {
  const rng = new Rng(peer)
  const games = Array.from({ length: 300 }, (_, number) => {
    const rung = rng.pick(RUNGS)
    const wins = rng.below(1000) < 1000 * chanceToPass(RUNG_RATINGS[peer], RUNG_RATINGS[rung])
    return duel(number, rung, wins ? 'won' : 'lost')
  })
  const { rating } = ladder(...games)
  expect(Math.abs(rating!.rating - RUNG_RATINGS[peer])).toBeLessThan(2 * rating!.deviation)
  expect(rating!.provisional).toBe(false)
})
