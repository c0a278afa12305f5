import { newDeal } from 'gemfall-core/internal/game'
import { PIECE_ITEMS } from '../electron/main/answer-text.ts'
import { playedGame, putGame } from '../electron/storage/testing/games.ts'
import { call } from './support/main-process.ts'
import { expectAccessible, expectViewerOf, storeGames } from './support/past-games.ts'
import { figure } from './support/play.ts'
import { openRecords } from './support/records.ts'
import { putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

test('the history lists games by mode and local date, and opens them', async ({
  launch,
  folder,
}) => {
  await putSettings(folder)
  const january = Array.from({ length: 43 }, (_, hour) => playedGame(hour, { moves: 1 }))
  const [collapse] = await storeGames(folder, [
    playedGame(100, {
      deal: newDeal('collapse', 100, { cols: 8, rows: 8, colours: 3 }),
      name: '<b>Bo</b>',
      playedAt: '2026-01-31T20:30:00.000Z',
      assists: ['undo'],
      daily: '2026-02-01',
    }),
    ...january,
  ])
  const app = await launch({ timeZone: 'Asia/Tokyo' })
  const { page } = app
  const rows = page.getByRole('listitem')
  const days = page.getByRole('heading', { level: 2 })
  await openRecords(page, 'History')
  await page.getByRole('combobox', { name: 'Player' }).selectOption('Everyone')

  await expect(rows).toHaveCount(40)
  await expect(days.first()).toHaveText('Sunday, February 1, 2026')
  await expect(rows.first()).toHaveText(
    `Collapse Daily · Feb 1 Assisted<b>Bo</b> · 5:30 AM · 8×8 · 3 colours ${collapse.score}`,
  )
  await expectAccessible(page)

  await test.step('it pages, and jumps to a month', async () => {
    await app.button('Older games').first().click()
    await expect(page.getByText('41–44 of 44')).toBeVisible()
    await expect(days).toHaveText(['Thursday, January 1, 2026'])
    await page.getByLabel('Go to month').selectOption('February 2026')
    await expect(page.getByText('1–40 of 44')).toBeVisible()
    await page.getByLabel('Go to month').selectOption('January 2026')
    await expect(page.getByText('2–41 of 44')).toBeVisible()
  })

  await test.step('a row opens the viewer, and Back leads to the same row', async () => {
    await app.button('Gem Match').click()
    await expect(page.getByText('No games yet')).toBeVisible()
    await app.button('Collapse').click()
    await expect(rows).toHaveCount(1)
    await rows.getByText('Collapse').click()
    await expectViewerOf(page, collapse)
    await expect(rows).toHaveCount(1)
    await expect(rows.getByRole('button').first()).toBeFocused()
  })

  await test.step('a review leaves its accuracy in the list', async () => {
    await page.keyboard.press('ArrowRight')
    await page.keyboard.press('Enter')
    await app.button('All moves and figures').click({ timeout: 60_000 })
    const accuracy = await figure(page, 'Accuracy').textContent()
    await app.button('Back').click()
    await page.locator('button.moment').first().waitFor()
    await app.button('Back').click()
    await expect(rows.getByText(`${accuracy} accuracy`)).toBeVisible()
  })
})

test('a history that is sent in pieces arrives whole and in order', async ({ launch, folder }) => {
  const game = playedGame(1, { moves: 1 })
  const ids = Array.from({ length: PIECE_ITEMS + 1 }, (_, number) => `game-${10_000 + number}`)
  for (const id of ids) putGame(folder, { ...game, id })
  const history = await call(await launch(), 'history')
  expect(history.map(({ id }) => id)).toEqual(ids.toReversed())
})
