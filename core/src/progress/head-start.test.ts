import { expect, test } from 'vitest'
import { Rng } from '../base/rng.ts'
import { leadOf } from '../rules/sides.ts'
import { duelSummary } from '../testing/summaries.ts'
import { duelsOf } from './duels.ts'
import { headStartFor, suggestedHeadStart } from './head-start.ts'
import type { Summary } from './summary.ts'

const BO = { name: 'Bo', owner: 'bo' }
/** Ada made so many points more than Bo. */
const duel = (number: number, margin: number, change?: Partial<Summary>) =>
  duelSummary(number, BO, [5000 + margin, 5000], change)
const forBo = (...games: Summary[]) => suggestedHeadStart(duelsOf(games, 'bo'))
const after = (...margins: number[]) => forBo(...margins.map((margin, at) => duel(at, margin)))

test('there is none at first, or between two who are close', () => {
  expect([after(), after(900), after(800, -700, 300, 400)]).toEqual([0, 0, 0])
})

test('the weaker gets a round figure, and both are told the same', () => {
  const games = [duel(1, 1230), duel(2, 1480), duel(3, 990)]
  expect([forBo(...games), suggestedHeadStart(duelsOf(games, 'ada'))]).toEqual([1200, -1200])
})

test('earlier head starts, duels given up, one great chain and old times do not mislead it', () => {
  const level = [1, 2, 3].map((number) => duel(number, 0, { headStart: [0, 1400] }))
  expect(forBo(...level)).toBe(after(1400, 1400, 1400))
  expect(forBo(...level, duel(4, -2000, { complete: false }))).toBe(forBo(...level))
  expect(after(...Array(9).fill(0), 30_000)).toBe(0)
  expect(after(...Array(20).fill(2000), ...Array(10).fill(0))).toBe(0)
})

test('the points go to the right side of the deal', () => {
  expect(headStartFor(1, 0)).toBeUndefined()
  for (const side of [0, 1] as const)
    for (const points of [-300, 300]) expect(leadOf(side, headStartFor(side, points)!)).toBe(points)
})

test.each([0, 900, 2000])('it evens out a pair who are %i points apart', (gap) => {
  const rng = new Rng(gap)
  // Chance moves a margin by about 800 points.
  const chance = () => [0, 0, 0].reduce((sum) => sum + rng.below(1601) - 800, 0)
  const games: Summary[] = []
  for (let number = 0; number < 400; number++) {
    const headStart = headStartFor(1, forBo(...games.slice(-20))) ?? [0, 0]
    games.push(duel(number, gap + chance() + leadOf(0, headStart), { headStart }))
  }
  const won = duelsOf(games, 'bo').filter(({ result }) => result === 'won').length
  expect(Math.abs(won / games.length - 0.5)).toBeLessThan(0.08)
})
