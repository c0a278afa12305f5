import { readFileSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { newDeal } from 'gemfall-core/internal/game'
import { GAMES } from './kinds/finished-game.ts'
import { openTerminalStorage } from './terminal.ts'
import { DAMAGE, playedGame, putGame, scoreOf } from './testing/games.ts'
import { newFolder, startApp } from './testing/open.ts'

const games = [1, 2, 3, 4]
  .map((n) => playedGame(n, { moves: 2 * n, daily: n === 1 ? '2026-01-01' : null }))
  .sort((a, b) => scoreOf(b) - scoreOf(a))
const [best, second, , worst] = games

/** An indexed folder in which every game's file has a new time. */
async function copiedFolder() {
  const folder = newFolder()
  for (const game of games) putGame(folder, game)
  await startApp(folder)
  for (const name of readdirSync(join(folder, 'games')))
    utimesSync(join(folder, 'games', name), 1, 1)
  return folder
}

test('the terminal begins and ends a game having played through only the best one', async () => {
  const terminal = openTerminalStorage(await copiedFolder())
  const read = vi.spyOn(GAMES, 'read')
  onTestFinished(() => read.mockRestore())
  expect(await terminal.dailyGames()).toMatchObject([{ id: 'game-000001' }])
  expect(await terminal.beginGame(worst!.replay.deal)).toMatchObject({
    seen: true,
    best: { score: scoreOf(best!) },
  })
  expect((await terminal.finishGame(playedGame(9))).previousBest).toBe(scoreOf(best!))
  expect(new Set(read.mock.calls.map(([, name]) => name))).toEqual(new Set([`${best!.id}.gemfall`]))
})

test('a game that the copy spoilt is no high score, and is in no table', async () => {
  const folder = await copiedFolder()
  for (const { id } of [best!, worst!]) {
    const path = join(folder, `games/${id}.gemfall`)
    writeFileSync(path, DAMAGE['filled with NULs'](readFileSync(path, 'utf8')))
  }
  const terminal = openTerminalStorage(folder)
  expect((await terminal.beginGame(newDeal('blitz', 9))).best?.score).toBe(scoreOf(second!))
  for (const storage of [terminal, openTerminalStorage(folder)])
    expect((await storage.scoreTables())[0]?.top).toHaveLength(2)
})

test('a game that was replaced by a longer one counts as that one when a game ends', async () => {
  const folder = await copiedFolder()
  const longer = { ...playedGame(8, { moves: 20 }), id: worst!.id }
  putGame(folder, longer)
  const terminal = openTerminalStorage(folder)
  await terminal.beginGame(newDeal('blitz', 9))
  expect((await terminal.finishGame(playedGame(9))).previousBest).toBe(scoreOf(longer))
})

test('with no index every game is played through, and that is shown', async () => {
  const folder = await copiedFolder()
  rmSync(join(folder, 'cache'), { recursive: true })
  const shown: number[][] = []
  const terminal = openTerminalStorage(folder, (total, done) => ({
    end: () => shown.push([done(), total]),
  }))
  await terminal.dailyGames()
  await terminal.scoreTables()
  expect(shown).toEqual([[4, 4]])
})
