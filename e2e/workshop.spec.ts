import type { Page } from '@playwright/test'
import { levelCode, readLevelFile } from 'gemfall-core/internal/formats'
import { parseMove } from 'gemfall-core/internal/rules'
import { shortLevel } from './support/levels.ts'
import { call } from './support/main-process.ts'
import { expectAccessible } from './support/past-games.ts'
import { answer, button, click, dialog, results, saveAndLeave, settled } from './support/play.ts'
import { addPlayer, putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

const ODD_NAME = '<b>=1 "a", ../שלום 👨‍👩‍👧'

const names = (page: Page, shelf = 'My levels') =>
  page.getByRole('list', { name: shelf }).locator('button > bdi')
const screen = (page: Page, name: string) => page.locator(`[data-screen="${name}"]`).waitFor()

async function act(page: Page, level: string, action: string) {
  await button(page, level).click()
  await answer(page, action)
}

async function swap(page: Page, cells: string) {
  await screen(page, 'game')
  await settled(page)
  await click(page, parseMove(cells)!)
}

async function win(page: Page) {
  await swap(page, 'c1 d1')
  await results(page)
}

test('levels are made, copied, renamed, deleted and put back, and another player only copies them', async ({
  launch,
  folder,
}) => {
  await putSettings(folder, { reducedMotion: true })
  const { page } = await launch()
  await button(page, 'Workshop').click()
  await expect(page.getByRole('heading', { name: 'Make a level of your own' })).toBeVisible()
  await expect(button(page, 'New level')).toBeFocused()
  await expectAccessible(page)

  await button(page, 'New level').click()
  await answer(page, 'From a level')
  await expect(names(page, 'Journey')).toHaveCount(3)
  const name = (await names(page, 'Journey').first().textContent())!
  await answer(page, name)
  await screen(page, 'editor')
  await button(page, 'Back').click()
  await act(page, name, 'Copy')
  await expect(button(page, `${name} 2`)).toBeFocused()

  await act(page, `${name} 2`, 'Rename')
  await page.getByRole('textbox', { name: 'Name' }).fill(ODD_NAME)
  await page.keyboard.press('Enter')
  await expect(names(page)).toHaveText([ODD_NAME, name])
  await act(page, name, 'Delete')
  await expect(names(page)).toHaveText([ODD_NAME])
  await button(page, 'Put back').click()
  await expect(names(page)).toHaveText([ODD_NAME, name])
  await expectAccessible(page)

  await button(page, 'Back').click()
  await addPlayer(page, 'Bo')
  await button(page, 'Workshop').click()
  await button(page, name).click()
  await expect(dialog(page, name).getByRole('button')).toHaveText(['Play', 'Cancel', 'Copy'])
  await answer(page, 'Copy')
  await expect(names(page)).toHaveText([name])
  await expect(names(page, 'Ada’s levels')).toHaveText([ODD_NAME, name])
})

test('a level’s code is kept in an empty data folder, won there, and tried out from the editor', async ({
  launch,
}) => {
  const read = readLevelFile(shortLevel(3))
  if (!read.ok) throw new Error(read.error.cause)
  const app = await launch()
  const { page } = app
  const household = page.getByRole('list', { name: 'Everyone’s results' })
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await button(page, 'Workshop').click()
  await button(page, 'Enter a code').click()
  await page.getByRole('textbox').fill(levelCode(read.value))
  await page.keyboard.press('Enter')
  await expect(dialog(page, 'Level')).toContainText('Short')
  await answer(page, 'Cancel')
  await expect(button(page, 'Short')).toHaveAccessibleDescription('0 of 3 stars Sent to you')

  await act(page, 'Short', 'Play')
  await win(page)
  await button(page, 'Workshop').click()
  await expect(button(page, 'Short')).toBeFocused()
  await expect(button(page, 'Short')).toHaveAccessibleDescription(/^[123] of 3 stars/)
  await button(page, 'Short').click()
  await expect(household).toContainText('Player')
  await expectAccessible(page)

  await test.step('a try from the editor that is left does not wait', async () => {
    await answer(page, 'Edit')
    await button(page, 'Play').click()
    await swap(page, 'c4 c5')
    await settled(page)
    await button(page, 'Pause').click()
    await answer(page, 'Back to the editor')
    await screen(page, 'editor')
    expect(await call(app, 'savedGames')).toEqual([])
  })

  await test.step('one that ends is recorded, and leads back too', async () => {
    await button(page, 'Play').click()
    await win(page)
    await button(page, 'Back to the editor').click()
    await screen(page, 'editor')
    expect(await call(app, 'levelGames')).toHaveLength(2)
    await button(page, 'Back').click()
  })

  await test.step('any other waits on its level, and not in the journey', async () => {
    await act(page, 'Short', 'Play')
    await swap(page, 'c4 c5')
    await saveAndLeave(page)
    await button(page, 'Back').click()
    await dialog(page, 'What’s your name?').getByRole('textbox').fill('Cy')
    await answer(page, 'OK')
    await expect(button(page, 'Change player: Cy')).toBeVisible()
    await expect(button(page, 'Journey')).toHaveAccessibleDescription('Levels, stars and a map')
    await button(page, 'Workshop').click()
    await expect(button(page, 'Short')).toHaveAccessibleDescription(/Game waiting$/)
    await button(page, 'Short').click()
    await expect(household).toContainText('Cy')
    await answer(page, 'Continue')
    await settled(page)
  })
})
