import { newDeal } from 'gemfall-core/internal/game'
import { cursorOf } from './support/devices.ts'
import { answer, button, dialog, selection, startDeal } from './support/play.ts'
import { expect, test } from './support/test.ts'

test('keys are rebound with clashes named, last a restart, and go back to the usual', async ({
  launch,
}) => {
  let app = await launch()
  let { page } = app
  const rebind = async (own: string, ...presses: string[]) => {
    await button(page, own).click()
    await page.getByRole('dialog', { name: /^Press a key/ }).waitFor()
    for (const key of presses) await page.keyboard.press(key)
  }
  const said = () => page.getByRole('dialog').last().getByRole('status')
  const deal = newDeal('blitz', 1, { seconds: null })
  await startDeal(page, deal)
  await page.keyboard.press('?')

  await rebind('Up: W', 'i')
  await rebind('Select, pick or press: Space', 'F1')
  await expect(said()).toHaveText('F1 is always “This list”. Try another key.')
  await page.keyboard.press('p')
  await expect(said()).toHaveText('P is already “Pause”. If you take it, “Pause” gets Space.')
  await page.keyboard.press('Enter')
  await expect(button(page, 'Pause: Space')).toBeVisible()
  await button(page, 'Close').focus()
  await page.keyboard.press('p')
  await expect(dialog(page, 'Keys')).toBeHidden()
  await app.close()

  app = await launch()
  page = app.page
  await startDeal(page, newDeal('gemmatch', 1, { seconds: null }))
  await page.keyboard.press('ArrowDown')
  const from = await cursorOf(page)
  for (const key of 'wip') await page.keyboard.press(key)
  expect(await cursorOf(page)).toEqual({ ...from, row: from.row + 1 })
  await expect(selection(page)).toHaveCount(1)
  await page.keyboard.press('Space')
  await answer(page, 'Resume')

  await page.keyboard.press('?')
  await answer(page, 'Back to the usual keys')
  await expect(button(page, 'Up: W')).toBeVisible()
  await expect(button(page, 'Pause: P')).toBeVisible()
})
