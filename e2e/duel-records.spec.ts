import { playedDuel } from '../electron/storage/testing/games.ts'
import { expectAccessible, storeGames } from './support/past-games.ts'
import { figure } from './support/play.ts'
import { putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

test('History and Statistics show a duel from each player’s side', async ({ launch, folder }) => {
  await putSettings(folder, { name: 'Bo' })
  await putSettings(folder, { name: 'Ada' })
  const [shared] = await storeGames(folder, [
    playedDuel(1, { moves: 6 }),
    playedDuel(2, { moves: 4, versus: { side: 0, against: { bot: 1 } } }),
  ])
  const [adas, bos] = shared.scores!
  const app = await launch()
  const { page } = app
  const player = page.getByRole('combobox', { name: 'Player' })
  const rows = page.locator('[data-game]')

  await app.button('History').click()
  await expect(rows).toContainText(['Ada lost to Pip', 'Ada lost to Bo'])
  await expect(rows.last()).toContainText(`Ada gave up ${adas} – ${bos}`)
  await expectAccessible(page)
  await rows.first().getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByRole('dialog')).toContainText('This duel stays')
  await app.button('OK').click()
  await player.selectOption('Bo')
  await expect(rows).toHaveText([new RegExp(`^Bo beat Ada.* ${bos}\\s–\\s${adas}$`)])
  await rows.getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByRole('dialog')).toContainText('Delete this duel for both Ada and Bo?')
  await app.button('Cancel').click()

  await app.button('Back').click()
  await app.button('Statistics').click()
  await app.button('Duel').click()
  await expect(figure(page, 'Lost')).toHaveText('2')
  await expect(figure(page, 'Rating')).toHaveText(/^\d+\?$/)
  await expectAccessible(page)
  await player.selectOption('Bo')
  await expect(figure(page, 'Won')).toHaveText('1')
  await expect(figure(page, 'Rating')).toHaveText('–')
})
