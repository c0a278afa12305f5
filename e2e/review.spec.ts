import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { boardToRows, cellName } from 'gemfall-core/internal/board'
import {
  autoplay,
  keyMoments,
  playClassic,
  playEachSecond,
  rankSwaps,
  review,
} from 'gemfall-core/internal/engine'
import { Session, Timeline, newDeal } from 'gemfall-core/internal/game'
import { cellsOf } from 'gemfall-core/internal/rules'
import { played } from '../core/src/testing/games.ts'
import { levelOn } from '../core/src/testing/levels.ts'
import { move } from '../core/src/testing/play.ts'
import { playedGame, replayText } from '../electron/storage/testing/games.ts'
import { keyboard, plugInGamepad, steer } from './support/devices.ts'
import { call } from './support/main-process.ts'
import { misfits } from './support/overflow.ts'
import { expectAccessible, storeGames } from './support/past-games.ts'
import { openRecords } from './support/records.ts'
import { addPlayer, putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

import * as play from './support/play.ts'

const boardOn = async (page: Page) => boardToRows(await play.readBoard(page))
const moveTitle = (page: Page) => page.getByRole('heading', { name: /^Move \d+ of/ })

const showAll = (app) => app.button('All moves and figures').click({ timeout: 60_000 })

async function momentsOfShared(launch, folder: string, replay) {
  const file = join(folder, 'shared.gemfall')
  writeFileSync(file, replayText({ ...playedGame(1), replay }))
  const app = await launch({ args: [file] })
  await app.button('Watch').click()
  await app.button('Review').click()
  return app
}

async function reviewShared(launch, folder: string, replay) {
  const app = await momentsOfShared(launch, folder, replay)
  await showAll(app)
  return app
}

test('a review opens on three moments, which play in turn and lead to their moves', async ({
  launch,
  folder,
}) => {
  const replay = playEachSecond(
    newDeal('blitz', 4, { seconds: 15 }),
    ({ deal, state, time }) => rankSwaps(deal, state, time).at(-1)?.swap,
  )
  const moves = keyMoments(review(replay).verdicts, Timeline.of(replay)).map(
    ({ index }) => index + 1,
  )
  const app = await momentsOfShared(launch, folder, replay)
  const { page } = app
  const cards = page.getByRole('region', { name: 'Moments that mattered' }).getByRole('button')
  await expect(cards).toHaveText(
    moves.map((each) => new RegExp(`^Move ${each} .* Better: swap `)),
    { timeout: 60_000 },
  )
  await expect(cards.first()).toBeFocused()
  await expect(cards.first()).toHaveAttribute('data-playing', 'true')
  await page.keyboard.press('ArrowRight')
  await expect(cards.nth(1).locator('[data-now=true]')).toHaveText('Better', { timeout: 20_000 })
  await expect(cards.first()).toHaveAttribute('data-playing', 'false')

  await app.resize(480, 400)
  expect(await misfits(page)).toEqual([])
  await page.keyboard.press('Enter')
  await expect(moveTitle(page)).toContainText(`Move ${moves[1]} of`)
  await expect(app.button('Try it').first()).toBeInViewport({ ratio: 1 })
  await page.keyboard.press('Escape')
  await expect(cards.nth(1)).toBeFocused()

  await page.emulateMedia({ reducedMotion: 'reduce' })
  await expect(cards.locator('.outline.best')).toHaveCount(3)
  await play.expectNoFrames(page)
  await expectAccessible(page)
  await page.getByRole('checkbox', { name: 'Hide answers' }).check()
  await expect(cards).toHaveText(Array(3).fill(/Can you find it\?$/))
  await expect(cards.locator('.outline.best')).toHaveCount(0)
})

test('a Collapse game is reviewed from its results, and a miss is tried again', async ({
  launch,
}) => {
  const deal = newDeal('collapse', 3, { cols: 6, rows: 5, colours: 4 })
  const replay = playEachSecond(deal, ({ state }) => play.largestPick(state.board))
  const { accuracy, par, misses, verdicts } = review(replay)
  const position = boardToRows(Timeline.of(replay).stateBefore(misses[0]).board)
  const app = await launch()
  const { page } = app
  await play.startDeal(page, deal)
  await play.finishCollapse(page)
  await app.button('Review').click()
  await expect(page.getByText('Your move').first()).toBeVisible({ timeout: 60_000 })
  await showAll(app)

  await expect(play.figure(page, 'Accuracy')).toHaveText(`${accuracy}%`, { timeout: 60_000 })
  expect(await play.readFigure(page, 'Par')).toBe(par)
  await expect(moveTitle(page)).toHaveText(`Move ${misses[0] + 1} of ${verdicts.length}`)
  await expect(page.locator('.move-marks .outline')).toHaveCount(2)
  expect(await boardOn(page)).toEqual(position)

  await expect(page.getByText(/^After move \d+ the computer finds no way to clear/)).toBeVisible()
  await expect.poll(() => call(app, 'history')).toMatchObject([{ accuracy, par }])
  await expectAccessible(page)

  // A board this small is searched whole, so the word is "Best".
  const best = page.getByRole('button', { name: /^Best Watch all/ })
  await best.click()
  await expect.poll(() => boardOn(page)).not.toEqual(position)
  await page.keyboard.press('Home')
  await expect(moveTitle(page)).toContainText('Move 1 of')

  const outcome = page
    .getByRole('region', { name: `Try move ${misses[0] + 1}` })
    .getByRole('status')
  const { played, best: better } = verdicts[misses[0]]
  await app.button('Try it').first().click()
  await expect(outcome).toContainText('Find a better move.')
  await expect(page.locator('.move-marks .outline')).toHaveCount(0)
  await play.click(page, played.move)
  await expect(outcome).toContainText('That’s the move from the game.')
  await app.button('Try again').click()
  expect(await boardOn(page)).toEqual(position)
  await steer(page, keyboard(page), better.move)
  await expect(outcome).toContainText('Right!')
  await play.expectNoFrames(page)
  await expectAccessible(page)
  await app.button('Back to the review').click()
  await expect(moveTitle(page)).toContainText(`Move ${misses[0] + 1} of`)

  await test.step('hidden answers are given by asking, or by finding them', async () => {
    const marks = page.locator('.move-marks .outline')
    await page.getByRole('checkbox', { name: 'Hide answers' }).check()
    await expect(best).toBeVisible()
    await page.locator('#miss-2').click()
    await expect(marks).toHaveCount(1)
    await expect(page.getByRole('slider')).not.toHaveAttribute('aria-valuetext', /Best/)
    await app.button('Show the answer').press('Enter')
    await expect(best).toBeFocused()
    await expect(marks).toHaveCount(2)
    await expect.poll(async () => (await call(app, 'startup')).settings.hideAnswers).toBe(true)
    await page.locator('#miss-1').click()
    // The second half of a double click, on a control that a change of height has brought.
    await app.button('Watch from here').hover()
    await page.mouse.down({ clickCount: 2 })
    await page.mouse.up({ clickCount: 2 })
  })

  await test.step('a doubled press in Try it does one thing, and the desk comes back as it was', async () => {
    await app.resize(480, 400)
    const scrolled = () => page.locator('.desk').evaluate(({ scrollTop }) => scrollTop)
    const tryIt = app.button('Try it').nth(1)
    await tryIt.focus()
    const before = await scrolled()
    expect(before).toBeGreaterThan(0)
    await tryIt.click()
    await app.button('Show the answer').click()
    // The second half of a double click, on a button that the first has brought.
    await app.button('Next miss').hover()
    await page.mouse.down({ clickCount: 2 })
    await page.mouse.up({ clickCount: 2 })
    await expect(outcome).toContainText('The answer')
    await page.keyboard.press('Escape')
    await expect.poll(scrolled).toBe(before)
  })

  await app.button('Play from here').click()
  await expect(app.button('End game')).toBeVisible()
  await play.settled(page)
  expect(await boardOn(page)).toEqual(position)
  await app.button('End game').click()
  await play.answer(page, 'Back to review')
  await expect(moveTitle(page)).toContainText(`Move ${misses[0] + 1} of`)
  expect(await call(app, 'history')).toHaveLength(1)
})

test('a game of Classic is reviewed by the moves that each swap left', async ({
  launch,
  folder,
}) => {
  const { replay } = playClassic(newDeal('classic', 2), 'lowest')
  const app = await reviewShared(launch, folder, replay)
  const { page } = app

  await expect(moveTitle(page)).toContainText(`Move ${replay.moves.length} of`, { timeout: 60_000 })
  await expect(page.getByRole('slider', { name: 'Moves' })).toHaveAttribute(
    'aria-valuetext',
    /in view, where Ada’s left none\. Ada’s move ended the game\.$/,
  )
  await expect(page.getByText('Keep some moves')).toBeVisible()
  await app.resize(900, 600)
  expect(await misfits(page)).toEqual([])
})

test("a friend's timed game is reviewed by keyboard, with its pace", async ({ launch, folder }) => {
  const replay = playEachSecond(
    newDeal('blitz', 4, { seconds: 15 }),
    ({ deal, state, time }) => rankSwaps(deal, state, time).at(-1)?.swap,
  )
  const { accuracy, pace, misses, verdicts } = review(replay)
  const app = await reviewShared(launch, folder, replay)
  const { page } = app

  await expect(play.figure(page, 'Accuracy')).toHaveText(`${accuracy}%`, { timeout: 60_000 })
  expect(await play.readFigure(page, 'Moves a minute')).toBe(Math.round(pace!.movesPerMinute))
  expect(await play.readFigure(page, 'Waiting')).toBe(Math.round(pace!.waiting / 1000))
  await expect(app.button('Try it')).toHaveCount(4)
  const { best, loss } = verdicts[misses[0]]
  await expect(page.getByRole('slider', { name: 'Moves' })).toHaveAttribute(
    'aria-valuetext',
    new RegExp(
      `Best found: ${cellsOf(best.move).map(cellName).join(' with ')}. ${loss.toLocaleString('en')} points missed. \\w+ .+\\. It .+\\.$`,
    ),
  )

  await expect(page.getByText('A tip for next time')).toBeVisible()

  await app.resize(900, 600)
  expect(await misfits(page)).toEqual([])
  const pins = await page
    .locator('.scrubber .pin')
    .evaluateAll((all) => all.map((pin) => pin.getBoundingClientRect().toJSON()))
  expect(pins.slice(1).map(({ left }, i) => left > pins[i].right)).toEqual([true, true])

  await page.keyboard.press('End')
  await page.keyboard.press('ArrowLeft')
  const index = verdicts.length - 2
  await expect(moveTitle(page)).toContainText(`Move ${index + 1} of`)
  expect(await boardOn(page)).toEqual(boardToRows(Timeline.of(replay).stateBefore(index).board))

  await app.button('Watch from here').click()
  await expect(page.getByRole('heading', { name: 'Replay' })).toBeVisible()
  expect(await play.readFigure(page, 'Moves')).toBeGreaterThanOrEqual(index)
  await page.keyboard.press('Escape')
  await expect(moveTitle(page)).toContainText(`Move ${index + 1} of`)
  expect(await call(app, 'history')).toEqual([])
})

test('a swap is tried again by gamepad, with the clock stopped', async ({ launch, folder }) => {
  const { deal, state } = new Session(newDeal('blitz', 4, { seconds: 15 }))
  const ranked = rankSwaps(deal, state, 0)
  const [best, middling, worst] = [ranked[0].swap, ranked.at(-2)!.swap, ranked.at(-1)!.swap]
  // With its last millisecond left, a clock that ran would end the game at once.
  const replay = { deal, moves: [{ at: 14_999, move: worst }], end: 30_000 }
  const app = await reviewShared(launch, folder, replay)
  const { page } = app
  await expect(page.getByText('Play faster')).toBeVisible()
  await app.button('Try it').first().click()

  const { dpad: pad } = await plugInGamepad(page)
  const outcome = page.getByRole('region', { name: 'Try move 1' }).getByRole('status')
  await expect(outcome).toContainText('The clock is stopped.')
  await steer(page, pad, middling)
  await expect(outcome).toContainText(/Not quite.*misses \d+ points/)
  await expect(app.button('Try again')).toBeFocused()
  await pad.confirm()
  await steer(page, pad, best)
  await expect(outcome).toContainText('Right!')
  await app.button('Try again').click()
  await app.button('Show the answer').click()
  await expect(outcome).toContainText(cellsOf(best).map(cellName).join(' with '))
  await expect(page.locator('.move-marks .outline')).toHaveCount(1)
  await pad.confirm()
  await expect(page.getByRole('slider', { name: 'Moves' })).toBeFocused()
})

test('an achievement that takes a review is told, for a game of the terminal', async ({
  launch,
  folder,
}) => {
  const replay = autoplay(newDeal('blitz', 4, { moves: 20, specials: false }))
  await putSettings(folder, { told: ['chain5', 'bronze', 'silver', 'gold', 'diamond'] })
  await storeGames(folder, [{ ...playedGame(1), replay }])
  const app = await launch()
  await expect(app.notice('New achievement')).toHaveText(
    'New achievements: Keen eye and Master cutter',
  )
  await expect
    .poll(async () => (await call(app, 'startup')).settings.told)
    .toEqual(expect.arrayContaining(['accuracy75', 'accuracy90']))
})

test('a pair is drawn from its right end, and a level’s goals follow a try', async ({
  launch,
  folder,
}) => {
  const rows = [
    ...Array(4).fill('. . f . . . -'),
    ...Array(2).fill('. . . . . . .'),
    '1+ 2! . . . . f',
  ]
  const goals = [{ kind: 'remove', obstacle: 'frost', count: 5 }]
  const deal = levelOn(rows, { goals, moves: 2 })
  const [best, reversed] = ['a1 b1', 'b1 a1'].map(move)
  const app = await reviewShared(launch, folder, played(deal, [reversed]))
  const { page } = app
  await expect(page.getByRole('button', { name: /^Best found .* a1 onto b1/ })).toBeVisible()
  await expect(page.locator('.why')).toContainText(
    'Move a1 onto b1: the blast is centred where that gem lands. Ada’s swap went the other way.',
  )
  await expect(page.locator('.move-marks [data-heads]')).toHaveAttribute('data-heads', 'one')
  const clearance = await page
    .locator('.coordinates span')
    .first()
    .evaluate((letter) => {
      const text = document.createRange()
      text.selectNodeContents(letter)
      const { top, height } = text.getBoundingClientRect()
      const edge = document.querySelector('.shaped-tray .edge')!
      const cells = edge.closest('svg')!.getBoundingClientRect()
      const outline = cells.bottom + Number.parseFloat(getComputedStyle(edge).strokeWidth) / 2
      // A line of text is taller than its letters.
      return top + height / 4 - outline
    })
  expect(clearance, 'the outline runs clear of the coordinates').toBeGreaterThan(0)

  await app.button('Try it').first().click()
  const outcome = page.getByRole('region', { name: 'Try move 1' }).getByRole('status')
  const standing = page.locator('.figures')
  const before = await standing.innerText()
  await play.settled(page)
  await play.drag(page, reversed)
  await expect(outcome).toContainText('That’s the move from the game.')
  await expect(play.figure(page, 'Moves')).toHaveText('1')
  await play.settled(page)
  const frosted = await play.grid(page).getByRole('gridcell', { name: /frost/ }).count()
  await expect(standing).toContainText(String(frosted))
  await app.button('Try again').click()
  await expect(standing).toHaveText(before, { useInnerText: true })
  await play.settled(page)
  await play.drag(page, best)
  await expect(outcome).toContainText('Right!')
})

test('each player has their own place in a review', async ({ launch, folder }) => {
  const game = playedGame(1)
  await storeGames(folder, [game])
  const opening = `Move ${(review(game.replay).misses[0] ?? 0) + 1} of`
  const app = await launch()
  const { page } = app
  const open = async (whose?: string) => {
    await openRecords(page, 'History')
    if (whose) await page.getByRole('combobox', { name: 'Player' }).selectOption({ label: whose })
    await page
      .getByRole('button', { name: /^Review/ })
      .first()
      .click()
    await showAll(app)
    await expect(moveTitle(page)).toContainText(opening)
  }
  await open()
  await page.keyboard.press('End')
  await expect(moveTitle(page)).not.toContainText(opening)
  await page.keyboard.press('Escape')
  await expect(app.button('All moves and figures')).toBeFocused()
  await page.keyboard.press('Escape')
  await app.button('Back').click()
  await addPlayer(page, 'Bo')
  await open('Ada')
})
