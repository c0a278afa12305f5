import { boardToRows } from 'gemfall-core/internal/board'
import { playDuel, review } from 'gemfall-core/internal/engine'
import { Timeline, newDeal, turningPoint } from 'gemfall-core/internal/game'
import { playedGame } from '../electron/storage/testing/games.ts'
import { call } from './support/main-process.ts'
import { expectAccessible, storeGames } from './support/past-games.ts'
import * as play from './support/play.ts'
import { openRecords } from './support/records.ts'
import { putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

test('a duel is reviewed for the player’s side, and a miss is tried again', async ({
  launch,
  folder,
}) => {
  const replay = playDuel(newDeal('duel', 7), ['greedy', 'greedy'])
  const versus = { side: 1, against: { bot: 1 } } as const
  const { accuracy, score, misses, verdicts } = review({ ...replay, versus })
  await putSettings(folder)
  await storeGames(folder, [{ ...playedGame(1), replay, versus }])
  const app = await launch()
  const { page } = app
  await openRecords(page, 'History')
  await page.getByRole('button', { name: /^Review/ }).click()
  await app.button('All moves and figures').click({ timeout: 60_000 })

  await expect(play.figure(page, 'Accuracy')).toHaveText(`${accuracy}%`, { timeout: 60_000 })
  expect(await play.readFigure(page)).toBe(score)
  await expect.poll(() => call(app, 'history')).toMatchObject([{ accuracy }])
  await expectAccessible(page)
  await page.keyboard.press('Home')
  await expect(page.getByRole('region', { name: 'Move 1 of 26' })).toContainText('Pip’s swap')

  await app.button('Turning point').click()
  const { first } = turningPoint(Timeline.of(replay))
  await expect(page.getByRole('heading', { name: `Move ${first + 1} of 26` })).toBeVisible()

  await page.locator('#miss-1').click()
  await app.button('Try it').first().click()
  const { board } = Timeline.of(replay).stateBefore(misses[0])
  expect(boardToRows(await play.readBoard(page))).toEqual(boardToRows(board))
  await play.click(page, verdicts[misses[0]].best.move)
  await expect(page.getByRole('region', { name: /^Try move/ })).toContainText('Right!')
  await expect(page.getByText('Pip’s best reply')).toBeVisible({ timeout: 30_000 })
})
