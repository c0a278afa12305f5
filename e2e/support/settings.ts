import { type Page, expect } from '@playwright/test'
import type { Settings } from '../../electron/shared/settings.ts'
import { answer, notBusy, whoPlays } from './play.ts'
import { openStorage } from './storage.ts'

/** Makes the data folder that of a player who has been here before; with `null`, one with no name yet. */
export async function putSettings(
  folder: string,
  { name = 'Ada', ...settings }: Partial<Settings> & { name?: string | null } = {},
) {
  const storage = openStorage(folder)
  if (name !== null) await storage.calls.playAs(name)
  await storage.calls.changeSettings(settings)
  await storage.flush()
}

/** From the menu. */
export async function choosePlayer(page: Page, name: string) {
  await whoPlays(page).click()
  await page.getByRole('listitem').filter({ hasText: name }).getByRole('button').first().click()
  await notBusy(page)
  await expect(whoPlays(page)).toContainText(name)
}

/** From the menu, once there is a player. */
export async function addPlayer(page: Page, name: string) {
  await whoPlays(page).click()
  await answer(page, 'New player')
  await page.getByRole('textbox', { name: 'Name' }).fill(name)
  await page.keyboard.press('Enter')
  await notBusy(page)
}
