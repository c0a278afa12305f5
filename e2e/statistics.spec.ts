import { autoplay } from 'gemfall-core/internal/engine'
import { newDeal } from 'gemfall-core/internal/game'
import { playedGame } from '../electron/storage/testing/games.ts'
import { expectAccessible, expectViewerOf, storeGames } from './support/past-games.ts'
import { figure, readFigure } from './support/play.ts'
import { openRecords, recordsTab } from './support/records.ts'
import { putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

test('statistics follow from the replays, by player and options', async ({ launch, folder }) => {
  const byEngine = (seed: number, seconds: number) => autoplay(newDeal('blitz', seed, { seconds }))
  await putSettings(folder, { name: '__proto__' })
  const [poor, good, assisted, longer, others] = await storeGames(folder, [
    playedGame(1, { name: '__proto__', deal: newDeal('blitz', 1, { seconds: 15 }), moves: 1 }),
    playedGame(2, { name: '__proto__', deal: newDeal('blitz', 2, { seconds: 15 }), moves: 4 }),
    playedGame(3, { name: '__proto__', replay: byEngine(3, 15), assists: ['hint'] }),
    playedGame(4, { name: '__proto__', replay: byEngine(4, 30) }),
    playedGame(5, { name: 'Bo', moves: 2 }),
  ])
  expect(assisted.score).toBeGreaterThan(good.score)
  const app = await launch()
  const { page } = app
  const badge = (title: string) => page.getByRole('listitem').filter({ hasText: title })
  await openRecords(page, 'Statistics')

  await test.step('it opens on the player’s most played options', async () => {
    const games = [poor, good, assisted]
    const total = (values: number[]) => values.reduce((sum, value) => sum + value)
    await expect(figure(page, 'Games')).toHaveText('3')
    expect(await readFigure(page, 'Best')).toBe(good.score)
    expect(await readFigure(page, 'Average')).toBe(
      Math.round(total(games.map(({ score }) => score)) / 3),
    )
    expect(await readFigure(page, 'Largest combo')).toBe(Math.max(poor.largest, good.largest))
    expect(await readFigure(page, 'Specials made')).toBe(
      total(games.flatMap(({ made }) => Object.values(made))),
    )
    await expect(page.getByRole('img', { name: /^Scores over time/ })).toHaveAccessibleName(
      new RegExp(`3 games, between ${poor.score} and ${assisted.score.toLocaleString('en-US')}\\.`),
    )
  })

  await test.step('missing accuracy is worked out, and then the engine rests', async () => {
    await expect(page.getByRole('img', { name: 'Accuracy over time: 3 games' })).toBeVisible({
      timeout: 60_000,
    })
    await expect(page.getByText('Reviewing')).toBeHidden()
    await expectAccessible(page)
  })

  await test.step('an achievement opens the game that earned it', async () => {
    await page.getByRole('combobox', { name: 'Options' }).selectOption('8×8 · 0:30 (1 game)')
    await expect.poll(() => readFigure(page, 'Best')).toBe(longer.score)
    await expect(page.getByRole('img', { name: 'Accuracy over time: 1 game' })).toBeVisible({
      timeout: 60_000,
    })
    await recordsTab(page, 'Achievements').click()
    await expect(badge('Clean sweep')).toContainText('Locked')
    await expect(badge('Keen eye')).toContainText('Earned')
    await badge('Keen eye').getByRole('button').click()
    await expectViewerOf(page, longer)
    await expect(badge('Keen eye').getByRole('button')).toBeFocused()
  })

  await test.step('another player has figures and achievements of their own', async () => {
    await page.getByRole('combobox', { name: 'Player' }).selectOption('Bo')
    await expect(badge('Keen eye')).toContainText('Locked')
    await recordsTab(page, 'Statistics').click()
    await expect.poll(() => readFigure(page, 'Best')).toBe(others.score)
    await app.button('Collapse').click()
    await expect(page.getByText('Nothing here yet')).toBeVisible()
  })

  await test.step('the accuracy is kept', async () => {
    await app.button('Back').click()
    await openRecords(page, 'History')
    await app.button('All').click()
    await expect(page.getByRole('listitem').last()).toContainText(/\d+% accuracy/)
  })
})
