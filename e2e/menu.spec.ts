import { newDeal } from 'gemfall-core/internal/game'
import { TASTE, dailyDeal } from 'gemfall-core/internal/progress'
import { MODE_IDS, moveName } from 'gemfall-core/internal/rules'
import { playedGame } from '../electron/storage/testing/games.ts'
import { storeDuel } from './support/duel.ts'
import { wonLevel } from './support/levels.ts'
import { call, kill } from './support/main-process.ts'
import { misfits } from './support/overflow.ts'
import { expectAccessible } from './support/past-games.ts'
import * as play from './support/play.ts'
import { addPlayer, putSettings } from './support/settings.ts'
import { openStorage, savedOnDisk } from './support/storage.ts'
import { expect, test } from './support/test.ts'

const { answer, button, dialog, suggestion } = play
const MOST_BUTTONS = 20
const WELCOME = 'Play New here? Start with this'

test('a newcomer triumphs before any question, and keeps it all under the name that they give later', async ({
  launch,
}) => {
  const first = await launch()
  await expect(button(first.page, WELCOME)).toBeFocused()
  expect(await first.page.getByRole('button').count()).toBeLessThanOrEqual(MOST_BUTTONS)
  await first.page.keyboard.press('Enter')
  for (const [made, swap] of TASTE.solution.entries()) {
    await expect(first.page.locator('.lesson-places .passed')).toHaveCount(made)
    await play.settled(first.page)
    if (made === 1) {
      const swaps = play.matchingSwaps(await play.readBoard(first.page))
      await play.drag(
        first.page,
        swaps.find((each) => moveName(each) !== moveName(swap))!,
      )
      await expect(first.page.getByRole('main')).toContainText('That’s a match too!')
      await first.page.locator('.lesson-hand').waitFor()
    }
    await play.drag(first.page, swap)
  }
  await expect(first.button('On to level 1')).toBeFocused({ timeout: 30_000 })
  await expectAccessible(first.page)
  await first.page.keyboard.press('Enter')
  await expect(play.figure(first.page, 'Moves')).toBeVisible()
  await play.settled(first.page)
  await play.click(first.page, play.matchingSwaps(await play.readBoard(first.page))[0])
  const begun = { game: { replay: { deal: { level: { number: 1 } }, moves: [{}] } } }
  await expect.poll(() => savedOnDisk(first.folder)).toMatchObject(begun)
  expect(await call(first, 'savedGames')).toMatchObject([begun])
  await kill(first)

  const app = await launch()
  const { page } = app
  await dialog(page, 'What’s your name?').getByRole('textbox').fill('Ada')
  await answer(page, 'sapphire')
  await expectAccessible(page)
  await answer(page, 'OK')
  await expect(button(page, 'Change player: Ada')).toBeVisible()
  expect(await call(app, 'household')).toMatchObject({ players: [{ face: { gem: 2 } }] })
  await expect(suggestion(page)).toHaveAccessibleDescription(/^Level 1 Pick up/)

  await addPlayer(page, 'Bo')
  await expect(button(page, WELCOME)).toBeVisible()
})

test('the background plays with no question, and a name that is skipped is not asked again', async ({
  launch,
}) => {
  const { page } = await launch()
  await page.mouse.click(4, 200)
  await play.settled(page)
  await play.click(page, play.matchingSwaps(await play.readBoard(page))[0])
  await play.saveAndLeave(page)
  await answer(page, 'Skip')
  await button(page, 'Continue').click()
  await answer(page, 'Save and leave')
  await expect(button(page, 'Continue')).toBeFocused()
  await play.openOptions(page, 'Collapse')
  await button(page, 'Play').click()
  await expect(page.getByRole('heading', { name: 'Collapse' })).toBeVisible()
})

test('the fullest menu has twenty buttons at most, and leads to each game that waits', async ({
  launch,
  folder,
}) => {
  for (const name of ['Bo', 'Ada']) await putSettings(folder, { name })
  await storeDuel(folder, { against: 1, swapsLeft: 10 })
  const storage = openStorage(folder)
  const deals = MODE_IDS.filter((mode) => mode !== 'duel').map((mode) => newDeal(mode, 1))
  for (const [number, deal] of [...deals, wonLevel(1).replay.deal].entries())
    await storage.calls.saveGame(playedGame(number + 1, { deal, moves: 1 }))
  const daily = '2026-01-01'
  await storage.calls.saveGame(playedGame(9, { deal: dailyDeal('collapse', daily), daily }))
  await storage.flush()

  const app = await launch({ theme: 'light' })
  const { page } = app
  await app.resize(480, 400)
  await expect(button(page, 'Continue')).toBeFocused()
  await expect(page.locator('main .tag:visible')).toHaveCount(MODE_IDS.length + 1)
  await expect(page.locator('.mode-medals').first()).toBeVisible()
  expect(await page.getByRole('main').getByRole('button').count()).toBeLessThanOrEqual(MOST_BUTTONS)
  expect(await misfits(page)).toEqual([])
  await expectAccessible(page)

  await button(page, 'Collapse').click()
  await expect(dialog(page, 'Unfinished games').getByRole('listitem')).toHaveCount(2)
  await answer(page, 'New game')
  await expect(dialog(page, 'You have an unfinished game')).toBeVisible()
  await answer(page, 'Cancel')
  await play.continueMode(page, 'Blitz')
  await expect(dialog(page, 'Paused')).toBeVisible()
})
