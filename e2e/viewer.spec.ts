import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { boardToRows } from 'gemfall-core/internal/board'
import { autoplay } from 'gemfall-core/internal/engine'
import { gameCode, readReplay } from 'gemfall-core/internal/formats'
import { type Replay, Session, Timeline, newDeal } from 'gemfall-core/internal/game'
import { playedGame, replayText, scoreOf } from '../electron/storage/testing/games.ts'
import { scoreOf as duelScore, storeDuel, turn } from './support/duel.ts'
import { chooseFile } from './support/main-process.ts'
import { expectAccessible } from './support/past-games.ts'
import { openRecords } from './support/records.ts'
import { more } from './support/results.ts'
import { expect, test } from './support/test.ts'
import * as play from './support/play.ts'

function shared(folder: string, replay: Replay) {
  const game = { ...playedGame(1, { name: 'Bo' }), replay }
  const file = join(folder, 'shared.gemfall')
  writeFileSync(file, replayText(game))
  return { args: [file], score: scoreOf(game) }
}

async function expectBefore(page: Page, replay: Replay, index: number) {
  const end = replay.moves[index]?.at ?? replay.end
  const { state } = Session.resume({ ...replay, moves: replay.moves.slice(0, index), end })
  await expect(play.figure(page, 'Moves')).toHaveText(String(index))
  await play.settled(page)
  expect(boardToRows(await play.readBoard(page))).toEqual(boardToRows(state.board))
  expect(await play.readFigure(page)).toBe(state.score)
}

test('a replay plays, steps both ways, scrubs, and is passed on', async ({ launch, folder }) => {
  const replay = autoplay(newDeal('blitz', 3, { seconds: 30 }))
  const { args, score } = shared(folder, replay)
  const app = await launch({ args })
  const { page } = app
  const slider = page.getByRole('slider', { name: 'Position in the game' })
  await app.button('Watch').click()
  await expect.poll(() => play.readFigure(page)).toBeGreaterThan(0)
  await page.keyboard.press('Space')
  await expect(app.button('Play')).toBeVisible()

  await page.keyboard.press('Home')
  for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowRight')
  await expectBefore(page, replay, 3)
  await play.expectNoFrames(page)
  await app.button('Previous move').click()
  await expectBefore(page, replay, 2)
  await expect(slider).toHaveAttribute('aria-valuetext', /^After move 2 of/)
  await expectAccessible(page)

  const { width, height } = (await slider.boundingBox())!
  await slider.click({ position: { x: width * 0.8, y: height / 2 } })
  await expect.poll(() => play.readFigure(page, 'Moves')).toBeGreaterThan(20)
  expect(await play.readFigure(page)).toBeLessThan(score)
  await play.expectNoFrames(page)
  await app.button('4×').click()
  await app.button('Play').click()
  await expect(app.button('Watch again')).toBeVisible({ timeout: 60_000 })
  await expectBefore(page, replay, replay.moves.length)

  await app.button('Copy code').click()
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toBe(gameCode(replay.deal))
  const exported = join(folder, 'again.gemfall')
  await chooseFile(app, exported)
  await app.button('Export replay…').click()
  await expect(page.getByText('Saved as again.gemfall')).toBeVisible()
  expect(readReplay(readFileSync(exported, 'utf8'))).toEqual(
    readReplay(readFileSync(args[0], 'utf8')),
  )

  await app.button('Race').click()
  await expect(app.button('End game')).toBeVisible()
  await expect(page.getByText('Tied with Bo').or(page.getByText(/ on Bo$/))).toBeVisible()
})

test('the hours that an untimed player was away are not watched', async ({ launch, folder }) => {
  const session = new Session(newDeal('gemmatch', 3, { seconds: null }))
  for (const hour of [1, 2]) {
    session.advance(hour * 3_600_000)
    session.play(play.matchingSwaps(session.state.board)[0])
  }
  session.settle()
  const app = await launch(shared(folder, session.replay()))
  await app.button('Watch').click()
  await expect(app.button('Watch again')).toBeVisible({ timeout: 60_000 })
  await expectBefore(app.page, session.replay(), 2)
})

test('a duel that was given up before any swap has a slider with one place', async ({ launch }) => {
  const { page } = await launch()
  await play.button(page, 'Duel').click()
  await page.getByRole('button', { name: /Pip/ }).first().click()
  await play.dealt(page)
  await play.button(page, 'Give up').click()
  await play.answer(page, 'Give up')
  await more(page, 'Watch')
  await expect(page.getByRole('slider', { name: 'Position in the game' })).toHaveAttribute(
    'max',
    '0',
  )
})

test('a duel is watched by its sides, with the gems to come at every step', async ({
  launch,
  folder,
}) => {
  const { session } = await storeDuel(folder, {
    against: { name: 'Bo' },
    swapsLeft: 0,
    headStart: [0, 9000],
  })
  const timeline = Timeline.of(session.replay())
  const { page } = await launch()
  const expectSides = async (index: number, words: string) => {
    const { scores, sight } = timeline.stateBefore(index).duel!
    await expect(turn(page)).toContainText(words)
    await expect
      .poll(() => play.readSight(page))
      .toEqual(sight.map((gems) => gems.map(({ colour }) => colour)))
    expect([await duelScore(page, 'Ada'), await duelScore(page, 'Bo')]).toEqual(scores)
  }
  await openRecords(page, 'History')
  await page.getByRole('button', { name: /^Ada lost to Bo/ }).click()
  await turn(page).waitFor()
  await page.keyboard.press('End')
  await expectSides(timeline.replay.moves.length, 'Bo wins!')
  await page.keyboard.press('Home')
  await expectSides(0, 'Ada’s turn')
  await page.keyboard.press('ArrowRight')
  await expectSides(1, 'Bo’s turn')
  await play.settled(page)
  await play.expectNoFrames(page)
})
