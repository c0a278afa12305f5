import { type Locator, type Page, expect } from '@playwright/test'
import { more } from './results.ts'

/**
 * Stops the page's clock, so that a test can act at an exact moment of a cascade however busy the
 * machine is. From then on time passes only by `page.clock.runFor` and the functions below.
 */
export async function stopClock(page: Page) {
  await page.clock.install({ time: Date.now() - 3_600_000 })
  await page.clock.pauseAt(Date.now())
  // Its frames fall on multiples of 16 ms. From one of those, a given time draws the same picture.
  await page.clock.runFor(16 - ((await page.evaluate(() => performance.now())) % 16))
}

export async function runUntil(page: Page, shown: Locator, step = 100) {
  const look = async () => (await shown.isVisible()) || (await page.clock.runFor(step), false)
  await expect.poll(look, { intervals: [10], timeout: 60_000 }).toBe(true)
}

export function runUntilSettled(page: Page) {
  return runUntil(page, page.locator('[role="grid"][aria-busy="false"]'))
}

/** From a game's results. The replay is playing, and cannot reach its end until the clock goes on. */
export async function watchWithClockStopped(page: Page) {
  await stopClock(page)
  await more(page, 'Watch')
  await runUntil(page, page.getByRole('button', { name: 'Pause', exact: true }))
}
