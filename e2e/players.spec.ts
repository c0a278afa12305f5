import { dailyDeal } from 'gemfall-core/internal/progress'
import { playedGame } from '../electron/storage/testing/games.ts'
import { wonLevel } from './support/levels.ts'
import { call } from './support/main-process.ts'
import { answer, button, dialog, settled } from './support/play.ts'
import { putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

test('a second player spends and loses nothing of the first’s', async ({ launch, folder }) => {
  await putSettings(folder, { name: 'Bo' })
  const app = await launch({ timeZone: 'UTC' })
  const { page } = app
  const today = '2026-03-08'
  await page.clock.setFixedTime(`${today}T12:00:00Z`)
  const won = wonLevel(5)
  const moves = won.replay.moves.slice(0, 1)
  const level = { ...won, replay: { ...won.replay, moves, end: moves[0].at } }
  const daily = playedGame(1, { deal: dailyDeal('gemmatch', today), daily: today })
  const blitz = playedGame(2, { name: 'Adalbertina Featherstone' })
  for (const game of [daily, blitz, level]) await call(app, 'saveGame', game)
  await button(page, 'About').click()
  await button(page, 'Back').click()

  await test.step('her daily is named, and asked about', async () => {
    const ofDaily = button(page, 'Continue').first()
    await expect(ofDaily).toHaveAccessibleDescription(/Ada · Daily/)
    await ofDaily.click()
    await expect(dialog(page, 'Play on for Ada?')).toBeVisible()
    await answer(page, 'Cancel')
  })

  await test.step('a new game puts hers aside', async () => {
    await button(page, 'Blitz').click()
    await expect(page.getByRole('dialog')).toContainText('kept in Settings')
    await answer(page, 'New game')
    await settled(page)
    expect(await call(app, 'otherSaves')).toMatchObject([{ game: blitz }])
    await button(page, 'Pause').click()
    await answer(page, 'Save and leave')
  })

  await test.step('her level, dealt anew for him, says that it earns no stars', async () => {
    await button(page, 'Journey').click()
    await button(page, 'Level 1').click()
    await answer(page, 'Play')
    await answer(page, 'Continue')
    await button(page, 'Restart').click()
    await answer(page, 'Restart')
    await expect(page.getByText('Level 5 is not open to you yet')).toBeVisible()
  })
})
