import { join } from 'node:path'
import type { Bridge } from '../electron/shared/contract.ts'
import { openTerminalStorage } from '../electron/storage/terminal.ts'
import { playedGame } from '../electron/storage/testing/games.ts'
import { journeyWins } from './support/levels.ts'
import { call, chooseFile } from './support/main-process.ts'
import { storeGames } from './support/past-games.ts'
import { answer, button, dialog, settled, suggestion } from './support/play.ts'
import { addPlayer, putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

const WELCOME = 'Play New here? Start with this'
const BACKUP = '../electron/storage/fixtures/household-1/backup.gemfall-backup'

test('whoever has played only with Gentle is no newcomer', async ({ folder, launch }) => {
  await putSettings(folder, { gentle: true })
  await storeGames(folder, [{ ...playedGame(1), assists: ['gentle'] }])
  const { page } = await launch()
  await expect(suggestion(page)).toHaveAccessibleName('Play Level 1')
})

test('one player’s achievements are not left on the menu for the next', async ({
  folder,
  launch,
}) => {
  await putSettings(folder)
  await storeGames(folder, journeyWins().slice(0, 1))
  const app = await launch()
  const { page } = app
  await expect(app.notice('New achievement')).toBeVisible({ timeout: 20_000 })
  await addPlayer(page, 'Bo')
  await expect(button(page, WELCOME)).toBeVisible()
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('someone who looks in before restoring their backup is asked who they are', async ({
  launch,
}) => {
  const app = await launch()
  const { page } = app
  await button(page, WELCOME).click()
  await settled(page)
  await page.keyboard.press('Escape')
  await button(page, 'Settings').click()
  await chooseFile(app, join(import.meta.dirname, BACKUP))
  await page.getByRole('button', { name: /^Restore/ }).click()
  await expect(page.getByRole('alert')).toContainText('Games added')
  await button(page, 'Back').click()
  await dialog(page, 'What’s your name?').getByRole('textbox').fill('ada')
  await answer(page, 'OK')
  await expect(button(page, 'Change player: Ada')).toBeVisible()
  await expect(button(page, 'Continue')).toBeVisible()
})

test('news from the terminal does not undo what is changed in the window as it comes', async ({
  folder,
  launch,
}) => {
  await putSettings(folder)
  const app = await launch()
  const { page } = app
  await button(page, 'Mute').evaluate((mute: HTMLElement) => {
    const { gemfall } = window as unknown as { gemfall: Bridge }
    let presses = 0
    gemfall.on('changed', () => presses++ === 0 && mute.click())
  })
  const terminal = openTerminalStorage(folder)
  await terminal.changePlayer((await terminal.playAs('Ada')).id, { name: 'Adele' })
  await expect(button(page, 'Change player: Adele')).toBeVisible()
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true')
  expect((await call(app, 'household')).settings.muted).toBe(true)
})
