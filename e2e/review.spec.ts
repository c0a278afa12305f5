import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { AxeBuilder } from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import { boardToRows, cellName } from 'gemfall-core/internal/board'
import { playEachSecond, rankSwaps, review } from 'gemfall-core/internal/engine'
import { Timeline, newDeal } from 'gemfall-core/internal/game'
import { cellsOf } from 'gemfall-core/internal/rules'
import { playedGame, replayText } from '../electron/storage/testing/games.ts'
import { call } from './support/main-process.ts'
import { expect, test } from './support/test.ts'

import * as play from './support/play.ts'

const boardOn = async (page: Page) => boardToRows(await play.readBoard(page))
const moveTitle = (page: Page) => page.getByRole('heading', { name: /^Move \d+ of/ })

test('a Collapse game is reviewed from its results, and a miss is tried again', async ({
  launch,
}) => {
  const deal = newDeal('collapse', 3, { cols: 6, rows: 5, colours: 4 })
  const replay = playEachSecond(deal, ({ state }) => play.largestPick(state.board))
  const { accuracy, par, misses, verdicts } = review(replay)
  const position = boardToRows(Timeline.of(replay).stateBefore(misses[0]).board)
  const app = await launch()
  const { page } = app
  await play.startDeal(page, deal)
  await play.finishCollapse(page)
  await app.button('Review').click()

  await expect(play.figure(page, 'Accuracy')).toHaveText(`${accuracy}%`, { timeout: 60_000 })
  expect(await play.readFigure(page, 'Par')).toBe(par)
  await expect(moveTitle(page)).toHaveText(`Move ${misses[0] + 1} of ${verdicts.length}`)
  await expect(page.locator('.move-marks > g')).toHaveCount(2)
  expect(await boardOn(page)).toEqual(position)

  await expect(page.getByText(/^After move \d+ the engine finds no way to clear/)).toBeVisible()
  await expect.poll(() => call(app, 'history')).toMatchObject([{ accuracy, par }])
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([])

  // A board this small is searched whole, so the word is "Best".
  const best = page.getByRole('button', { name: /^Best Watch all/ })
  await best.click()
  await expect.poll(() => boardOn(page)).not.toEqual(position)
  await page.keyboard.press('Home')
  await expect(moveTitle(page)).toContainText('Move 1 of')

  await app.button('Try it').first().click()
  await expect(app.button('End game')).toBeVisible()
  await play.settled(page)
  expect(await boardOn(page)).toEqual(position)
  await play.finishCollapse(page)
  await expect(page.getByText(/^Assisted/)).toBeVisible()
})

test("a friend's timed game is reviewed by keyboard, with its pace", async ({ launch, folder }) => {
  const replay = playEachSecond(
    newDeal('blitz', 4, { seconds: 15 }),
    ({ deal, state, time }) => rankSwaps(deal, state, time).at(-1)?.swap,
  )
  const { accuracy, pace, misses, verdicts } = review(replay)
  const file = join(folder, 'shared.gemfall')
  writeFileSync(file, replayText({ ...playedGame(1), replay }))
  const app = await launch({ args: [file] })
  const { page } = app
  await app.button('Watch').click()
  await app.button('Review').click()

  await expect(play.figure(page, 'Accuracy')).toHaveText(`${accuracy}%`, { timeout: 60_000 })
  expect(await play.readFigure(page, 'Moves a minute')).toBe(Math.round(pace!.movesPerMinute))
  expect(await play.readFigure(page, 'Waiting')).toBe(Math.round(pace!.waiting / 1000))
  await expect(app.button('Try it')).toHaveCount(3)
  const { best, loss } = verdicts[misses[0]]
  await expect(page.getByRole('slider', { name: 'Moves' })).toHaveAttribute(
    'aria-valuetext',
    new RegExp(
      `Best found: ${cellsOf(best.move).map(cellName).join(' with ')}. ${loss.toLocaleString('en')} points missed$`,
    ),
  )

  await page.keyboard.press('End')
  await page.keyboard.press('ArrowLeft')
  const index = verdicts.length - 2
  await expect(moveTitle(page)).toContainText(`Move ${index + 1} of`)
  expect(await boardOn(page)).toEqual(boardToRows(Timeline.of(replay).stateBefore(index).board))

  await app.button('Watch from here').click()
  await expect(page.getByRole('heading', { name: 'Replay' })).toBeVisible()
  expect(await play.readFigure(page, 'Moves')).toBeGreaterThanOrEqual(index)
  await page.keyboard.press('Escape')
  await expect(moveTitle(page)).toContainText(`Move ${index + 1} of`)
  expect(await call(app, 'history')).toEqual([])
})
