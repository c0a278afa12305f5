import type { Page } from '@playwright/test'
import { gameCode } from 'gemfall-core/internal/formats'
import { Session } from 'gemfall-core/internal/game'
import { dailyDeal } from 'gemfall-core/internal/progress'
import { playedGame } from '../electron/storage/testing/games.ts'
import { expectAccessible, expectViewerOf, storeGames } from './support/past-games.ts'
import { expectBoard } from './support/rules.ts'
import { putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'
import * as play from './support/play.ts'

/** In New York the clocks go forward on this day, and by its evening UTC has the next date. */
const TODAY = '2026-03-08'

async function pickOnce(page: Page, date: string) {
  const { board } = new Session(dailyDeal('collapse', date)).state
  await play.settled(page)
  await expectBoard(page, board)
  await play.click(page, play.largestPick(board)!)
  await expect.poll(() => play.readFigure(page)).toBeGreaterThan(0)
}

/** The results of a day's own deal lead straight back to the calendar. */
async function endAndReturn(page: Page, { late = false } = {}) {
  await play.endGame(page)
  const score = await play.readFigure(page)
  if (late) await play.button(page, 'Menu').click()
  await play.button(page, 'Daily').click()
  return score
}

test('the first try at the local day’s deal counts, and keeps the streak', async ({
  launch,
  folder,
}) => {
  test.slow()
  await putSettings(folder)
  const past = await storeGames(
    folder,
    ['2026-03-05', '2026-03-07'].map((daily, number) =>
      playedGame(number, {
        deal: dailyDeal('blitz', daily),
        daily,
        playedAt: `${daily}T17:00:00.000Z`,
        assists: ['hint'],
      }),
    ),
  )
  const app = await launch({ timeZone: 'America/New_York' })
  const { page } = app
  const card = (name: string) => page.getByRole('group', { name })
  const press = (name: string, mode = 'Collapse') =>
    card(mode).getByRole('button', { name }).click()
  const streak = play.figure(page, 'Current streak')
  await page.clock.install({ time: new Date(`${TODAY}T23:00-04:00`) })
  await app.button('Daily').click()
  await expect(page.getByRole('heading', { name: 'Sunday, March 8' })).toBeVisible()
  await expect(page.getByRole('columnheader').first()).toHaveText('Sun')
  await expect(streak).toHaveText('1 day')

  await test.step('an unfinished first try is continued', async () => {
    await press('Play')
    await pickOnce(page, TODAY)
    await app.button('Pause').click()
    await app.button('Save and leave').click()
    await app.button('Daily').click()
    await expect(card('Collapse')).toContainText('Unfinished')
    await press('Continue')
    await play.settled(page)
    const score = await endAndReturn(page)
    await expect(card('Collapse').getByText(String(score), { exact: true })).toBeVisible()
    await expect(streak).toHaveText('2 days')
  })

  await test.step('a second try changes nothing, and the result is copied', async () => {
    await press('Try again')
    await pickOnce(page, TODAY)
    await expect(page.getByText('Assisted', { exact: true })).toBeVisible()
    const score = await endAndReturn(page)
    await expect(card('Collapse')).toContainText(`Best other try: ${score}`)
    await press('Copy result')
    await expect
      .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
      .toBe(
        `💎 Gemfall · Daily ${TODAY}\nCollapse: ${score} points\n` +
          `Play the same board: ${gameCode(dailyDeal('collapse', TODAY))}`,
      )
    await expectAccessible(page)
  })

  await test.step('a past day shows its results, and a late game mends no streak', async () => {
    await page.getByRole('button', { name: 'March 7, 2026' }).click()
    await expect(card('Blitz')).toContainText('Assisted')
    await press('Watch', 'Blitz')
    await expectViewerOf(page, past[1])
    await page.getByRole('button', { name: 'March 6, 2026' }).click()
    await press('Play')
    await pickOnce(page, '2026-03-06')
    await endAndReturn(page, { late: true })
    await page.getByRole('button', { name: 'March 6, 2026' }).click()
    await expect(card('Collapse')).toContainText('Played late')
    await expect(page.getByRole('button', { name: 'March 6, 2026' })).toHaveAccessibleName(
      /Collapse: \d+ points, Played late$/,
    )
    await expect(streak).toHaveText('2 days')
    await app.button('Back to today').click()
  })

  await test.step('midnight brings new deals to the open screen', async () => {
    await page.clock.fastForward('01:00:00')
    await expect(page.getByRole('heading', { name: 'Monday, March 9' })).toBeVisible()
    await expect(card('Collapse')).toContainText('Not played')
    await expect(streak).toHaveText('2 days')
    await page.clock.fastForward('24:00:00')
    await expect(streak).toHaveText('0 days')
    await expect(play.figure(page, 'Longest streak')).toHaveText('2 days')
  })

  await test.step('with the clock set back, the played days of a later month are in reach', async () => {
    await app.button('Back').click()
    await page.clock.setSystemTime(new Date('2026-02-20T12:00-05:00'))
    await app.button('Daily').click()
    await app.button('Next month').click()
    await expect(page.getByRole('button', { name: 'March 7, 2026' })).toBeEnabled()
    await expect(app.button('Next month')).toBeDisabled()
  })
})
