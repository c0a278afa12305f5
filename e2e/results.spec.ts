import { newDeal } from 'gemfall-core/internal/game'
import { plugInGamepad } from './support/devices.ts'
import { expectAccessible } from './support/past-games.ts'
import { dialog, finishCollapse, startDeal } from './support/play.ts'
import { resultButtons } from './support/results.ts'
import { putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

test('the results have one main button and a tip, and the rest is behind More', async ({
  launch,
  folder,
}) => {
  await putSettings(folder)
  const app = await launch({ theme: 'light' })
  const { page } = app
  await startDeal(page, newDeal('collapse', 3, { cols: 6, rows: 5, colours: 4 }))
  await finishCollapse(page)

  await expect(resultButtons(page)).toHaveText(['Play again', 'Review', /Lesson: /, 'Menu', 'More'])
  await expect(page.locator('.primary')).toBeFocused()
  await expect(page.locator('.results-advice')).toHaveText(/^A tip for next time [^:]+: .+\.$/, {
    timeout: 60_000,
  })
  await expectAccessible(page)

  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter'])
    await page.keyboard.press(key)
  await expect(dialog(page, 'More').getByRole('button')).toHaveText([
    'Undo last move',
    'Watch',
    'Best move',
    'Same board',
    'Race a bot',
    'Share',
    'Close',
  ])
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await expect(app.button('More')).toBeFocused()
  const pad = await plugInGamepad(page)
  await pad.press('A')
  await expect(app.button('Undo last move')).toBeFocused()
  await pad.dpad.step(0, -1)
  await pad.press('A')
  await expect(page.getByRole('slider', { name: 'Position in the game' })).toBeVisible()
  await app.button('Back').click()
  await expect(app.button('More')).toBeFocused()
})
