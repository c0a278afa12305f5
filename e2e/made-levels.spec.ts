import type { Page } from '@playwright/test'
import { playLevel } from 'gemfall-core/internal/engine'
import { levelDeal, levelOf } from 'gemfall-core/internal/formats'
import { type Game, checkReplay } from 'gemfall-core/internal/game'
import { replayText } from '../electron/storage/testing/games.ts'
import type { App } from './support/app.ts'
import { drop } from './support/drop.ts'
import { journeyWins, levelStop, wonAt } from './support/levels.ts'
import { call } from './support/main-process.ts'
import { expectAccessible, storeGames } from './support/past-games.ts'
import { answer, button, click, dialog, figure, results, settled } from './support/play.ts'
import { putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

const title = (page: Page) => page.getByRole('heading', { level: 1 })

async function gameInHand(app: App): Promise<Game> {
  await expect.poll(() => call(app, 'savedGames')).toHaveLength(1)
  return (await call(app, 'savedGames'))[0]!.game
}

/** A win at the same level, whichever the generator made, that lacks only its last move. */
function allButWon(game: Game) {
  const file = levelOf(game.replay.deal)!
  for (let seed = 1; ; seed++) {
    const won = playLevel(levelDeal(file, seed), 'casual')
    const checked = checkReplay(won)
    if (!checked.ok || !checked.value.won) continue
    const { move, at } = won.moves.at(-1)!
    const replay = { ...won, moves: won.moves.slice(0, -1), end: at }
    return { move, saved: { ...game, id: 'all-but-won', replay } }
  }
}

async function winFromSave(app: App, goOn: () => Promise<void>) {
  const game = await gameInHand(app)
  const { move, saved } = allButWon(game)
  await call(app, 'discardSavedGame', game.id)
  await call(app, 'saveGame', saved)
  await app.button('Back').press('Enter')
  await goOn()
  await settled(app.page)
  await click(app.page, move)
  await results(app.page)
}

async function moveOnceAndLeave(app: App) {
  await settled(app.page)
  const { deal } = (await gameInHand(app)).replay
  await click(app.page, playLevel(deal, 'casual').moves[0]!.move)
  await app.button('Pause').click()
  await app.button('Save and leave').click()
}

test('the day’s level keeps the streak, waits on its card, and is not the Blitz daily', async ({
  launch,
  folder,
}) => {
  await putSettings(folder, { name: 'Ada', reducedMotion: true })
  const app = await launch({ timeZone: 'UTC' })
  const { page } = app
  const card = page.getByRole('group', { name: 'Daily level' })
  const press = (name: string) => card.getByRole('button', { name }).click()
  await page.clock.install({ time: new Date('2026-03-02T12:00Z') })
  await app.button('Daily').click()
  await press('Play')
  await expect(title(page)).toHaveText('Daily level', { timeout: 30_000 })
  await expect(page.getByText('Mar 2', { exact: true })).toBeVisible()
  await moveOnceAndLeave(app)
  await expect(card).toContainText('Unfinished')
  await expect(card.getByRole('img', { name: /to go/ })).toBeVisible()
  await expect(figure(page, 'Current streak')).toHaveText('1 day')

  await winFromSave(app, async () => {
    await expect(app.button('Journey')).toHaveAccessibleDescription('Levels, stars and a map')
    await app.button('Daily').press('Enter')
    await press('Continue')
  })
  await expect(title(page)).toHaveText('Daily level · Mar 2')
  await app.button('Daily').click()
  await expect(card.getByRole('img', { name: /^[123] of 3 stars/ })).toBeVisible()
  await expect(page.getByRole('button', { name: /March 2, 2026/ })).toHaveAccessibleName(
    /2026 Daily level: [123] of 3 stars$/,
  )
  await expect(page.getByRole('group', { name: 'Blitz' })).toContainText('Not played')
  await expect(figure(page, 'Current streak')).toHaveText('1 day')
  await expectAccessible(page)

  // A friend who is sent the result gets the day's level too.
  await press('Copy result')
  await expect(page.getByText('Copied')).toBeVisible()
  const copied = await app.electron.evaluate(({ clipboard }) => clipboard.readText())
  expect(copied).toContain('Daily level · Mar 2: ')
  await drop(app, 'result.txt', copied)
  await expect(dialog(page, 'Daily level · Mar 2')).toBeVisible()
})

test('the path goes on beyond the Crown, and a replay cannot claim a place on it', async ({
  launch,
  folder,
}) => {
  await putSettings(folder, { name: 'Ada', reducedMotion: true })
  await storeGames(folder, journeyWins())
  const app = await launch()
  const { page } = app
  await expect(app.button('Journey')).toContainText('Level 61')
  await app.button('Journey').click()
  await answer(page, 'Go on')
  await expect(levelStop(page, 63)).toBeEnabled()
  await expect(levelStop(page, 64)).toBeDisabled()
  await expectAccessible(page)
  await app.button('Play: Level 61').press('Enter')
  await expect(dialog(page, 'Level 61')).toBeVisible({ timeout: 30_000 })
  await answer(page, 'Play')
  await moveOnceAndLeave(app)
  await winFromSave(app, async () => {
    await app.button('Journey').press('Enter')
    await app.button('Continue: Level 61').click()
  })
  await app.button('Next level').click()
  await expect(dialog(page, 'Level 62')).toBeVisible({ timeout: 30_000 })
  await answer(page, 'Cancel')
  await app.button('Map').click()
  await expect(levelStop(page, 62)).toBeFocused()
  await expect(levelStop(page, 64)).toBeEnabled()

  await drop(app, 'cy.gemfall', replayText(wonAt({ endless: 62 }, 'Cy')))
  await expect(page.getByText(/Level 62/)).toBeVisible()
  await button(page, 'Race').press('Enter')
  await expect(title(page)).toHaveText('Level')
})
