import type { Page } from '@playwright/test'
import { anySwap, awaitTurn, storeDuel } from './support/duel.ts'
import { journeyWins } from './support/levels.ts'
import { decidedDuel } from './support/past-duels.ts'
import { expectAccessible, storeGames } from './support/past-games.ts'
import { button, click } from './support/play.ts'
import { addPlayer, putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

const PLAIN_GROUND = '#100c2b'
const LAGOON_GROUND = '#05202e'

const ground = (page: Page) =>
  page.evaluate(() => getComputedStyle(document.documentElement).getPropertyValue('--tray'))

/** The first gem on the menu, once it has been drawn. */
async function picture(page: Page) {
  const canvas = page.locator('canvas.mini-board:not(.face *)').first()
  await expect(canvas).not.toHaveAttribute('width', '1')
  return canvas.evaluate((drawn: HTMLCanvasElement) => drawn.toDataURL())
}

const rewardNotice = (page: Page) =>
  page.getByRole('alert').filter({ hasText: /new rewards|New (gems|board)/ })

test('an old player is told once of all that they have earned, and their choice is their own', async ({
  folder,
  launch,
}) => {
  await putSettings(folder, { told: null })
  await storeGames(folder, [...journeyWins().slice(0, 2), decidedDuel(1, { bot: 1 }, 'won')])
  let app = await launch()
  await expect(rewardNotice(app.page)).toHaveText('You’ve earned 2 new rewards!')
  const jewels = await picture(app.page)
  await app.button('See them').click()
  await app.button('Sweets').click()
  await app.button('Lagoon').click()
  await app.button('Ice').click()
  await expect(app.page.getByRole('region', { name: 'Preview' })).toContainText('6 of 25')
  await expect(app.button('Lagoon')).toHaveAttribute('aria-pressed', 'true')
  await expectAccessible(app.page)
  await app.button('Go to the Journey').click()
  await expect(app.page.locator('body')).toHaveAttribute('data-screen', 'journey')
  await app.close()

  app = await launch()
  const { page } = app
  await expect(button(page, 'Collection')).toBeVisible()
  expect(await ground(page)).toBe(LAGOON_GROUND)
  expect(await picture(page)).not.toBe(jewels)
  await expect(button(page, 'Collection')).toHaveAccessibleDescription(/^Next: /)
  await expect(rewardNotice(page)).toHaveCount(0)

  await addPlayer(page, 'Bo')
  await expect(button(page, 'Collection')).toHaveAccessibleDescription('Next: Sweets. 5 stars')
  expect(await ground(page)).toBe(PLAIN_GROUND)
  await expect.poll(() => picture(page)).toBe(jewels)
})

test('a reward is worn from the results that earn it, and not before it is earned', async ({
  folder,
  launch,
}) => {
  await storeDuel(folder, { against: 1, swapsLeft: 1, side: 1, headStart: [0, 2000] })
  await putSettings(folder, { told: null, boardStyle: 'gold' })
  const { page } = await launch()
  await expect.poll(() => ground(page)).toBe(PLAIN_GROUND)
  await page.getByRole('button', { name: /^Continue/ }).click()
  await awaitTurn(page)
  await click(page, await anySwap(page))
  await expect(rewardNotice(page)).toHaveText('New board: Lagoon!', { timeout: 60_000 })
  await expect(page.getByRole('main')).toContainText('New board: Lagoon!')
  await button(page, 'Use it').click()
  await expect.poll(() => ground(page)).toBe(LAGOON_GROUND)
})
