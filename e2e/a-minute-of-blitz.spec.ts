// The longest test, in the file that sorts first, so that the others run beside it.

import { newDeal } from 'gemfall-core/internal/game'
import type { Move, Swap } from 'gemfall-core/internal/rules'
import {
  button,
  click,
  dealt,
  drag,
  figure,
  matchingSwaps,
  readBoard,
  results,
  secondsLeft,
  settled,
} from './support/play.ts'
import { openRecords } from './support/records.ts'
import { expectResults, storedGames } from './support/rules.ts'
import { expect, test } from './support/test.ts'

test('a first game of Blitz runs its real minute, and its score lasts', async ({
  launch,
  folder,
}) => {
  test.setTimeout(180_000)
  const app = await launch()
  const { page } = app
  await app.resize(640, 480)
  const asked = Date.now()
  await button(page, 'Blitz').click()
  await dealt(page, 'Grace')
  const began = Date.now()

  const moves: Move[] = []
  for (let due = 60; due > 10; due -= 6) {
    await expect.poll(() => secondsLeft(page), { intervals: [500] }).toBeLessThanOrEqual(due)
    await settled(page)
    if ((await secondsLeft(page)) < 8) break
    const swap: Swap = matchingSwaps(await readBoard(page))[0]
    await (moves.push(swap) % 2 ? click : drag)(page, swap)
  }
  await figure(page, 'Time').filter({ hasText: '0:00' }).or(button(page, 'Play again')).waitFor()
  expect(Date.now() - asked).toBeGreaterThan(60_000)
  // A frame that is held up for long is not played, so a busy machine stretches the minute a little.
  expect(Date.now() - began).toBeLessThan(80_000)

  await results(page)
  const [{ replay }] = await storedGames(folder)
  const deal = newDeal('blitz', replay.deal.seed)
  const { score, over } = await expectResults(page, folder, deal, moves)
  expect(over).toBe(true)
  expect(replay.end).toBeGreaterThanOrEqual(60_000)

  await app.close()
  const { page: next } = await launch()
  const points = score.toLocaleString('en-US')
  await expect(button(next, 'Blitz')).toHaveAccessibleDescription(new RegExp(`Best ${points}( |$)`))
  await openRecords(next, 'High scores')
  await expect(next.getByRole('cell')).toContainText(['1', 'Grace', points])
})
