import type { Page } from '@playwright/test'
import { type Deal, newDeal } from 'gemfall-core/internal/game'
import type { Move } from 'gemfall-core/internal/rules'
import { runUntil, runUntilSettled, stopClock } from './support/clock.ts'
import { anySwap, awaitTurn, continueDuel, duelResults, storeDuel } from './support/duel.ts'
import {
  button,
  centreOf,
  click,
  clickCell,
  expectNoFrames,
  figure,
  grid,
  readFigure,
  results,
  secondsLeft,
  selection,
  settled,
  typeCode,
} from './support/play.ts'
import { continuePosition, putPosition } from './support/positions.ts'
import { storedGames } from './support/rules.ts'
import { putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

const swap = (col: number, row: number, toCol: number, toRow: number): Move => ({
  kind: 'swap',
  from: { col, row },
  to: { col: toCol, row: toRow },
})
const scenery = (page: Page) => page.locator('.backdrop:has(img)')

test('the clock waits while the first tip is read, and never again', async ({ launch, folder }) => {
  await putSettings(folder)
  const { page } = await launch()
  const start = page.locator('.ready-go')
  await expect(scenery(page)).toHaveAttribute('data-scenery', 'night')
  await stopClock(page)
  await typeCode(page, newDeal('blitz', 1))
  await runUntil(page, grid(page))
  await runUntilSettled(page)
  await page.clock.runFor(3000)
  await expect(start).toContainText('Ready…Swap two neighbours')
  await expect(scenery(page)).toHaveAttribute('data-scenery', 'ruins')
  expect(await secondsLeft(page)).toBe(60)

  await clickCell(page, { col: 0, row: 0 })
  await page.clock.runFor(100)
  await expect(start).toHaveText('Go!')
  await expect(selection(page)).toHaveCount(1)
  await page.clock.runFor(1400)
  await expect(start).toBeHidden()
  expect(await secondsLeft(page)).toBe(59)

  await button(page, 'Restart').click()
  await runUntil(page, start, 20)
  await expect(start).toHaveText('Ready…')
  await runUntilSettled(page)
  await page.clock.runFor(1400)
  expect(await secondsLeft(page)).toBe(59)
})

test('a wild is explained, a still board shimmers, and a chain shows while it lives', async ({
  launch,
  folder,
}) => {
  const board = ['1 2 3 4 5', '2 3 4 5 1', '3 4 5 1 2', '6 5 1 2 3', '* 6 2 4+ 1!']
  const deal: Deal = { ...newDeal('blitz', 1, { cols: 5, rows: 5, seconds: null }), board }
  await putSettings(folder, { taught: ['blitz', 'wild-needs-1', 'wild-needs-2'] })
  await putPosition(folder, deal)
  const { page } = await launch()
  await continuePosition(page)
  await stopClock(page)
  const tip = page.getByText('A wild needs a match').and(page.locator('.caption'))

  for (const said of [1, 0]) {
    await click(page, swap(0, 0, 1, 0))
    await page.clock.runFor(300)
    await expect(tip).toHaveCount(said)
    await page.clock.runFor(5000)
  }

  await runUntil(page, page.locator('.shimmer'), 400)
  await expect(page.locator('.shimmer .breath')).toHaveCount(3)

  const chain = page.locator('.chain[data-alive]')
  const fuse = async () => (await chain.locator('.fuse').boundingBox())!.width
  await click(page, swap(3, 0, 4, 0))
  await runUntil(page, chain, 20)
  await expect(page.locator('.shimmer')).toBeHidden()
  const lit = await fuse()
  await page.clock.runFor(150)
  expect(await fuse()).toBeLessThan(lit)
  await runUntilSettled(page)
  await expect(chain).toHaveCount(0)
  await expect(figure(page, 'Combo')).toContainText('×')
})

test('Collapse counts each colour, warns of a lone tile, and offers undo at a dead end', async ({
  launch,
  folder,
}) => {
  const board = ['1 . . .', '2 2 3 3', '2 2 3 3', '1 1 1 3']
  const options = { cols: 4, rows: 4, colours: 3, clearable: false }
  await putSettings(folder, { taught: ['collapse'] })
  await putPosition(folder, { ...newDeal('collapse', 0, options), board })
  const { page } = await launch()
  const pick = async (col: number, row: number) => {
    await settled(page)
    await clickCell(page, { col, row })
  }
  const counts = page.getByRole('list', { name: 'Tiles by colour' }).locator('.unseen')
  await continuePosition(page)
  await expect(counts).toHaveText(['ruby: 4', 'sapphire: 4', 'emerald: 5'])

  await page.mouse.move(...(await centreOf(page, { col: 0, row: 0 })))
  await expect(page.locator('.group-label')).toContainText('leaves one of its colour')
  await pick(0, 0)
  await expect(page.locator('.caption')).toContainText('Only one ruby is left')
  await expect(counts.first()).toHaveText('ruby: 1')
  await pick(3, 0)
  await stopClock(page)
  await runUntilSettled(page)
  await pick(1, 0)
  await runUntil(page, button(page, 'Undo last move'))

  const stored = async () =>
    (await storedGames(folder)).map(({ replay, assists }) => [replay.moves.length, assists])
  await test.step('the game is on the disk while the offer stands', () =>
    expect.poll(stored).toEqual([[3, []]]))

  await page.clock.resume()
  await button(page, 'Undo last move').click()
  await expect(counts).toHaveText(['ruby: 1', 'sapphire: 4', 'emerald: 0'])
  await expect.poll(() => readFigure(page)).toBe(10)
  await settled(page)
  await button(page, 'Redo').click()
  await button(page, 'Results').click()
  await results(page)
  await expect(page.getByText('Assisted (undo): saved')).toBeVisible()
  expect(await stored()).toEqual([
    [3, []],
    [3, ['undo']],
  ])
})

test('a chosen gem comes to rest, a won duel is stored before its show, and a key skips that', async ({
  launch,
  folder,
}) => {
  await storeDuel(folder, { against: 1, swapsLeft: 1, side: 1, headStart: [0, 2000] })
  const { page } = await launch()
  await continueDuel(page)
  await awaitTurn(page)
  const { from, to } = await anySwap(page)
  await clickCell(page, from)
  await expect(selection(page)).toHaveCount(1)
  await expectNoFrames(page)

  await stopClock(page)
  await clickCell(page, to)
  const flood = page.locator('.duel-end')
  await runUntil(page, flood)
  await expect(flood).toHaveText('You win!')
  await expect.poll(() => storedGames(folder)).toHaveLength(1)
  await page.clock.runFor(1300)
  await expect(flood).toBeVisible()
  await page.keyboard.press('Enter')
  await page.clock.runFor(100)
  await expect(flood).toBeHidden()
  await page.clock.resume()
  await duelResults(page)
})
