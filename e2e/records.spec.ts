import { playedGame } from '../electron/storage/testing/games.ts'
import { chooseInMenu } from './support/main-process.ts'
import { expectAccessible, storeGames } from './support/past-games.ts'
import { openRecords, recordsTab } from './support/records.ts'
import { addPlayer, putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

test('Records shares its filter, and opens where each player left it', async ({
  launch,
  folder,
}) => {
  await putSettings(folder)
  await storeGames(folder, [playedGame(1)])
  const first = await launch({ theme: 'light' })
  await first.button('Records').click()
  await expect(recordsTab(first.page, 'High scores')).toHaveAttribute('aria-current', 'page')
  await expect(first.page.getByRole('row')).toHaveCount(2)
  await expectAccessible(first.page)
  await first.button('Collapse').click()
  await recordsTab(first.page, 'History').click()
  await expect(first.page.getByText('No games yet')).toBeVisible()
  await first.close()

  const app = await launch()
  const { page } = app
  const shown = page.locator('[aria-current="page"], .filters [aria-pressed="true"]')
  await app.button('Records').click()
  await expect(shown).toHaveText(['History', 'Collapse'])

  await chooseInMenu(app, 'Statistics')
  await expect(shown).toHaveText(['Statistics', 'Collapse'])

  await app.button('Back').click()
  await addPlayer(page, 'Bo')
  await openRecords(page, 'History')
  await expect(shown).toHaveText(['History', 'All'])
})
