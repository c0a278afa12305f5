import type { Locator, Page } from '@playwright/test'
import { Session, newDeal } from 'gemfall-core/internal/game'
import { playedGame } from '../electron/storage/testing/games.ts'
import { runUntil, runUntilSettled, stopClock } from './support/clock.ts'
import { keyboard, plugInGamepad, steer, steerTo } from './support/devices.ts'
import { kill } from './support/main-process.ts'
import { storeGames } from './support/past-games.ts'
import * as play from './support/play.ts'
import { openRecords } from './support/records.ts'
import { putSettings } from './support/settings.ts'
import { openStorage, savedOnDisk } from './support/storage.ts'
import { expect, test } from './support/test.ts'

const { button } = play
const screen = (page: Page) => page.locator('body')
const scrolled = (page: Page) => page.locator('.scrolls').evaluate((box) => box.scrollTop)

async function centre(target: Locator): Promise<[number, number]> {
  const { x, y, width, height } = (await target.boundingBox())!
  return [x + width / 2, y + height / 2]
}

test('Back finds the choices, the scrolling and the focus as they were left', async ({
  launch,
  folder,
}) => {
  await putSettings(folder, { lastMode: 'blitz' })
  const dealOf = (seed: number) => newDeal('gemmatch', seed, seed > 10 ? {} : { cols: 6, rows: 6 })
  const games = Array.from({ length: 11 }, (_, n) => playedGame(n + 1, { deal: dealOf(n + 1) }))
  await storeGames(folder, games)
  const app = await launch()
  const { page } = app
  await app.resize(640, 480)
  await openRecords(page, 'High scores')
  await button(page, 'Gem Match').click()
  const table = page.getByRole('combobox', { name: 'Options' })
  const small = table.getByRole('option', { name: /^6×6/ })
  const [chosen] = await table.selectOption({ label: (await small.textContent())! })
  const watch = page.getByRole('button', { name: /^Watch/ }).nth(8)
  await watch.focus()
  const top = await scrolled(page)
  expect(top).toBeGreaterThan(0)
  await page.keyboard.press('Enter')

  await test.step('the viewer stands at its move, and at its speed', async () => {
    const position = page.getByRole('slider', { name: 'Position in the game' })
    await position.press('End')
    await expect(button(page, 'Watch again')).toBeVisible()
    await button(page, 'Previous move').click()
    await button(page, 'Previous move').click()
    await button(page, '2×').click()
    const at = await position.inputValue()
    await button(page, 'Review').press('Enter')
    await expect(screen(page)).toHaveAttribute('data-screen', 'review')
    await page.keyboard.press('Escape')
    await expect(button(page, 'Review')).toBeFocused()
    await expect(position).toHaveValue(at)
    await expect(play.figure(page, 'Moves')).toHaveText('1')
    await expect(button(page, '2×')).toHaveAttribute('aria-pressed', 'true')
  })

  await page.keyboard.press('Escape')
  await expect(table).toHaveValue(chosen)
  await expect(watch).toBeFocused()
  await expect.poll(() => scrolled(page)).toBe(top)

  await test.step('a second Back, pressed before the first has led anywhere, is not lost', async () => {
    await watch.press('Enter')
    await expect(screen(page)).toHaveAttribute('data-screen', 'viewer')
    await page.evaluate(async () => {
      for (let press = 0; press < 2; press++) {
        dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }))
        await Promise.resolve()
      }
    })
    await expect(button(page, 'Records')).toBeFocused()
  })
})

test('while a bot warms up the screen takes no click, key or button', async ({
  launch,
  folder,
}) => {
  await putSettings(folder, { lastMode: 'blitz' })
  const { page } = await launch()
  const pad = await plugInGamepad(page)
  await play.openOptions(page, 'Blitz')
  const back = await centre(button(page, 'Back'))
  await button(page, 'Race a bot').click()
  const release = await page.evaluateHandle(() => {
    const { postMessage } = Worker.prototype
    const held: (() => void)[] = []
    Worker.prototype.postMessage = function (message) {
      held.push(() => postMessage.call(this, message))
    }
    // The dialog that explains a long wait would cover the screen.
    const { setTimeout } = window
    Object.assign(window, { setTimeout: (run, ms) => setTimeout(run, ms === 700 ? 1e6 : ms) })
    return () => {
      Worker.prototype.postMessage = postMessage
      for (const post of held) post()
    }
  })
  await page.getByRole('button', { name: /^Clinkbot/ }).click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await page.mouse.click(...back)
  await page.keyboard.press('Enter')
  await pad.press('A')
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expect(screen(page)).toHaveAttribute('data-screen', 'options')
  await release.evaluate((go) => go())
  await expect(page.locator('.rival')).toContainText('Clinkbot')
})

test('a second press does nothing to a board that has only just come', async ({
  launch,
  folder,
}) => {
  await putSettings(folder, { taught: ['collapse'] })
  const { page } = await launch()
  const deal = newDeal('collapse', 1, { cols: 8, rows: 8, colours: 2 })
  await play.startDeal(page, deal)
  const board = await play.readBoard(page)
  await stopClock(page)
  const [resume, paused] = [button(page, 'Resume'), page.getByRole('dialog')]

  await page.keyboard.press('p')
  const spot = await centre(resume)
  await page.mouse.click(...spot)
  await expect(paused).toHaveCount(0)
  await page.clock.runFor(700)
  await page.mouse.click(...spot)

  await page.mouse.move(0, 0)
  await steerTo(page, keyboard(page), { col: 0, row: 0 })
  await page.keyboard.press('p')
  await resume.press('Enter')
  await expect(paused).toHaveCount(0)
  await page.keyboard.press('Enter')
  await page.clock.runFor(800)
  expect(await play.readBoard(page)).toEqual(board)

  await page.keyboard.press('Enter')
  await page.clock.runFor(800)
  expect(await play.readBoard(page)).not.toEqual(board)
})

test('a doubled Enter selects no gem after Resume, and takes one hint of a puzzle', async ({
  launch,
  folder,
}) => {
  await putSettings(folder, { taught: ['blitz'] })
  const { page } = await launch({ args: ['9hbffp'] })
  await page.locator('[role="grid"][aria-readonly="false"]').waitFor()
  await play.settled(page)
  await stopClock(page)
  for (const pause of [100, 800]) {
    await page.locator('.puzzle-help button').first().press('Enter')
    await page.clock.runFor(pause)
    await expect(page.locator('.coach')).toContainText('Move the gem on')
  }
  await page.clock.resume()
  await button(page, 'Back').click()

  await play.startDeal(page, newDeal('blitz', 1, { seconds: null }))
  await stopClock(page)
  await page.keyboard.press('p')
  await button(page, 'Resume').press('Enter')
  await expect(page.getByRole('dialog')).toHaveCount(0)
  for (const selected of [0, 1]) {
    await page.keyboard.press('Enter')
    await page.clock.runFor(100)
    await expect(play.selection(page)).toHaveCount(selected)
  }
})

test('a swap made just before Go is played at Go', async ({ launch, folder }) => {
  await putSettings(folder, { taught: ['blitz'] })
  const { page } = await launch()
  const deal = newDeal('blitz', 1)
  await stopClock(page)
  await play.typeCode(page, deal)
  const start = page.locator('.ready-go')
  await runUntil(page, play.gridCell(page, { col: 0, row: 0 }), 10)
  await page.clock.runFor(100)
  await steer(page, keyboard(page), play.matchingSwaps(new Session(deal).state.board)[0])
  await expect(start).toHaveText('Ready…')
  await runUntilSettled(page)
  expect(await play.readFigure(page)).toBeGreaterThan(0)
})

test('a first game that is undone at its dead end has its achievement told, once', async ({
  launch,
  folder,
}) => {
  const deal = newDeal('collapse', 6, { cols: 7, rows: 6, colours: 2, clearable: false })
  await putSettings(folder, { taught: ['collapse'], told: null })
  let app = await launch()
  await play.startDeal(app.page, deal)
  for (let picks = 0; picks < 2; picks++) {
    await play.settled(app.page)
    await play.click(app.page, play.largestPick(await play.readBoard(app.page))!)
  }
  await button(app.page, 'Undo last move').click()
  await expect(app.page.getByText('Assisted')).toBeVisible()
  await expect.poll(async () => (await savedOnDisk(folder))?.game.assists).toEqual(['undo'])
  await kill(app)

  app = await launch()
  const { page } = app
  await expect(page.getByRole('alert').filter({ hasText: 'Gatherer' })).toBeVisible()
  await expect
    .poll(async () => (await openStorage(folder).calls.household()).settings.told)
    .toContain('group20')
  await button(page, 'Continue').click()
  await play.finishCollapse(page)
  await expect(page.getByText('Assisted (undo): saved')).toBeVisible()
  await expect(page.getByText('Gatherer')).toHaveCount(0)
})

test('a screen reader is given each figure whole', async ({ launch, folder }) => {
  await putSettings(folder)
  const { page } = await launch()
  await play.startDeal(page, newDeal('collapse', 1, { cols: 8, rows: 8, colours: 3 }))
  const session = await page.context().newCDPSession(page)
  const { nodes } = await session.send('Accessibility.getFullAXTree')
  const textsIn = (node): string[] =>
    node.role?.value === 'StaticText'
      ? [node.name.value]
      : nodes.filter(({ parentId }) => parentId === node.nodeId).flatMap(textsIn)
  const left = nodes.find(({ name, ignored }) => !ignored && name?.value === 'Tiles left')
  expect(textsIn(left)).toEqual(['64'])
})
