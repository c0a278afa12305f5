import type { Page } from '@playwright/test'
import { playLevel } from 'gemfall-core/internal/engine'
import { levelDeal } from 'gemfall-core/internal/formats'
import type { Deal } from 'gemfall-core/internal/game'
import { LEVEL_COUNT, journeyLevel } from 'gemfall-core/internal/journey'
import { JOURNEY_LENGTH } from 'gemfall-core/internal/progress'
import { parseMove } from 'gemfall-core/internal/rules'
import { playedGame, replayText } from '../electron/storage/testing/games.ts'
import type { App } from './support/app.ts'
import { plugInGamepad } from './support/devices.ts'
import { drop } from './support/drop.ts'
import { journeyWins, levelStop, shortLevel, wonLevel } from './support/levels.ts'
import { call, kill } from './support/main-process.ts'
import { expectAccessible, storeGames } from './support/past-games.ts'
import {
  answer,
  button,
  click,
  dialog,
  figure,
  grid,
  readFigure,
  results,
  settled,
} from './support/play.ts'
import { openRecords } from './support/records.ts'
import { more } from './support/results.ts'
import { putSettings } from './support/settings.ts'
import { listen } from './support/speech.ts'
import { savedOnDisk } from './support/storage.ts'
import { expect, test } from './support/test.ts'

/** `c3 c2` makes a run on the frost. The frost under the cage needs three more. */
const ALL_SORTS = `name: All sorts
moves: 2
colours: 6
goals: frost
stars: 1000 2000

-  .  .  .  5cff
.  v  .  .  .
.  .  1  .  .
1f 1f 2f .  .
rr .  .  .  m
`

const swap = (page: Page, name: string) => click(page, parseMove(name)!)
const cell = (page: Page, name: string | RegExp) =>
  grid(page).getByRole('gridcell', { name, exact: true })

async function savedDeal(app: App): Promise<Deal> {
  const saved = await call(app, 'savedGames')
  return saved.find(({ game }) => game.replay.deal.level)!.game.replay.deal
}

async function playOn(page: Page, moves: ReturnType<typeof playLevel>['moves']) {
  for (const { move } of moves) {
    await settled(page)
    await click(page, move)
  }
}

test('a level survives a kill, and its win opens the next', async ({ launch, folder }) => {
  expect(LEVEL_COUNT).toBe(JOURNEY_LENGTH)
  await putSettings(folder, { name: 'Ada', reducedMotion: true })
  await storeGames(folder, [wonLevel(2, 'Bo')])
  const won = wonLevel(1).replay
  const first = await launch()
  await first.button('Journey').click()
  await expect(levelStop(first.page, 1)).toBeFocused()
  await expect(levelStop(first.page, 4)).toBeDisabled()
  await expectAccessible(first.page)
  const pad = await plugInGamepad(first.page)
  await pad.dpad.step(1, 0)
  await expect(levelStop(first.page, 2)).toBeFocused()
  await first.page.keyboard.press('ArrowLeft')
  await pad.press('A')
  await expect(dialog(first.page, 'Level 1').getByRole('list', { name: 'Goals' })).toBeVisible()
  await pad.press('A')
  await settled(first.page)
  const dealt = await savedDeal(first)
  await first.button('Restart').click()
  await expect.poll(() => savedDeal(first).catch(() => dealt)).not.toEqual(dealt)

  // A try's seed is random, so the one that is played out comes from a friend's replay.
  await drop(first, 'bo.gemfall', replayText(wonLevel(1, 'Bo')))
  await answer(first.page, 'Race')
  await expect(first.page.locator('.rival').getByRole('img', { name: /to go/ })).toBeVisible()
  await playOn(first.page, won.moves.slice(0, 1))
  await expect.poll(async () => (await savedOnDisk(folder))?.game.replay.moves.length).toBe(1)
  await kill(first)

  const app = await launch()
  const { page } = app
  await expect(button(page, 'Journey')).toContainText('Continue: Level 1')
  await button(page, 'Journey').click()
  await button(page, 'Continue: Level 1').click()
  await expect.poll(() => readFigure(page, 'Moves')).toBe(won.deal.options.moves! - 1)
  const said = await listen(page)
  await playOn(page, won.moves.slice(1))
  await expect.poll(async () => (await said()).join()).toContain('Goals met!')
  await page.keyboard.press('Shift')
  await results(page)
  await expect(page.getByRole('heading', { name: 'Level won!' })).toBeVisible()
  await expect(page.getByRole('status').filter({ hasText: 'First steps' })).toBeVisible()
  await button(page, 'Next level').click()
  await expect(dialog(page, 'Level 2')).toBeVisible()
  await answer(page, 'Cancel')
  await button(page, 'Map').click()
  await expect(levelStop(page, 4)).toBeEnabled()
  await expect(levelStop(page, 5)).toBeDisabled()
  expect(await call(app, 'scoreTables')).toEqual([])

  // Neither a changed level nor one that lies far ahead gets a place on the map by a replay.
  const forged = wonLevel(2, 'Cy')
  const level = { ...forged.replay.deal.level!, stars: [1, 2] as const }
  for (const deal of [{ ...forged.replay.deal, level }, levelDeal(journeyLevel(9), 1)]) {
    await drop(app, 'cy.gemfall', replayText({ ...forged, replay: { deal, moves: [], end: 0 } }))
    // By key: a second click in one place, so soon, would be taken for a stray one.
    await button(page, 'Race').press('Enter')
    await expect
      .poll(async () => (await savedDeal(app).catch(() => null))?.level?.name)
      .toBe(deal.level!.name)
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Level')
  }
})

test('obstacles are named and spoken, and a lost level leads to its review', async ({
  launch,
  folder,
}) => {
  await putSettings(folder, { name: 'Ada' })
  const app = await launch()
  const { page } = app
  await drop(app, 'mine.txt', ALL_SORTS)
  await answer(page, 'Play')
  await settled(page)
  for (const name of [
    'a5 hole',
    'b4 relic',
    'e5 amethyst cage frost ×2',
    'a2 ruby frost',
    'a1 rock ×2',
    'e1 moss',
  ])
    await expect(cell(page, name)).toHaveCount(1)
  await expect(figure(page, 'Goals')).toHaveText('Clear the frost: 5 to go.')
  await expectAccessible(page)
  const said = await listen(page)

  await swap(page, 'a1 b1')
  await expect.poll(said).toContain('That one won’t move.')
  await settled(page)
  await swap(page, 'c3 c2')
  await expect
    .poll(async () => (await said()).join())
    .toMatch(/Hit: .*frost ×3.*Clear the frost: 2 to go/)
  await expect(cell(page, /^a2 .*frost/)).toHaveCount(0)
  await expect(page.locator('.panel .goal')).toHaveText('2')
  await settled(page)
  await button(page, 'Hint').click()
  await expect.poll(async () => (await said()).join()).toContain('Hint: swap')
  const hinted = /Hint: swap (\w+) with (\w+)/.exec((await said()).join())!
  await swap(page, `${hinted[1]} ${hinted[2]}`)

  await results(page)
  await expect(page.getByRole('heading', { name: 'Out of moves' })).toBeVisible()
  await expect(page.getByRole('list', { name: 'Goals' })).toContainText(/frost: [12] to go/)
  await expect(page.getByRole('main')).not.toContainText('%')
  await button(page, 'Review').click()
  await button(page, 'All moves and figures').click()
  await expect(figure(page, 'Goals')).toContainText('Clear the frost')
  await expect(cell(page, 'a5 hole')).toHaveCount(1)
  await button(page, 'Back').click()
  await expect(grid(page)).toHaveCount(0)
  await button(page, 'Back').click()
  await more(page, 'Menu')
  await openRecords(page, 'History')
  await expect(page.locator('.entry')).toContainText(/Level.*All sorts · 2 moves.*Not won/)
  await expect(page.locator('.entry .star.lit')).toHaveCount(0)
})

test('a friend’s level says how it ended, and one from a file goes by its name', async ({
  launch,
  folder,
}) => {
  await putSettings(folder, { name: 'Ada', reducedMotion: true })
  await storeGames(folder, [wonLevel(1), playedGame(1)])
  const app = await launch()
  const { page } = app
  const friend = wonLevel(2, 'Bo')
  const replay = { ...friend.replay, moves: friend.replay.moves.slice(0, 1) }
  await drop(app, 'bo.gemfall', replayText({ ...friend, replay }))
  await expect(dialog(page, 'Level 2')).toContainText('Not won')
  await answer(page, 'Watch')
  await expect(page.locator('header')).toContainText('Not won')
  await expect(page.getByRole('img', { name: '0 of 3 stars' })).toBeVisible()
  await button(page, 'Back').click()

  await drop(app, 'mine.txt', shortLevel(1))
  await answer(page, 'Play')
  await settled(page)
  await button(page, 'Hint').click()
  await expect(page.getByText('Assisted')).toBeVisible()
  await swap(page, 'c1 d1')
  await results(page)
  await expect(page.locator('.level-verdict .remark')).toContainText('you still get the stars')
  await more(page, 'Menu')

  await openRecords(page, 'History')
  await expect(page.locator('.entry')).toHaveCount(3)
  await button(page, 'Levels').click()
  await expect(page.locator('.entry')).toHaveText([/Short/, /Level 1/])
  await page
    .getByRole('button', { name: /^Delete the game/ })
    .first()
    .click()
  await expect(page.getByRole('dialog')).toContainText('Short, ')
})

test('the Crown leads to the map, and Back from there to the menu', async ({ launch, folder }) => {
  await putSettings(folder, { name: 'Ada', reducedMotion: true })
  const wins = journeyWins()
  const last = wins.shift()!
  await storeGames(folder, wins)
  const app = await launch()
  const { page } = app
  const { moves } = last.replay
  const replay = { ...last.replay, moves: moves.slice(0, -1), end: moves.at(-1)!.at }
  await call(app, 'saveGame', { ...last, replay })
  await button(page, 'Journey').click()
  await button(page, 'Continue: Level 1').click()
  await playOn(page, moves.slice(-1))
  await results(page)
  await expect(page.getByText(/^Ahead/)).toHaveCount(0)
  await button(page, 'The Crown').click()
  await answer(page, 'Close')
  await button(page, 'Back').click()
  await expect(button(page, 'Records')).toBeVisible()
})

test('a win wakes the place and walks the player on, and a key ends the show', async ({
  launch,
  folder,
}) => {
  await putSettings(folder, { name: 'Ada', reducedMotion: false })
  const [first, second] = journeyWins()
  await storeGames(folder, [first!, { ...first!, id: 'won-by-bo', name: 'Bo' }])
  const app = await launch()
  const { page } = app
  const { moves } = second!.replay
  const replay = { ...second!.replay, moves: moves.slice(0, -1), end: moves.at(-1)!.at }
  await call(app, 'saveGame', { ...second!, replay })
  await button(page, 'Journey').click()
  const line = page.locator('.next-waking')
  await expect(line).toHaveText('2 more stars, and the trees blossom.')
  await expect(page.locator('.landscape')).toHaveAttribute('data-woken', '1')
  await expect(
    page.locator('.stop', { has: levelStop(page, 2) }).getByRole('img', { name: 'Also here: Bo' }),
  ).toBeVisible()

  await button(page, 'Continue: Level 2').click()
  await playOn(page, moves.slice(-1))
  await page.keyboard.press('Shift')
  await results(page)
  await button(page, 'Map').click()
  await expect(line).toHaveText('Look, the trees blossom!')
  await page.keyboard.press('ArrowLeft')
  expect(await line.textContent()).toBe('4 more stars, and the mill turns.')
  await expect(levelStop(page, 2)).toBeFocused()
  await expect(page.locator('.landscape')).toHaveAttribute('data-woken', '2')
  const [face, stop] = await Promise.all(
    [page.locator('.traveller .face'), levelStop(page, 3)].map((each) => each.boundingBox()),
  )
  expect(face!.x + face!.width / 2).toBeCloseTo(stop!.x + stop!.width / 2, -1)
})
