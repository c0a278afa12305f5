// A game keeps why it is being played, whatever comes between.
import type { Page } from '@playwright/test'
import { countTiles, parseCell } from 'gemfall-core/internal/board'
import { type Deal, Session, newDeal } from 'gemfall-core/internal/game'
import { dailyDeal } from 'gemfall-core/internal/progress'
import { playedGame, replayText, scoreOf } from '../electron/storage/testing/games.ts'
import type { App } from './support/app.ts'
import { drop } from './support/drop.ts'
import * as play from './support/play.ts'
import { openRecords } from './support/records.ts'
import { more } from './support/results.ts'
import { expectBoard, goodMove, storedGames } from './support/rules.ts'
import { addPlayer, putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

const { answer, button, figure, settled } = play
const SMALL = newDeal('collapse', 4, { cols: 7, rows: 6, colours: 3 })
const tilesLeft = (page: Page) => play.readFigure(page, 'Tiles left')

async function moveOnce(page: Page, deal: Deal) {
  await settled(page)
  const before = await play.readBoard(page)
  await play.click(page, goodMove(deal, before))
  await expect.poll(() => play.readBoard(page)).not.toEqual(before)
}

async function race(app: App, friend) {
  await drop(app, 'friend.gemfall', replayText(friend))
  await answer(app.page, 'Race')
}

test.beforeEach(({ folder }) => putSettings(folder, { reducedMotion: true }))

test('a race stays one through leaving, quitting, Restart and Same board', async ({
  launch,
  folder,
}) => {
  const deal = newDeal('blitz', 5, { cols: 6, rows: 6, seconds: 600 })
  const friend = playedGame(1, { deal, name: 'Bo', moves: 1 })
  let app = await launch()
  const behind = () => expect(app.page.getByText(`${scoreOf(friend)} on Bo`)).toBeVisible()
  await race(app, friend)
  await behind()
  await play.saveAndLeave(app.page)
  await app.close()

  app = await launch()
  const { page } = app
  await button(page, 'Continue').click()
  await expect(play.dialog(page, 'Paused')).toBeVisible()
  await behind()
  await answer(page, 'Restart')
  await settled(page)
  await expectBoard(page, new Session(deal).state.board)
  await behind()

  await button(page, 'End game').click()
  await play.results(page)
  await expect(page.getByText('You made no moves, so there’s nothing to save.')).toBeVisible()
  expect(await storedGames(folder)).toEqual([])
  await more(page, 'Same board')
  await behind()
})

test('a deal from a code keeps its redo moves and its origin', async ({ launch }) => {
  const { page } = await launch()
  const { board } = new Session(SMALL).state
  await play.startDeal(page, SMALL)
  await moveOnce(page, SMALL)
  await moveOnce(page, SMALL)
  const played = await play.readBoard(page)
  for (const name of ['Undo', 'Undo']) await button(page, name).click()
  await expectBoard(page, board)
  await play.saveAndLeave(page)

  await button(page, 'Continue').click()
  await settled(page)
  for (const name of ['Redo', 'Redo']) await button(page, name).click()
  await expectBoard(page, played)
  await button(page, 'Restart').click()
  await answer(page, 'Restart')
  await expectBoard(page, board)
})

test('practice restarts at its position, counts in nothing and leads back', async ({
  launch,
  folder,
}) => {
  const app = await launch()
  const { page } = app
  const friend = playedGame(1, { deal: SMALL, name: 'Bo' })
  const { board } = Session.resume({
    ...friend.replay,
    moves: friend.replay.moves.slice(0, 2),
  }).state
  await play.startMode(page, 'Collapse')
  await moveOnce(page, SMALL)
  const own = await play.readBoard(page)
  await play.saveAndLeave(page)

  await drop(app, 'friend.gemfall', replayText(friend))
  await answer(page, 'Watch')
  await button(page, 'Review').click()
  await button(page, 'All moves and figures').click()
  await page.getByRole('slider', { name: 'Moves' }).press('End')
  await button(page, 'Play from here').click()
  await expect(page.getByText('Practice', { exact: true })).toBeVisible()
  await moveOnce(page, SMALL)
  await button(page, 'Restart').click()
  await expectBoard(page, board)
  await button(page, 'End game').click()
  await answer(page, 'Back to review')
  await expect(page.getByRole('heading', { name: 'Move 3 of 3' })).toBeVisible()
  expect(await storedGames(folder)).toEqual([])

  await button(page, 'Back').click()
  await expect(page.getByRole('region', { name: 'Moments that mattered' })).toBeVisible()
  await button(page, 'Back').click()
  await expect(page.getByRole('heading', { name: 'Replay' })).toBeVisible()
  await page.keyboard.press('Escape')
  await button(page, 'Continue').click()
  await expectBoard(page, own)
})

test('the day’s first try is never spent in silence, and is its player’s own', async ({
  launch,
  folder,
}) => {
  const [MONDAY, TUESDAY] = ['2026-03-02', '2026-03-03']
  const app = await launch()
  const { page } = app
  const deal = dailyDeal('collapse', MONDAY)
  const friend = playedGame(1, { deal, name: 'Bo', daily: MONDAY })
  const streak = figure(page, 'Current streak')
  const question = page.getByRole('dialog')
  const playDaily = () =>
    page.getByRole('group', { name: 'Collapse' }).getByRole('button', { name: 'Play' }).click()
  await page.clock.setFixedTime(new Date(`${MONDAY}T12:00`))

  await test.step('watching a friend’s, or playing it under other options, asks first', async () => {
    await drop(app, 'friend.gemfall', replayText(friend))
    await answer(page, 'Watch')
    await expect(question).toContainText('This is today’s daily board')
    await answer(page, 'Cancel')
    await play.typeCode(page, newDeal('collapse', deal.seed, { closeColumns: false }))
    await expect(question).toContainText('This is today’s daily board')
    await answer(page, 'Cancel')
  })

  await test.step('so does a hint, and one move keeps the streak', async () => {
    await button(page, 'Daily').click()
    await playDaily()
    await expect(page.getByText('Daily · Mar 2')).toBeVisible()
    await moveOnce(page, deal)
    await page.keyboard.press('h')
    await answer(page, 'Keep playing')
    await expect(page.getByText('Assisted')).toBeHidden()
    await play.saveAndLeave(page)
    await button(page, 'Daily').click()
    await expect(streak).toHaveText('1 day')
  })

  await test.step('the friend’s game is raced beside the saved one', async () => {
    await race(app, friend)
    await expect(page.locator('.rival')).toContainText('Bo')
    expect(await tilesLeft(page)).toBeLessThan(120)
    await play.saveAndLeave(page)
  })

  await test.step('the next day, the old one waits under its date, and counts if it is given up', async () => {
    await page.clock.setFixedTime(new Date(`${TUESDAY}T12:00`))
    await button(page, 'Daily').click()
    await playDaily()
    await expect(page.getByText('Daily · Mar 3')).toBeVisible()
    await play.saveAndLeave(page)
    await button(page, 'Settings').click()
    await button(page, 'Unfinished games').click()
    const monday = question.getByRole('listitem').filter({ hasText: 'Daily · Mar 2' })
    await monday.getByRole('button', { name: 'Give up' }).click()
    await expect(question.last()).toContainText('counts for the day')
    await question.last().getByRole('button', { name: 'Give up' }).click()
    await expect(monday).toHaveCount(0)
    expect(await storedGames(folder)).toMatchObject([{ daily: MONDAY, assists: [] }])
  })

  await test.step('a try that has seen the board is still the first', async () => {
    await answer(page, 'Continue')
    for (const moves of [0, 1]) {
      if (moves > 0) await moveOnce(page, deal)
      await button(page, 'Restart').click()
      await answer(page, 'Restart')
      await expect(page.getByText('Assisted')).toBeVisible()
    }
    await expect
      .poll(() => storedGames(folder))
      .toContainEqual(expect.objectContaining({ daily: TUESDAY, assists: ['seen'] }))
    await expect.poll(() => tilesLeft(page)).toBe(120)
    await play.saveAndLeave(page)
  })

  await test.step('another player has a streak and figures of their own', async () => {
    await addPlayer(page, 'Cy')
    await button(page, 'Daily').click()
    await expect(streak).toHaveText('0 days')
    await expect(page.getByText('Cy', { exact: true })).toBeVisible()
    await button(page, 'Back').click()
    await openRecords(page, 'Statistics')
    await expect(page.getByRole('combobox', { name: 'Player' }).locator(':checked')).toHaveText(
      'Cy',
    )
    await expect(page.getByText('Nothing here yet.')).toBeVisible()
  })
})

test('the board does what it shows', async ({ launch }) => {
  const app = await launch()
  const { page } = app
  const at = (name: string) => play.centreOf(page, parseCell(name)!)

  await test.step('a double click picks one group, and a later click the next', async () => {
    await drop(app, 'board.txt', '34121\n22342\n22131\n11432\n11244\n')
    await settled(page)
    const [x, y] = await at('a1')
    const mouse = await page.context().newCDPSession(page)
    const start = Date.now()
    // Stamped, so that a busy machine does not stretch the gap.
    for (const after of [0, 430]) {
      for (const type of ['mousePressed', 'mouseReleased'] as const) {
        await mouse.send('Input.dispatchMouseEvent', {
          type,
          x,
          y,
          button: 'left',
          clickCount: 1,
          timestamp: (start + after) / 1000,
        })
      }
      await settled(page)
    }
    expect(await tilesLeft(page)).toBe(21)
    await page.mouse.click(x, y)
    await expect.poll(() => tilesLeft(page)).toBe(16)
  })

  await test.step('Space picks the group that the mouse has lit, and never an unlit one', async () => {
    await settled(page)
    const board = await play.readBoard(page)
    await page.mouse.move(...(await at('d1')))
    await page.mouse.move(1, 1)
    await page.keyboard.press('Space')
    await expect(page.getByText('4 tiles · +4')).toBeVisible()
    expect(await tilesLeft(page)).toBe(countTiles(board))
    await page.keyboard.press('ArrowUp')
    await page.mouse.move(...(await at('e1')))
    await page.keyboard.press('Space')
    await expect(play.gridCell(page, parseCell('e1')!)).not.toHaveAccessibleName('e1 topaz')
    await play.saveAndLeave(page)
  })

  await test.step('a drag from beside the selected gem swaps the dragged one', async () => {
    const deal = newDeal('gemmatch', 1, { seconds: null, colours: 7 })
    const rules = new Session(deal)
    const [d4, e4, f4] = ['d4', 'e4', 'f4'].map((name) => parseCell(name)!)
    await play.startDeal(page, deal)
    await play.clickCell(page, d4)
    await play.drag(page, { kind: 'swap', from: e4, to: f4 })
    rules.play({ kind: 'swap', from: e4, to: f4 })
    rules.settle()
    await expectBoard(page, rules.state.board)
  })
})
