import type { Page } from '@playwright/test'
import { readyTargets } from 'gemfall-core/internal/engine'
import { type Deal, type Game, Session, Timeline, newDeal } from 'gemfall-core/internal/game'
import { type State, type Swap, cellsOf } from 'gemfall-core/internal/rules'
import { tileAt } from 'gemfall-core/internal/board'
import { openTerminalStorage } from '../electron/storage/terminal.ts'
import { playedGame } from '../electron/storage/testing/games.ts'
import { runUntilSettled, stopClock } from './support/clock.ts'
import { cursorOf, keyboard, plugInGamepad, steer } from './support/devices.ts'
import { call, kill } from './support/main-process.ts'
import { expectAccessible } from './support/past-games.ts'
import {
  answer,
  button,
  click,
  figure,
  readFigure,
  results,
  saveAndLeave,
  settled,
  startDeal,
} from './support/play.ts'
import { openRecords } from './support/records.ts'
import { expectPosition, playOut, storedGames } from './support/rules.ts'
import { addPlayer, choosePlayer, putSettings } from './support/settings.ts'
import { listen } from './support/speech.ts'
import { savedOnDisk } from './support/storage.ts'
import { expect, test } from './support/test.ts'

const scenery = (page: Page) => page.locator('.backdrop')
const SEEDS = Array.from({ length: 200 }, (_, seed) => seed)

async function speech(page: Page) {
  const said = await listen(page)
  return async () => (await said()).join(' ')
}

/** Saves Ada's game as it stood after so many moves, and gives it and the moves that came next. */
async function saveUpTo(folder: string, game: Game, count: number) {
  const saved = playedGame(1, { deal: game.replay.deal, moves: count })
  await putSettings(folder, { reducedMotion: true })
  const storage = openTerminalStorage(folder)
  await storage.saveGame(saved)
  await storage.flush()
  const next = game.replay.moves.slice(count).map(({ move }) => move)
  return { session: Session.resume(saved.replay), next }
}

test('Classic warns of its last moves, ends for want of one, and has a table and a review', async ({
  launch,
  folder,
}) => {
  const endsSlowly = (seed: number) => {
    const game = playedGame(1, { deal: newDeal('classic', seed), moves: 1000 })
    const last = Timeline.of(game.replay).stateBefore(game.replay.moves.length - 1)
    return last.swapsOpen === 1 && last.score >= readyTargets(game.replay.deal)!.bronze && game
  }
  const whole = endsSlowly(SEEDS.find(endsSlowly)!) as Game
  const { session, next } = await saveUpTo(folder, whole, whole.replay.moves.length - 2)
  const { page } = await launch()
  const said = await speech(page)
  await button(page, 'Continue').click()
  await settled(page)
  await expect(scenery(page)).toHaveAttribute('data-scenery', 'dunes')
  expect(await readFigure(page, 'Stage')).toBe(session.state.stage!.number)

  await steer(page, keyboard(page), next[0])
  playOut(session, next[0])
  await expectPosition(page, session)
  await expect(page.locator('.caption.few')).toHaveText('Only one move on the board')
  await expect.poll(said).toContain('Only one move on the board')
  await expectAccessible(page)

  await settled(page)
  await steer(page, (await plugInGamepad(page)).dpad, next[1])
  playOut(session, next[1])
  await results(page)
  expect(await said()).toContain('Nothing left to swap')
  expect(await readFigure(page)).toBe(session.state.score)
  expect(await readFigure(page, 'Moves')).toBe(whole.replay.moves.length)
  await expect(page.getByText('Second wind')).toBeVisible()
  await expect(page.locator('.earned')).toBeVisible()

  await button(page, 'Review').click()
  await button(page, 'All moves and figures').click()
  await page.locator('.card.move').waitFor()
  await button(page, 'Back').click()
  await page.locator('main.moments').waitFor()
  await button(page, 'Back').click()
  await button(page, 'Menu').click()
  await openRecords(page, 'High scores')
  await expect(page.getByRole('row', { name: /Ada/ })).toContainText(
    session.state.score.toLocaleString('en-US'),
  )
})

test('Zen moves on to another scenery, waits through a kill, and judges nothing', async ({
  launch,
  folder,
}) => {
  const whole = playedGame(1, { deal: newDeal('zen', 1), moves: 120 })
  const timeline = Timeline.of(whole.replay)
  const turn = whole.replay.moves.findIndex((_, i) => timeline.stateBefore(i + 1).stage!.number > 1)
  const { session, next } = await saveUpTo(folder, whole, turn)
  const first = await launch()
  const said = await speech(first.page)
  await first.button('Zen').click()
  await settled(first.page)
  await expect(scenery(first.page)).toHaveAttribute('data-scenery', 'shore')
  await first.button('Hint').click()
  await expect.poll(said).toContain('Hint: swap')
  await click(first.page, next[0])
  playOut(session, next[0])
  await expect(scenery(first.page)).toHaveAttribute('data-scenery', 'garden')
  await expect.poll(said).toContain('Stage 2: Garden.')
  await expect(first.page.getByText('Assisted')).toBeHidden()
  await expect(figure(first.page, 'Best')).toBeHidden()
  await expectAccessible(first.page)
  await expect.poll(async () => (await savedOnDisk(folder))?.score).toBe(session.state.score)
  await kill(first)

  const app = await launch()
  const { page } = app
  await button(page, 'Zen').click()
  await expectPosition(page, session)
  await button(page, 'Restart').click()
  await answer(page, 'Restart')
  await expect.poll(() => readFigure(page)).toBe(0)
  expect((await storedGames(folder)).map(({ replay }) => replay.moves.length)).toEqual([turn + 1])
  expect(await call(app, 'scoreTables')).toEqual([])

  await settled(page)
  await saveAndLeave(page)
  await openRecords(page, 'History')
  await expect(page.locator('.entry')).toContainText('Stage 2')
  await expect(page.getByRole('button', { name: /^Review/ })).toBeHidden()
  await page.locator('.entry').click()
  await page.getByRole('slider', { name: 'Position in the game' }).press('End')
  await expect.poll(() => readFigure(page, 'Stage')).toBe(2)
  await expect(button(page, 'Review')).toBeHidden()
})

test('a second player’s Zen is their own', async ({ launch, folder }) => {
  const { session } = await saveUpTo(folder, playedGame(1, { deal: newDeal('zen', 2) }), 3)
  const { page } = await launch()
  await addPlayer(page, 'Bo')
  await button(page, 'Zen').click()
  await settled(page)
  expect(await readFigure(page)).toBe(0)
  await saveAndLeave(page)
  await choosePlayer(page, 'Ada')
  await button(page, 'Zen').click()
  await expectPosition(page, session)
})

test('a swap made during a chain is played when the board is still', async ({ launch, folder }) => {
  const ids = ({ board }: State, swap: Swap) =>
    cellsOf(swap)
      .map((cell) => tileAt(board, cell)!.id)
      .join()
  // Two swaps, of which the first leaves the gems of the second where they are.
  const pairIn = (deal: Deal) => {
    const session = new Session(deal)
    const [before, [first, ...others]] = [session.state, session.moves() as Swap[]]
    playOut(session, first)
    const second = others.find(
      (swap) =>
        ids(before, swap) === ids(session.state, swap) &&
        session.mode.play(session.state, swap, session.time).ok,
    )
    return second && { deal, session, first, second }
  }
  const { deal, session, first, second } = pairIn(
    SEEDS.map((seed) => newDeal('zen', seed)).find(pairIn)!,
  )!
  await putSettings(folder)
  const { page } = await launch()
  await startDeal(page, deal)
  await stopClock(page)
  await click(page, first)
  await page.clock.runFor(50)
  const keys = keyboard(page)
  await steer(page, keys, second)
  expect(await cursorOf(page)).toEqual(second.to)
  // It moves the cursor on, and leaves the swap alone.
  await keys.step(0, 1)
  expect(await readFigure(page)).toBe(0)
  await runUntilSettled(page)
  playOut(session, second)
  await expectPosition(page, session)
})
