import { readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { boardFromRows } from 'gemfall-core/internal/board'
import { boardDeal, newDeal } from 'gemfall-core/internal/game'
import { DEFAULT_SETTINGS } from '../shared/settings.ts'
import { openTerminalStorage } from './terminal.ts'
import { contentsOf, playedGame, putGame, replayText, scoreOf } from './testing/games.ts'
import { loadGame, newFolder, openApp, startApp } from './testing/open.ts'

const ids = (games: readonly { id: string }[] = []) => games.map(({ id }) => id)

describe('finished games', () => {
  test('a table holds the ten best, and the history holds all, after a restart too', async () => {
    const folder = newFolder()
    const { storage } = await startApp(folder)
    const games = Array.from({ length: 12 }, (_, n) => playedGame(n, { moves: 1 + (n % 4) }))
    let best: number | null = null
    for (const game of games) {
      expect(await storage.finishGame(game)).toMatchObject({
        summary: { score: scoreOf(game) },
        previousBest: best,
        stored: true,
      })
      best = Math.max(best ?? 0, scoreOf(game))
    }
    await storage.scores.tables()
    await storage.flush()

    const again = openApp(folder).storage
    const ranking = games.toSorted((a, b) => scoreOf(b) - scoreOf(a))
    expect(ids((await again.scores.tables())[0]?.top)).toEqual(ids(ranking.slice(0, 10)))
    expect(ids(await again.scores.newestFirst())).toEqual(ids(games).toReversed())
    expect((await again.beginGame(newDeal('blitz', 99))).best).toEqual({
      score: best,
      replay: ranking[0]?.replay,
    })
    expect(loadGame(again, 'game-000003')).toEqual({ ok: true, value: games[3] })
  })

  test('a game sent twice is kept once, with the same answer', async () => {
    const { storage } = await startApp(newFolder())
    await storage.finishGame(playedGame(1))
    const game = playedGame(2, { moves: 9 })
    const [first, second] = await Promise.all([storage.finishGame(game), storage.finishGame(game)])
    expect(second).toEqual(first)
    expect(await storage.scores.newestFirst()).toHaveLength(2)
  })

  test('a game with no moves is not recorded, unless they were undone, and its save goes', async () => {
    const { storage } = await startApp(newFolder())
    const game = playedGame(1, { moves: 0 })
    await storage.saves.save(game)
    await storage.finishGame(game)
    expect(await storage.scores.newestFirst()).toEqual([])
    expect(storage.saves.all()).toEqual([])
    await storage.finishGame({ ...game, begunAt: game.playedAt })
    expect(await storage.scores.newestFirst()).toMatchObject([{ begunAt: game.playedAt }])
  })

  test('a game with an illegal move is refused, and the next is kept', async () => {
    const { storage } = await startApp(newFolder())
    const game = playedGame(1)
    const replay = { ...game.replay, deal: newDeal('collapse', 1) }
    await expect(storage.finishGame({ ...game, replay })).rejects.toThrow(/move 1 .* is illegal/)
    expect((await storage.finishGame(game)).stored).toBe(true)
  })

  test('assisted games, other options and boards from files set no record in a table', async () => {
    const { storage } = await startApp(newFolder())
    await storage.finishGame(playedGame(1, { assists: ['hint'] }))
    await storage.finishGame(playedGame(2, { deal: newDeal('blitz', 2, { cols: 9 }) }))
    await storage.finishGame(playedGame(3, { deal: boardDeal(boardFromRows(['111', '222'])) }))
    expect((await storage.beginGame(newDeal('blitz', 4))).best).toBeNull()
    const tables = await storage.scores.tables()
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
    const { storage, notices } = await startApp(folder)
    expect(ids(await storage.scores.newestFirst())).toEqual(['game-000001'])
    expect(notices).toEqual([])
    expect(readdirSync(join(folder, 'games'))).toHaveLength(3)
  })

  test('what is found out about a game adds up and lasts', async () => {
    const folder = newFolder()
    const { storage } = await startApp(folder)
    await storage.finishGame(playedGame(1))
    await storage.scores.keepAnalysis('game-000001', { par: 500 })
    await storage.scores.keepAnalysis('game-000001', { accuracy: 71.5 })
    await storage.flush()
    const [game] = await openApp(folder).storage.scores.newestFirst()
    expect(game).toMatchObject({ par: 500, accuracy: 71.5 })
  })

  test('a start reads no game that the index knows', async () => {
    const folder = newFolder()
    for (const n of [1, 2, 3]) putGame(folder, playedGame(n))
    await startApp(folder)
    putGame(folder, playedGame(4))
    const { storage } = openApp(folder)
    const load = vi.spyOn(storage.history.files, 'loading')
    expect((await storage.scores.tables())[0]?.top).toHaveLength(4)
    expect(load.mock.calls).toEqual([['game-000004']])
  })
})

describe('deals seen', () => {
  test('the first try counts, though it was never finished or flushed', async () => {
    const folder = newFolder()
    const deal = newDeal('collapse', 7)
    expect((await openApp(folder).storage.beginGame(deal)).seen).toBe(false)
    expect((await openApp(folder).storage.beginGame(deal)).seen).toBe(true)
    expect((await openTerminalStorage(folder).beginGame(deal)).seen).toBe(true)
    expect((await openApp(folder).storage.beginGame(newDeal('collapse', 8))).seen).toBe(false)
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
        await openApp(marked).storage.beginGame(first)
        putGame(stored, playedGame(n, { deal: first }))
      }
      for (const folder of [marked, stored]) {
        const { storage } = openApp(folder)
        expect(await storage.hasSeen(deal)).toBe(seen)
        expect((await storage.beginGame(deal)).seen).toBe(seen)
        expect(await storage.hasSeen(deal)).toBe(true)
      }
    },
  )

  test('a second finish of one deal is assisted, whatever the page says', async () => {
    const { storage } = await startApp(newFolder())
    const deal = newDeal('blitz', 7)
    await storage.beginGame(deal)
    expect((await storage.finishGame(playedGame(1, { deal }))).summary.assists).toEqual([])
    expect((await storage.finishGame(playedGame(2, { deal }))).summary.assists).toEqual(['seen'])
  })
})

describe('saved games', () => {
  test('each mode keeps its own', async () => {
    const folder = newFolder()
    const { storage } = await startApp(folder)
    const [first, second] = [playedGame(1), playedGame(2)]
    const collapse = playedGame(3, { deal: newDeal('collapse', 3) })
    for (const game of [first, collapse, second]) void storage.saves.save(game)
    await storage.flush()
    expect(openApp(folder).storage.saves.all()).toEqual(
      [second, collapse].map((game) => ({ game, score: scoreOf(game) })),
    )
    await storage.saves.discard('blitz')
    expect(openApp(folder).storage.saves.all()).toMatchObject([{ game: collapse }])
  })

  test('a finished game never comes back, and takes no other save with it', async () => {
    const folder = newFolder()
    const { storage } = await startApp(folder)
    const [done, next] = [playedGame(1), playedGame(2)]
    await storage.saves.save(done)
    await storage.finishGame(done)
    await storage.flush()
    expect(readdirSync(join(folder, 'saves'))).toEqual([])

    await storage.saves.save(next)
    await storage.saves.save(done)
    await storage.finishGame(playedGame(3))
    expect(storage.saves.all()).toMatchObject([{ game: next }])

    // As after a kill between writing the game and dropping its save.
    putGame(folder, next)
    expect(openApp(folder).storage.saves.all()).toEqual([])
  })
})

describe('settings', () => {
  test('a bad value falls back alone, and the file is kept aside', async () => {
    const folder = newFolder()
    const collapse = { ...DEFAULT_SETTINGS.options.collapse, cols: 20 }
    const options = { collapse, blitz: { ...DEFAULT_SETTINGS.options.blitz, cols: 999 } }
    const text = JSON.stringify({ formatVersion: 1, name: 'Ada', musicVolume: 'loud', options })
    writeFileSync(join(folder, 'settings.json'), text)
    const { storage, notices } = await startApp(folder)
    expect(storage.settings).toEqual({
      ...DEFAULT_SETTINGS,
      name: 'Ada',
      options: { ...DEFAULT_SETTINGS.options, collapse },
    })
    expect(notices).toMatchObject([{ kind: 'recovered', files: ['settings.json'] }])
    expect(Object.values(contentsOf(join(folder, 'damaged')))).toEqual([text])
  })

  test('a file saved as UTF-16 is read, and can be written again', async () => {
    const folder = newFolder()
    writeFileSync(
      join(folder, 'settings.json'),
      '\ufeff{"formatVersion":1,"name":"Zoë"}',
      'utf16le',
    )
    const { storage, notices } = await startApp(folder)
    await storage.changeSettings({ muted: true })
    expect(openApp(folder).storage.settings).toMatchObject({ name: 'Zoë', muted: true })
    expect(notices).toEqual([])
  })
})

test('when writes fail, play goes on, the player is told once, and they are made up', async () => {
  const folder = newFolder()
  const { storage, notices } = await startApp(folder)
  const games = [playedGame(1), playedGame(2)] as const
  await storage.saves.save(games[0])
  writeFileSync(join(folder, 'games'), 'in the way')
  for (const game of games) expect((await storage.finishGame(game)).stored).toBe(false)
  expect((await storage.scores.tables())[0]?.top).toHaveLength(2)
  expect(loadGame(storage, games[0].id)).toEqual({ ok: true, value: games[0] })
  expect(storage.saves.all()).toEqual([])
  expect(openApp(folder).storage.saves.all()).toMatchObject([{ game: games[0] }])

  rmSync(join(folder, 'games'))
  await storage.flush()
  expect(notices.map(({ kind }) => kind)).toEqual(['cannot-save', 'saving-again'])
  expect(await openTerminalStorage(folder).scoreTables()).toEqual(await storage.scores.tables())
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

test("the terminal's games show in a running app, and it rewrites none of the app's files", async () => {
  const folder = newFolder()
  const { storage } = await startApp(folder)
  await storage.changeSettings({ name: 'Ada' })
  await storage.finishGame(playedGame(0))
  await storage.scores.tables()
  await storage.flush()
  const before = contentsOf(folder)

  const terminal = openTerminalStorage(folder)
  expect(terminal.name()).toBe('Ada')
  expect((await terminal.finishGame(playedGame(1))).previousBest).toBe(scoreOf(playedGame(0)))
  expect(contentsOf(folder)).toMatchObject(before)

  const games = Array.from({ length: 20 }, (_, n) => playedGame(n + 2))
  await Promise.all(games.map((game, n) => (n % 2 ? terminal : storage).finishGame(game)))
  expect(await storage.scores.newestFirst()).toHaveLength(22)
  expect(await terminal.scoreTables()).toEqual(await storage.scores.tables())
})
