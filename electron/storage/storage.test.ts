import { readFileSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { boardFromRows } from 'gemfall-core/internal/board'
import { boardDeal, newDeal } from 'gemfall-core/internal/game'
import { DEFAULT_SETTINGS } from '../shared/settings.ts'
import { GAMES } from './kinds/finished-game.ts'
import { openTerminalStorage } from './terminal.ts'
import { contentsOf, fileOf, playedGame, putGame, replayText, scoreOf } from './testing/games.ts'
import { loadGame, newFolder, openApp, savesOf, startApp } from './testing/open.ts'

const ids = (games: readonly { id: string }[] = []) => games.map(({ id }) => id)

describe('finished games', () => {
  test('a table holds the ten best, and the history holds all, after a restart too', async () => {
    const folder = newFolder()
    const { storage, calls } = await startApp(folder)
    const games = Array.from({ length: 12 }, (_, n) => playedGame(n, { moves: 1 + (n % 4) }))
    let best: number | null = null
    for (const game of games) {
      expect(await calls.finishGame(game)).toMatchObject({
        summary: { score: scoreOf(game) },
        previousBest: best,
        stored: true,
      })
      best = Math.max(best ?? 0, scoreOf(game))
    }
    await calls.scoreTables()
    await storage.flush()

    const { storage: restarted, calls: again } = await openApp(folder)
    const ranking = games.toSorted((a, b) => scoreOf(b) - scoreOf(a))
    expect(ids((await again.scoreTables())[0]?.top)).toEqual(ids(ranking.slice(0, 10)))
    expect(ids(await again.history())).toEqual(ids(games).toReversed())
    await again.playAs('Ada')
    expect((await again.beginGame(newDeal('blitz', 99))).best).toEqual({
      score: best,
      replay: ranking[0]?.replay,
    })
    expect(await loadGame(restarted, 'game-000003')).toEqual({ ok: true, value: games[3] })
  })

  test('a game sent twice is kept once, with the same answer', async () => {
    const { calls } = await startApp()
    await calls.finishGame(playedGame(1))
    const game = playedGame(2, { moves: 9 })
    const [first, second] = await Promise.all([calls.finishGame(game), calls.finishGame(game)])
    expect(second).toEqual(first)
    expect(await calls.history()).toHaveLength(2)
  })

  test('a game with no moves is not recorded, unless they were undone, and its save goes', async () => {
    const { storage, calls } = await startApp()
    const game = playedGame(1, { moves: 0 })
    await calls.saveGame(game)
    await calls.finishGame(game)
    expect(await calls.history()).toEqual([])
    expect(await savesOf(storage)).toEqual([])
    await calls.finishGame({ ...game, begunAt: game.playedAt })
    expect(await calls.history()).toMatchObject([{ begunAt: game.playedAt }])
  })

  test('a game with an illegal move is refused, and the next is kept', async () => {
    const { calls } = await startApp()
    const game = playedGame(1)
    const replay = { ...game.replay, deal: newDeal('collapse', 1) }
    await expect(calls.finishGame({ ...game, replay })).rejects.toThrow(/move 1 .* is illegal/)
    expect((await calls.finishGame(game)).stored).toBe(true)
  })

  test('assisted games, other options and boards from files set no record in a table', async () => {
    const { calls } = await startApp(newFolder(), 'Ada')
    await calls.finishGame(playedGame(1, { assists: ['hint'] }))
    await calls.finishGame(playedGame(2, { deal: newDeal('blitz', 2, { cols: 9 }) }))
    await calls.finishGame(playedGame(3, { deal: boardDeal(boardFromRows(['111', '222'])) }))
    expect((await calls.beginGame(newDeal('blitz', 4))).best).toBeNull()
    const tables = await calls.scoreTables()
    expect(tables.map(({ top, assisted }) => [ids(top), ids(assisted)])).toEqual([
      [[], ['game-000001']],
      [['game-000002'], []],
    ])
  })

  test("a friend's replay copied into the folder enters no table, and is left alone", async () => {
    const folder = newFolder()
    putGame(folder, playedGame(1))
    writeFileSync(join(folder, 'games/blitz-90-Bo.gemfall'), replayText(playedGame(2)))
    writeFileSync(join(folder, 'games/blitz-90-2026-01-01.gemfall'), replayText(playedGame(3)))
    const { calls, notices } = await startApp(folder)
    expect(ids(await calls.history())).toEqual(['game-000001'])
    expect(notices).toEqual([])
    expect(readdirSync(join(folder, 'games'))).toHaveLength(3)
  })

  test('what is found out about a game adds up and lasts', async () => {
    const folder = newFolder()
    const { storage, calls } = await startApp(folder)
    await calls.finishGame(playedGame(1))
    await calls.keepAnalysis('game-000001', { par: 500 })
    await calls.keepAnalysis('game-000001', { accuracy: 71.5 })
    await storage.flush()
    const [game] = await (await openApp(folder)).calls.history()
    expect(game).toMatchObject({ par: 500, accuracy: 71.5 })
  })

  test('a start reads no game that the index knows', async () => {
    const folder = newFolder()
    for (const n of [1, 2, 3]) putGame(folder, playedGame(n))
    await startApp(folder)
    putGame(folder, playedGame(4))
    const read = vi.spyOn(GAMES, 'read')
    onTestFinished(() => read.mockRestore())
    expect((await (await openApp(folder)).calls.scoreTables())[0]?.top).toHaveLength(4)
    expect(read.mock.calls.map(([, name]) => name)).toEqual(['game-000004.gemfall'])
  })

  test('the tables come from the store while the games are the same, with no index read', async () => {
    const { storage, calls, folder } = await startApp(newFolder(), 'Ada')
    await calls.finishGame(playedGame(1))
    const tables = await calls.scoreTables()
    await storage.flush()
    const next = await openApp(folder)
    expect(await next.calls.scoreTables()).toEqual(tables)
    expect(next.storage.records.games.isLoaded).toBe(false)
  })
})

describe('deals seen', () => {
  test('the first try counts, though it was never finished or flushed', async () => {
    const folder = newFolder()
    const deal = newDeal('collapse', 7)
    expect((await (await openApp(folder)).calls.beginGame(deal)).seen).toBe(false)
    expect((await (await openApp(folder)).calls.beginGame(deal)).seen).toBe(true)
    expect((await openTerminalStorage(folder).beginGame(deal)).seen).toBe(true)
    expect((await (await openApp(folder)).calls.beginGame(newDeal('collapse', 8))).seen).toBe(false)
  })

  test.each([
    ['another clock', newDeal('blitz', 7, { seconds: 90 }), true],
    ['no clock', newDeal('blitz', 7, { seconds: null }), true],
    ['a move limit', newDeal('blitz', 7, { seconds: null, moves: 20 }), true],
    ['no specials', newDeal('blitz', 7, { specials: false }), true],
    ['the other match mode', newDeal('gemmatch', 7, { colours: 6 }), true],
    ['open columns', newDeal('collapse', 9, { closeColumns: false }), true],
    ['other colours', newDeal('blitz', 7, { colours: 5 }), false],
    ['another size', newDeal('blitz', 7, { cols: 9 }), false],
  ])(
    'with %s, by a mark or by a stored game, and asking marks nothing',
    async (_name, deal, seen) => {
      const [marked, stored] = [newFolder(), newFolder()]
      for (const [n, first] of [newDeal('blitz', 7), newDeal('collapse', 9)].entries()) {
        await (await startApp(marked, 'Ada')).calls.beginGame(first)
        putGame(stored, playedGame(n, { deal: first }))
      }
      for (const folder of [marked, stored]) {
        const { calls } = await startApp(folder, 'Ada')
        expect(await calls.hasSeen(deal)).toBe(seen)
        expect((await calls.beginGame(deal)).seen).toBe(seen)
        expect(await calls.hasSeen(deal)).toBe(true)
      }
    },
  )

  test('a second finish of one deal is assisted, whatever the page says', async () => {
    const { calls } = await startApp()
    const deal = newDeal('blitz', 7)
    await calls.beginGame(deal)
    expect((await calls.finishGame(playedGame(1, { deal }))).summary.assists).toEqual([])
    expect((await calls.finishGame(playedGame(2, { deal }))).summary.assists).toEqual(['seen'])
  })

  test('a game that goes on from Undo last move is assisted by undo alone', async () => {
    const { calls } = await startApp()
    const deal = newDeal('collapse', 7)
    await calls.finishGame(playedGame(1, { deal }))
    const undone = await calls.finishGame(playedGame(2, { deal, assists: ['undo'] }))
    expect(undone.summary.assists).toEqual(['undo'])
    expect((await calls.history()).map(({ assists }) => assists)).toEqual([['undo'], []])
  })
})

describe('saved games', () => {
  test('each is kept under its own id, whatever its mode, until it is discarded', async () => {
    const { storage, calls, folder } = await startApp(newFolder(), 'Ada')
    const games = [playedGame(1), playedGame(3, { deal: newDeal('collapse', 3) }), playedGame(2)]
    for (const game of games) await calls.saveGame(game)
    expect(await (await openApp(folder)).calls.savedGames()).toMatchObject(
      games.toReversed().map((game) => ({ game, score: scoreOf(game) })),
    )
    await calls.discardSavedGame('game-000002')
    await storage.flush()
    expect(await savesOf((await openApp(folder)).storage)).toEqual([games[1], games[0]])
  })

  test('a finished game never comes back, and takes no other save with it', async () => {
    const { storage, calls, folder } = await startApp()
    const [done, next] = [playedGame(1), playedGame(2)]
    await calls.saveGame(done)
    await calls.finishGame(done)
    await storage.flush()
    expect(readdirSync(join(folder, 'saves'))).toEqual([])

    await calls.saveGame(next)
    await calls.saveGame(done)
    await calls.finishGame(playedGame(3))
    expect(await savesOf(storage)).toEqual([next])

    // As after a kill between writing the game and dropping its save.
    putGame(folder, next)
    expect(await savesOf((await openApp(folder)).storage)).toEqual([])
  })

  test.each([
    ['a move limit', newDeal('blitz', 1, { seconds: null, moves: 10 }), 10],
    ['Classic', newDeal('classic', 1), 1000],
  ])(
    'one whose last move decided it is a finished game at the next start: %s',
    async (_, deal, moves) => {
      const { calls, folder } = await startApp(newFolder(), 'Ada')
      const game = playedGame(1, { deal, moves })
      // Saved at the very moment of the move, before its tiles have fallen.
      await calls.saveGame({
        ...game,
        replay: { ...game.replay, end: game.replay.moves.at(-1)!.at },
      })
      const next = await startApp(folder)
      expect(await next.calls.savedGames()).toEqual([])
      expect(await next.calls.history()).toMatchObject([{ id: game.id, score: scoreOf(game) }])
    },
  )
})

describe('settings', () => {
  test('a bad value falls back alone', async () => {
    const { calls, folder } = await startApp()
    await calls.changeSettings({ musicVolume: 7, muted: true })
    const path = join(folder, fileOf(folder, 'settings', 'computer'))
    writeFileSync(path, readFileSync(path, 'utf8').replace('"value":7', '"value":"loud"'))
    rmSync(`${path}.bak`)
    const { storage } = await startApp(folder)
    expect(storage.players.settings).toEqual({ ...DEFAULT_SETTINGS, muted: true })
  })

  test.each([
    ['UTF-16', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['a BOM and CRLF', (text: string) => Buffer.from(`\ufeff${text.replaceAll(',', ',\r\n')}`)],
  ])('a file saved with %s is read, and can be written again', async (_name, resave) => {
    const { folder } = await startApp(newFolder(), 'Zoë')
    const path = join(folder, fileOf(folder, 'players', 'player'))
    writeFileSync(path, resave(readFileSync(path, 'utf8')))
    rmSync(`${path}.bak`)
    const { calls, notices } = await startApp(folder)
    await calls.changeSettings({ taught: ['bomb'] })
    expect((await openApp(folder)).storage.players.household).toMatchObject({
      player: { name: 'Zoë' },
      settings: { taught: ['bomb'] },
    })
    expect(notices).toEqual([])
  })
})

test('when writes fail, play goes on, the player is told once, and they are made up', async () => {
  const { storage, calls, notices, folder } = await startApp()
  const games = [playedGame(1), playedGame(2)] as const
  await calls.saveGame(games[0])
  writeFileSync(join(folder, 'games'), 'in the way')
  for (const game of games) expect((await calls.finishGame(game)).stored).toBe(false)
  expect((await calls.scoreTables())[0]?.top).toHaveLength(2)
  expect(await loadGame(storage, games[0].id)).toEqual({ ok: true, value: games[0] })
  expect(await savesOf(storage)).toEqual([])
  expect(await savesOf((await openApp(folder)).storage)).toEqual([games[0]])

  rmSync(join(folder, 'games'))
  await storage.flush()
  expect(notices.map(({ kind }) => kind)).toEqual(['cannot-save', 'saving-again'])
  expect(await openTerminalStorage(folder).scoreTables()).toEqual(await calls.scoreTables())
  expect(await savesOf(storage)).toEqual([])
  expect(readdirSync(join(folder, 'saves'))).toEqual([])
})

test('half-written files of a killed run are swept, and nothing else', async () => {
  const folder = newFolder()
  for (const name of ['scores.json.tmp-1234567890abc123', 'notes.tmp']) {
    writeFileSync(join(folder, name), '{')
    utimesSync(join(folder, name), 1, 1)
  }
  await startApp(folder)
  expect(readdirSync(folder)).toEqual(['notes.tmp'])
})

test("the terminal's games show in a running app, and it rewrites none of the app's records", async () => {
  const { storage, calls, folder } = await startApp(newFolder(), 'Ada')
  await calls.finishGame(playedGame(0))
  await calls.scoreTables()
  await storage.flush()
  const before = Object.entries(contentsOf(folder)).filter(([file]) => !file.startsWith('cache/'))

  const terminal = openTerminalStorage(folder)
  expect((await terminal.household()).player?.name).toBe('Ada')
  expect((await terminal.finishGame(playedGame(1))).previousBest).toBe(scoreOf(playedGame(0)))
  await terminal.flush()
  expect(contentsOf(folder)).toMatchObject(Object.fromEntries(before))

  const games = Array.from({ length: 20 }, (_, n) => playedGame(n + 2))
  await Promise.all(games.map((game, n) => (n % 2 ? terminal : calls).finishGame(game)))
  expect(await calls.history()).toHaveLength(22)
  expect(await terminal.scoreTables()).toEqual(await calls.scoreTables())
})
