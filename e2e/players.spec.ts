import type { Page } from '@playwright/test'
import { BANK } from 'gemfall-core/internal/bank'
import { boardToRows } from 'gemfall-core/internal/board'
import { newDeal } from 'gemfall-core/internal/game'
import { puzzleCode } from 'gemfall-core/internal/puzzles'
import { playedGame } from '../electron/storage/testing/games.ts'
import type { App } from './support/app.ts'
import { stopClock } from './support/clock.ts'
import { keyboard, plugInGamepad } from './support/devices.ts'
import { levelStop, wonLevel } from './support/levels.ts'
import { call, kill } from './support/main-process.ts'
import { expectAccessible, storeGames } from './support/past-games.ts'
import * as play from './support/play.ts'
import { addPlayer, choosePlayer, putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

const { answer, button, dialog, whoPlays } = play
const NOON = '2026-03-08T12:00:00Z'
const PUZZLE = BANK.find(({ kind, solution }) => kind === 'endgame' && solution.length > 2)!

const tile = (page: Page, name: string) => page.getByRole('listitem').filter({ hasText: name })

async function edit(page: Page, name: string) {
  await whoPlays(page).click()
  await tile(page, name).getByRole('button', { name: 'Edit' }).click()
}

async function rowsOf(page: Page) {
  await play.settled(page)
  return boardToRows(await play.readBoard(page))
}

async function openLevel(page: Page) {
  await levelStop(page, 1).click()
  await answer(page, 'Play')
  await play.settled(page)
}

async function openDaily(page: Page, name: string) {
  await button(page, 'Daily').click()
  await page.getByRole('group', { name: 'Collapse' }).getByRole('button', { name }).click()
}

async function openPuzzle(page: Page) {
  await button(page, 'Open').click()
  await page.getByRole('textbox', { name: 'Game code' }).fill(puzzleCode(PUZZLE, true))
  await page.keyboard.press('Enter')
}

const yourTurn = (page: Page) => page.locator('[role="grid"][aria-readonly="false"]').waitFor()

async function toMenu(page: Page) {
  const [back, menu] = [button(page, 'Back'), whoPlays(page)]
  await expect(async () => {
    if (await back.isVisible()) await back.click()
    await expect(menu).toBeVisible({ timeout: 500 })
  }).toPass()
}

/** Makes one move, and gives the board that it leaves. */
async function moved(page: Page, move: Parameters<typeof play.click>[1]) {
  const before = await rowsOf(page)
  await play.click(page, move)
  await expect.poll(() => rowsOf(page)).not.toEqual(before)
  return rowsOf(page)
}

/** Leaves a level, the daily and a puzzle after this many moves, and gives their boards. */
async function leaveThreeHalfWay({ page }: App, moves: number) {
  const boards = { level: [''], daily: [''], puzzle: [''] }
  await button(page, 'Journey').click()
  await openLevel(page)
  boards.level = await moved(page, play.matchingSwaps(await play.readBoard(page))[0])
  await play.saveAndLeave(page)
  await toMenu(page)

  await openDaily(page, 'Play')
  await play.settled(page)
  for (let move = 0; move < moves; move++)
    boards.daily = await moved(page, play.largestPick(await play.readBoard(page))!)
  await play.saveAndLeave(page)
  await toMenu(page)

  await openPuzzle(page)
  for (const move of PUZZLE.solution.slice(0, moves)) {
    await yourTurn(page)
    boards.puzzle = await moved(page, move)
  }
  await toMenu(page)
  return boards
}

test('two players each leave a level, a daily and a puzzle half way, and find their own after a restart', async ({
  launch,
  folder,
}) => {
  test.slow()
  await putSettings(folder, { reducedMotion: true })
  const first = await launch({ timeZone: 'UTC' })
  await first.page.clock.setFixedTime(NOON)
  const ada = await leaveThreeHalfWay(first, 1)
  await addPlayer(first.page, 'Bo')
  await expect(whoPlays(first.page)).toContainText('Bo')
  const bo = await leaveThreeHalfWay(first, 2)
  for (const kind of ['level', 'daily', 'puzzle'] as const) expect(bo[kind]).not.toEqual(ada[kind])
  await first.close()

  const app = await launch({ timeZone: 'UTC' })
  const { page } = app
  await page.clock.setFixedTime(NOON)
  for (const [name, boards] of [
    ['Ada', ada],
    ['Bo', bo],
  ] as const) {
    await choosePlayer(page, name)
    await button(page, 'Journey').click()
    await button(page, 'Continue: Level 1').click()
    expect(await rowsOf(page)).toEqual(boards.level)
    await play.saveAndLeave(page)
    await toMenu(page)

    await openDaily(page, 'Continue')
    expect(await rowsOf(page)).toEqual(boards.daily)
    await play.saveAndLeave(page)
    await toMenu(page)

    await openPuzzle(page)
    await yourTurn(page)
    expect(await rowsOf(page)).toEqual(boards.puzzle)
    await toMenu(page)
    const unfinished = { game: { name, assists: [] } }
    expect(await call(app, 'savedGames')).toMatchObject([unfinished, unfinished])
  }
})

test('a win is stored the moment that it is decided, though the app is killed in its burst', async ({
  launch,
  folder,
}) => {
  await putSettings(folder)
  const won = wonLevel(1)
  const moves = won.replay.moves.slice(0, -1)
  const last = won.replay.moves.at(-1)!
  const first = await launch()
  await call(first, 'saveGame', { ...won, replay: { ...won.replay, moves, end: last.at } })
  await first.button('Journey').click()
  await first.button('Continue: Level 1').click()
  await play.settled(first.page)
  await stopClock(first.page)
  await play.click(first.page, last.move)
  await expect.poll(() => call(first, 'levelGames')).toMatchObject([{ won: true }])
  await expect(first.button('Next level')).toHaveCount(0)
  await kill(first)

  const second = await launch()
  await second.button('Journey').click()
  await expect(levelStop(second.page, 4)).toBeEnabled()
  expect(await call(second, 'savedGames')).toEqual([])
})

test('players are chosen by pad and by keyboard, renamed, merged, removed and put back', async ({
  launch,
  folder,
}) => {
  for (const name of ['Ada', 'Bo', 'Ada']) await putSettings(folder, { name })
  await storeGames(folder, [playedGame(1), playedGame(2, { name: 'Bo' })])
  const app = await launch()
  const { page } = app
  const names = async () => (await call(app, 'history')).map(({ name }) => name)

  const pad = await plugInGamepad(page)
  await whoPlays(page).focus()
  await pad.press('A')
  await expect(tile(page, 'Ada').getByRole('button').first()).toBeFocused()
  await expectAccessible(page)
  await pad.dpad.step(1, 0)
  await pad.press('A')
  await expect(whoPlays(page)).toContainText('Bo')
  await page.keyboard.press('Enter')
  await expect(tile(page, 'Bo').getByRole('button').first()).toBeFocused()
  await keyboard(page).step(-1, 0)
  await page.keyboard.press('Enter')
  await expect(whoPlays(page)).toContainText('Ada')

  await test.step('a delete names the owner', async () => {
    for (const name of ['Records', 'History']) await button(page, name).click()
    await page.getByRole('combobox', { name: 'Player' }).selectOption('Everyone')
    await page
      .getByRole('button', { name: /^Delete the game/ })
      .first()
      .click()
    await expect(page.getByRole('dialog')).toContainText(/this game of .?Bo/)
    await answer(page, 'Cancel')
    await button(page, 'Back').click()
  })

  await edit(page, 'Bo')
  await expectAccessible(page)
  await page.getByRole('textbox', { name: 'Name' }).fill('ADA')
  await expect(dialog(page, 'Edit player')).toContainText('has that name')
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Bob')
  await answer(page, 'OK')
  await expect(tile(page, '<b>Bob')).toBeVisible()
  expect(await names()).toEqual(['<b>Bob', 'Ada'])

  await tile(page, 'Bob').getByRole('button', { name: 'Edit' }).click()
  await answer(page, 'Merge')
  await expect(page.getByRole('dialog')).toContainText('leaves the list')
  await answer(page, 'Merge')
  await expect.poll(names).toEqual(['Ada', 'Ada'])
  await button(page, 'Undo').click()
  await expect.poll(names).toEqual(['<b>Bob', 'Ada'])

  await edit(page, 'Ada')
  await answer(page, 'Remove')
  await expect(page.getByRole('dialog')).toContainText('go with them')
  await answer(page, 'Remove')
  await expect(whoPlays(page)).toContainText('Bob')
  expect(await names()).toEqual(['<b>Bob'])
  await button(page, 'Put back').click()
  await expect.poll(names).toEqual(['<b>Bob', 'Ada'])
})

test('Gentle gives more moves and a hint unasked, and hides the rating', async ({
  launch,
  folder,
}) => {
  await putSettings(folder)
  const app = await launch()
  const { page } = app
  await edit(page, 'Ada')
  await page.getByRole('checkbox', { name: 'Gentle' }).click()
  await answer(page, 'OK')
  await expect(tile(page, 'Gentle')).toBeVisible()
  await answer(page, 'Close')

  await button(page, 'Puzzles').click()
  await expect(page.getByRole('heading', { name: 'Puzzles' }).first()).toBeVisible()
  await expect(page.getByRole('main')).not.toContainText(/rating/i)
  await toMenu(page)

  await button(page, 'Journey').click()
  await openLevel(page)
  const moves = wonLevel(1).replay.deal.options.moves!
  await expect.poll(() => play.readFigure(page, 'Moves')).toBe(Math.ceil(1.5 * moves))
  await expect(page.getByText(/^Hint: /).first()).toBeAttached()
  expect(await call(app, 'savedGames')).toMatchObject([{ game: { assists: ['gentle'] } }])
})

test('watching another’s game asks first, and makes one’s own unfinished game on that deal assisted', async ({
  launch,
  folder,
}) => {
  await putSettings(folder, { name: 'Bo' })
  await storeGames(folder, [playedGame(1, { moves: 9 })])
  const app = await launch()
  const { page } = app
  await call(app, 'saveGame', playedGame(2, { name: 'Bo', deal: playedGame(1).replay.deal }))
  await button(page, 'Records').click()
  for (const [choice, assists] of [
    ['Cancel', []],
    ['Watch', ['seen']],
  ] as const) {
    await page.getByRole('button', { name: /^Watch/ }).click()
    await expect(page.getByRole('dialog')).toContainText('that game will be assisted')
    await answer(page, choice)
    await expect.poll(() => call(app, 'savedGames')).toMatchObject([{ game: { assists } }])
  }
})

test('a second player chases their own best, and a race with oneself is against the last try', async ({
  launch,
  folder,
}) => {
  await putSettings(folder, { name: 'Bo', reducedMotion: true })
  await storeGames(folder, [playedGame(1, { moves: 20 })])
  const app = await launch()
  const { page } = app
  await play.startMode(page, 'Blitz')
  await expect(page.getByRole('main')).not.toContainText(/your best/i)
  await play.saveAndLeave(page)

  const deal = newDeal('collapse', 1, { cols: 4, rows: 4, colours: 2 })
  await play.startDeal(page, deal)
  await play.click(page, play.largestPick(await play.readBoard(page))!)
  await play.endGame(page)
  for (const name of ['More', 'Same board']) await button(page, name).click()
  await play.settled(page)
  await play.finishCollapse(page)
  await expect(page.getByRole('main')).toContainText('You beat your last try!')
})
