import type { Locator } from '@playwright/test'
import { newDeal } from 'gemfall-core/internal/game'
import { SIGNAL_CHANNEL } from '../electron/shared/channels.ts'
import type { Notice } from '../electron/shared/contract.ts'
import { button, grid, saveAndLeave, startDeal } from './support/play.ts'
import { putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

/** The free pixels between the bottom of one and the top of the other. */
async function between(upper: Locator, lower: Locator): Promise<number> {
  const [first, second] = [(await upper.boundingBox())!, (await lower.boundingBox())!]
  return Math.round(second.y - first.y - first.height)
}

test('notices and tips cover nothing, down to the smallest window', async ({ launch, folder }) => {
  await putSettings(folder, { reducedMotion: true })
  const app = await launch()
  const { page } = app
  const strip = page.locator('.notices')
  await app.resize(480, 400)

  await test.step('notices share one strip, and each waits until it has been closed', async () => {
    const notices: Notice[] = ['one', 'two'].map((file) => ({ kind: 'newer-data', files: [file] }))
    for (const notice of notices)
      await app.electron.evaluate(
        ({ BrowserWindow }, sent) =>
          BrowserWindow.getAllWindows()[0].webContents.send(sent.channel, sent.notice),
        { channel: `${SIGNAL_CHANNEL}:notice`, notice },
      )
    await expect(strip).toContainText('+1')
    expect(await between(page.locator('main'), strip)).toBe(0)
    await button(page, 'About').click()
    await button(page, 'Back').click()
    for (const file of ['two', 'one']) {
      await expect(strip.locator('p:not(.unseen)')).toContainText(file)
      await button(page, 'Close').click()
    }
    await expect(strip).toBeHidden()
  })

  await test.step('an 8×8 board gets 280 pixels', async () => {
    await startDeal(page, newDeal('blitz', 1))
    expect((await grid(page).boundingBox())?.height).toBeGreaterThanOrEqual(280)
    await saveAndLeave(page)
  })

  await test.step('the first tip lies below a tall board', async () => {
    await startDeal(page, newDeal('collapse', 1, { cols: 4, rows: 30 }))
    const tip = page.locator('.caption.tip')
    for (const [width, height] of [
      [480, 400],
      [900, 600],
      [480, 640],
      [1280, 800],
    ]) {
      await app.resize(width, height)
      await expect(tip).toBeInViewport({ ratio: 1 })
      await expect.poll(() => between(grid(page), tip)).toBeGreaterThanOrEqual(0)
    }
  })
})
