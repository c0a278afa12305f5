import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gameCode } from 'gemfall-core/internal/formats'
import { Session, newDeal } from 'gemfall-core/internal/game'
import { DUEL_SWAPS } from 'gemfall-core/internal/rules'
import { playedDuel } from '../electron/storage/testing/games.ts'
import { drop } from './support/drop.ts'
import { chooseFile } from './support/main-process.ts'
import { expectAccessible, storeGames } from './support/past-games.ts'
import { answer, click, figure, settled } from './support/play.ts'
import { openRecords, recordsTab } from './support/records.ts'
import { more } from './support/results.ts'
import { putSettings } from './support/settings.ts'
import { openStorage } from './support/storage.ts'
import { expect, test } from './support/test.ts'

test('History and Statistics show a duel from each player’s side', async ({ launch, folder }) => {
  await putSettings(folder, { name: 'Bo' })
  await putSettings(folder, { name: 'Ada' })
  const [shared] = await storeGames(folder, [
    playedDuel(1, { moves: 7 }),
    playedDuel(2, { moves: 4, versus: { side: 0, against: { bot: 1 } } }),
  ])
  const [adas, bos] = shared.scores!
  expect(adas).not.toBe(bos)
  const app = await launch()
  const { page } = app
  const player = page.getByRole('combobox', { name: 'Player' })
  const rows = page.locator('[data-game]')

  await openRecords(page, 'History')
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

  await recordsTab(page, 'Statistics').click()
  await player.selectOption('Ada')
  await app.button('Duel').click()
  await expect(figure(page, 'Lost')).toHaveText('2')
  await expect(figure(page, 'Rating')).toHaveText(/^\d+\?$/)
  await expectAccessible(page)
  await player.selectOption('Bo')
  await expect(figure(page, 'Won')).toHaveText('1')
  await expect(figure(page, 'Rating')).toHaveText('–')
})

test('the second person ends a duel, each is told what they earned, and it is shared', async ({
  launch,
  folder,
}) => {
  await putSettings(folder, { name: 'Ada' })
  await putSettings(folder, { name: 'Bo' })
  const deal = { ...newDeal('duel', 1), headStart: [0, 400] as const }
  const game = playedDuel(1, { deal, moves: DUEL_SWAPS - 1 })
  const storage = openStorage(folder)
  await storage.calls.saveGame(game)
  await storage.flush()
  const rules = Session.resume(game.replay)
  const [move] = rules.moves()
  rules.play(move)
  rules.settle()
  const [adas, bos] = rules.state.duel!.scores.map((score) => score.toLocaleString('en-US'))
  const app = await launch()
  const { page, electron } = app

  await app.button('Settings').click()
  await app.button('Unfinished games').click()
  await answer(page, 'Continue')
  await settled(page)
  await click(page, move)
  await expect(page.locator('.new-achievements b')).toContainText(
    ['Good companyAda and Bo', 'First victoryBo'],
    { timeout: 60_000 },
  )
  const toldToAda = async () => {
    const { records, opened } = openStorage(folder)
    await opened
    return records.roster.of(game.owner)?.values.told
  }
  await expect.poll(toldToAda).toContain('duelPerson')

  await more(page, 'Share')
  await answer(page, 'Copy result')
  await expect
    .poll(() => electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toBe(
      `💎 Gemfall · Duel\nBo beat Ada, ${bos}\u00a0–\u00a0${adas}\nBo started 400 ahead\n` +
        `Play the same board: ${gameCode(deal)}`,
    )
  const path = join(folder, 'ours.gemfall')
  await chooseFile(app, path)
  await more(page, 'Share')
  await answer(page, 'Export replay…')
  await expect(page.getByText('ours.gemfall')).toBeVisible()
  const text = readFileSync(path, 'utf8')
  expect(text).not.toContain('owner')
  await drop(app, 'ours.gemfall', text)
  await expect(page.getByRole('dialog')).toContainText(`Ada lost to Bo, ${adas} – ${bos}`)
})
