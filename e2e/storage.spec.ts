import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { newDeal } from 'gemfall-core/internal/game'
import { root } from '../build/project.mjs'
import { openTerminalStorage } from '../electron/storage/terminal.ts'
import { DAMAGE, fileOf, fromNewerVersion, playedGame } from '../electron/storage/testing/games.ts'
import type { App } from './support/app.ts'
import { call, kill } from './support/main-process.ts'
import { openRecords } from './support/records.ts'
import { expect, test } from './support/test.ts'
import * as play from './support/play.ts'

const LONG_BLITZ = newDeal('blitz', 11, { seconds: 600 })

/** Gives the score once the chain is over. */
async function swapOnce(page: Page) {
  const before = await play.readFigure(page)
  await play.click(page, play.matchingSwaps(await play.readBoard(page))[0])
  await expect.poll(() => play.readFigure(page)).toBeGreaterThan(before)
  await play.settled(page)
  return play.readBoard(page)
}

const savedMoves = async (app: App) => (await call(app, 'savedGames'))[0]?.game.replay.moves.length

test('damaged files are told of once, and all the rest is there', async ({ launch, folder }) => {
  cpSync(join(root, 'electron/storage/fixtures/data-1'), folder, { recursive: true })
  const spoil = (file: string, change: (text: string) => string) =>
    writeFileSync(join(folder, file), change(readFileSync(join(folder, file), 'utf8')))
  spoil('settings.json', DAMAGE['cut short'])
  spoil('window.json', DAMAGE.emptied)
  spoil('scores.json', DAMAGE['filled with NULs'])
  spoil('saves/blitz.json', DAMAGE['of the wrong shape'])
  spoil('history.jsonl', DAMAGE['cut short'])
  spoil('analyses.jsonl', DAMAGE['cut short'])
  spoil('games/game-000002.gemfall', DAMAGE['of the wrong shape'])

  const first = await launch()
  await expect(first.warnings()).toHaveText([/Damaged data was moved aside.* 2 more/])
  await expect(first.button('Continue')).toBeVisible()
  await expect(play.whoPlays(first.page)).toContainText('Ada')
  await openRecords(first.page, 'High scores')
  await expect(first.page.getByRole('row', { name: /Ada/ })).toHaveCount(2)
  // The tables and the index are only caches.
  expect(readdirSync(join(folder, 'damaged'))).toHaveLength(5)
  await first.close()

  // This notice follows any about damage, so it shows that none was given.
  spoil('games/game-000001.gemfall', fromNewerVersion)
  const second = await launch()
  await expect(second.warnings()).toHaveText([/newer version.*game-000001\.gemfall/])
})

test('a game outlives kill -9 and a closed window, and comes back paused', async ({
  launch,
  folder,
}) => {
  const first = await launch()
  await play.startDeal(first.page, LONG_BLITZ)
  const board = await swapOnce(first.page)
  const { id } = (await call(first, 'savedGames'))[0].game
  const savedText = () => readFileSync(join(folder, fileOf(folder, 'saves', id)), 'utf8')
  // The clock has had the game saved before, so the move comes as a change.
  await expect.poll(savedText).toMatch(/"changes":.*"swap"/s)
  await kill(first)

  const second = await launch()
  await second.button('Continue').click()
  await second.button('Resume').click()
  await expect.poll(() => play.readBoard(second.page)).toEqual(board)
  await play.settled(second.page)
  await play.click(second.page, play.matchingSwaps(board)[0])
  await second.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
  await second.exited

  const third = await launch()
  expect(await savedMoves(third)).toBe(2)
  expect((await call(third, 'beginGame', LONG_BLITZ)).seen).toBe(true)
})

test('a crashed page comes back to its game, paused', async ({ launch }) => {
  const app = await launch()
  await play.startDeal(app.page, LONG_BLITZ)
  await swapOnce(app.page)
  await expect.poll(() => savedMoves(app)).toBe(1)
  await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const reloaded = new Promise<void>((resolve) => webContents.once('did-finish-load', resolve))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await reloaded
  })
  // Playwright gives a page up for good when it crashes, so the new one is read from main.
  const shown = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(
        `['dialog', '[aria-label="Score"]'].map((q) => document.querySelector(q)?.textContent).join()`,
      ),
    )
  await expect.poll(shown).toMatch(/^Paused.*,[1-9]\d+$/)
})

test('the terminal and the app save side by side', async ({ launch, folder }) => {
  const app = await launch()
  const terminal = openTerminalStorage(folder)
  const games = Array.from({ length: 30 }, (_, n) =>
    playedGame(n, { name: n % 2 ? 'Tess' : 'Ada' }),
  )
  await Promise.all(
    games.map((game, n) => (n % 2 ? terminal.finishGame(game) : call(app, 'finishGame', game))),
  )
  expect(await call(app, 'history')).toHaveLength(30)
  // The app is giving these games their medals meanwhile.
  await expect(async () =>
    expect(await call(app, 'scoreTables')).toEqual(await terminal.scoreTables()),
  ).toPass()
  await openRecords(app.page, 'High scores')
  await expect(app.page.getByRole('row', { name: /Tess/ }).first()).toBeVisible()
})
