import type { Locator, Page } from '@playwright/test'
import { newDeal } from 'gemfall-core/internal/game'
import { playedGame } from '../electron/storage/testing/games.ts'
import { drop } from './support/drop.ts'
import { call } from './support/main-process.ts'
import { misfits } from './support/overflow.ts'
import {
  button,
  clickCell,
  dialog,
  grid,
  readBoard,
  results,
  settled,
  startDeal,
} from './support/play.ts'
import { putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

/** Slow enough for the second half to land on whatever the first half has brought up. */
async function doubleClick(page: Page, target: Locator) {
  const { x, y, width, height } = (await target.boundingBox())!
  await page.mouse.click(x + width / 2, y + height / 2)
  await target.waitFor({ state: 'detached' })
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
}

test('a double click on a button does what one click does', async ({ launch, folder }) => {
  await putSettings(folder)
  const { page } = await launch()
  await button(page, 'About').click()
  await doubleClick(page, button(page, 'Back'))
  await startDeal(page, newDeal('collapse', 1, { cols: 8, rows: 8, colours: 2 }))
  const board = await readBoard(page)
  expect(board).toMatchObject({ cols: 8, rows: 8 })

  await button(page, 'Pause').click()
  await doubleClick(page, button(page, 'Resume'))
  await settled(page)
  expect(await readBoard(page)).toEqual(board)
})

test('a file that is dropped on an open dialog takes its place', async ({ launch, folder }) => {
  await putSettings(folder)
  const app = await launch()
  const { page } = app
  await call(app, 'saveGame', playedGame(1, { deal: newDeal('blitz', 1) }))
  await button(page, 'Blitz').click()
  await expect(dialog(page, 'You have an unfinished game')).toBeVisible()
  await drop(app, 'first.txt', '112\n122\n')
  await settled(page)
  await expect(page.getByRole('dialog')).toHaveCount(0)
  expect(await readBoard(page)).toMatchObject({ cols: 3, rows: 2 })

  await page.keyboard.press('?')
  await expect(page.getByRole('dialog')).toBeVisible()
  await drop(app, 'second.txt', '1122\n1221\n')
  await expect(grid(page).getByRole('gridcell')).toHaveCount(8)
  await settled(page)
  await expect(page.getByRole('dialog')).toHaveCount(0)
})

test('a board with no move says so, and a score of seven figures fits', async ({
  launch,
  folder,
}) => {
  await putSettings(folder)
  const app = await launch()
  const { page } = app
  // Only the layout matters here, and not every screen has room for such a window.
  await page.setViewportSize({ width: 1280, height: 800 })
  await drop(app, 'stuck.txt', '12\n21\n')
  await results(page)
  await expect(page.getByRole('main')).toContainText('2×2 · Board from a file')
  await expect(page.getByRole('main')).toContainText('No groups left')

  await drop(app, 'plain.txt', `${'1'.repeat(32)}\n`.repeat(32))
  await settled(page)
  await clickCell(page, { col: 0, row: 0 })
  await results(page)
  await button(page, 'Review').click()
  const details = button(page, 'All moves and figures')
  await expect(details).toBeEnabled({ timeout: 60_000 })
  expect(await misfits(page)).toEqual([])
  await details.click()
  await page.locator('.card.move').waitFor()
  expect(await misfits(page)).toEqual([])
})
