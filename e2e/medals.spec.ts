import type { Page } from '@playwright/test'
import { botGame, findTargets, medalFor, readyTargets } from 'gemfall-core/internal/engine'
import { gameCode } from 'gemfall-core/internal/formats'
import { newDeal } from 'gemfall-core/internal/game'
import { playedGame, scoreOf } from '../electron/storage/testing/games.ts'
import { raceBots } from '../renderer/text/en/race-bots.ts'
import { plugInGamepad } from './support/devices.ts'
import { expectAccessible, storeGames } from './support/past-games.ts'
import * as play from './support/play.ts'
import { openRecords } from './support/records.ts'
import { addPlayer, putSettings } from './support/settings.ts'
import { listen } from './support/speech.ts'
import { openStorage } from './support/storage.ts'
import { expect, test } from './support/test.ts'

const SMALL = newDeal('collapse', 2, { cols: 6, rows: 5, colours: 3 })

const bar = (page: Page) => page.getByRole('meter', { name: 'Medals' })
const rivalCard = (page: Page) => page.locator('.rival')

test('stored games get their medals, and an assisted one’s is hollow', async ({
  launch,
  folder,
}) => {
  await putSettings(folder, { lastMode: 'blitz' })
  const blitz = playedGame(1, { replay: botGame(newDeal('blitz', 1), 'diamond').replay })
  const helped = playedGame(2, { replay: botGame(SMALL, 'diamond').replay, assists: ['undo'] })
  await storeGames(folder, [blitz, helped])
  const earned = medalFor(scoreOf(blitz), readyTargets(blitz.replay.deal))
  const app = await launch()
  await openRecords(app.page, 'High scores')
  await expect(
    app.page.getByRole('row').getByRole('img', { name: `${earned} medal` }),
  ).toBeVisible()
  await app.button('Collapse').click()
  await expect(app.page.getByRole('img', { name: 'Diamond medal, assisted' })).toBeVisible()
  await app.button('Back').click()
  await expect(app.button('Blitz')).toHaveAccessibleDescription(/Diamond/)
  await addPlayer(app.page, 'Bo')
  await expect(app.button('Blitz')).toHaveAccessibleDescription(/Next: Bronze/)
  await app.close()
  const kept = await openStorage(folder).calls.history()
  expect(kept.map(({ medal }) => medal)).toEqual(['diamond', earned])
})

test('a bot is raced on a code, by keyboard, and a target is told as it is passed', async ({
  launch,
  folder,
}) => {
  await putSettings(folder)
  const { page } = await launch()
  await play.button(page, 'Open').click()
  await page.getByRole('checkbox', { name: 'Race a bot' }).press('Space')
  await page.getByRole('textbox', { name: 'Game code' }).fill(gameCode(SMALL)!)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('button', { name: /^Clinkbot Bot/ })).toBeFocused()
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  const greeting = rivalCard(page).locator('q[aria-hidden]')
  await expect(greeting).toHaveText(new RegExp(raceBots.bronze.greeting.join('|')))
  await play.dealt(page)
  await expect(bar(page)).toHaveAttribute(
    'aria-valuetext',
    `${findTargets(SMALL).bronze} to Bronze`,
  )

  const said = await listen(page)
  for (const { move } of botGame(SMALL, 'diamond').replay.moves) {
    await play.settled(page)
    await play.click(page, move)
  }
  await play.results(page)
  expect((await said()).filter((words) => words.includes('Diamond medal!'))).toHaveLength(1)
  await expect(page.getByText('Clinkbot').first()).toBeVisible()
  await expect
    .poll(async () =>
      (await openStorage(folder).calls.history()).map(({ name, medal, assists }) => ({
        name,
        medal,
        assists,
      })),
    )
    .toEqual([{ name: 'Ada', medal: 'diamond', assists: [] }])
})

test('the results name a medal’s achievement without waiting for the review', async ({
  launch,
  folder,
}) => {
  await putSettings(folder)
  const { page } = await launch({ args: [gameCode(SMALL)!] })
  await play.dealt(page)
  await expect(bar(page)).toHaveAttribute('aria-valuetext', /to Bronze/)
  await page.evaluate(() => {
    // No worker hears of another job, so the review never ends.
    Worker.prototype.postMessage = () => {}
  })
  for (const { move } of botGame(SMALL, 'diamond').replay.moves) {
    await play.settled(page)
    await play.click(page, move)
  }
  await play.results(page)
  await expect(page.getByRole('status').filter({ hasText: 'New achievement' })).toContainText(
    'Gold standard',
  )
})

test('a race on a fresh deal, chosen by pad, outlasts Save and leave, and Restart keeps the bot', async ({
  launch,
  folder,
}) => {
  await putSettings(folder)
  const { page } = await launch()
  await play.openOptions(page, 'Blitz')
  await page.locator('form').getByRole('button', { name: 'Race a bot' }).click()
  await expect(page.getByRole('button', { name: /^Clinkbot/ })).toBeFocused()
  const pad = await plugInGamepad(page)
  await pad.dpad.step(0, -1)
  await expect(page.getByRole('button', { name: /^Peekbot/ })).toBeFocused()
  await pad.press('A')
  await play.dealt(page)
  const first = await play.readBoard(page)
  await play.saveAndLeave(page)
  await play.button(page, 'Continue').click()
  await expect(rivalCard(page)).toContainText('Peekbot Bot')

  await play.answer(page, 'Restart')
  await play.settled(page)
  await expect.poll(() => play.readBoard(page)).not.toEqual(first)
  await expect(rivalCard(page)).toContainText('Peekbot Bot')
  await expect(page.getByText('Assisted')).toHaveCount(0)
})
