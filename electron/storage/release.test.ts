import { existsSync, readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { gameCode, readGameCode } from 'gemfall-core/internal/formats'
import { earlierFirst, newDeal } from 'gemfall-core/internal/game'
import {
  dailyDeal,
  journeyOf,
  streakTries,
  streaks,
  waitingRated,
} from 'gemfall-core/internal/progress'
import type { Storage } from './storage.ts'
import { openTerminalStorage } from './terminal.ts'
import { contentsOf, playedGame, scoreOf } from './testing/games.ts'
import { allIn } from './testing/household.ts'
import { layOut, statesDuring } from './testing/kills.ts'
import {
  ADA,
  BO,
  FIXTURES,
  backupOf,
  loadGame,
  newFolder,
  openApp,
  restore,
  startApp,
} from './testing/open.ts'

// Each release's files were made by that release, and `shown.json` is what it answered.

const read = (file: string) => readFileSync(join(FIXTURES, file), 'utf8')
const byId = (a: { id: string }, b: { id: string }) => a.id.localeCompare(b.id)

// The second release's days are those of this zone.
beforeAll(() => void vi.stubEnv('TZ', 'UTC'))
afterAll(() => void vi.unstubAllEnvs())

async function isFirstRelease({ calls, saves }: Storage) {
  const { settings, scoreTables, history, savedGames } = JSON.parse(read('release-1/shown.json'))
  const { name, ...values } = settings
  const household = await calls.household()
  expect(household).toMatchObject({ player: { name }, settings: values })
  expect(await calls.scoreTables()).toMatchObject(scoreTables)
  expect(await calls.history()).toMatchObject(history)
  expect((await calls.history()).flatMap(({ engine }) => engine ?? [])).toEqual([1, 1, 1])
  const unfinished = (await Promise.all(household.players.map(({ id }) => saves.of(id)))).flat()
  const sorted = (all: typeof unfinished) => all.toSorted((a, b) => byId(a.game, b.game))
  expect(sorted(unfinished)).toMatchObject(sorted(savedGames))
}

async function isSecondRelease({ calls }: Storage) {
  const shown = JSON.parse(read('release-2/shown.json'))
  const { name: last, taught: _taught, told: _told, ...settings } = shown.settings
  const history = await calls.history()
  const household = await calls.household()
  expect([household.player?.name, household.players.length]).toEqual([last, 2])
  const lists = {
    Bo: { taught: ['blitz', 'lesson:diagonals', 'crowned'], told: ['daily'] },
    Ada: { taught: ['blitz', 'lesson:diagonals'], told: ['line', 'daily'] },
  }
  for (const [name, id] of [
    ['Bo', BO],
    ['Ada', ADA],
  ] as const) {
    expect((await calls.choosePlayer(id)).settings).toMatchObject({ ...settings, ...lists[name] })
    const [record, saves] = [await calls.puzzleRecord(id), await calls.savedGames()]
    const games = history.filter(({ owner }) => owner === id)
    expect({
      games: games.map(({ id, score, assists, accuracy, medal }) => ({
        id,
        score,
        assists,
        accuracy,
        medal,
      })),
      stars: journeyOf(await calls.levelGames()).total,
      rating: { rating: record.rating.rating, deviation: record.rating.deviation },
      streaks: streaks(
        streakTries(
          id,
          history,
          saves.map(({ game }) => game),
          record,
        ),
        '2026-03-08',
      ),
      unfinished: saves
        .map(({ game, score }) => ({ id: game.id, score, moves: game.replay.moves.length }))
        .sort(byId),
      openTry: waitingRated(record) ?? null,
      misses: (await calls.misses('2026-03-08')).first.map(({ puzzle }) => puzzle.id),
      rushes: record.rushes.map(({ solved }) => solved),
    }).toEqual(shown.players[name])
    // Game 20 is Bo's, game 23 is Ada's, and nothing says who saw deal 99.
    const deals = [
      newDeal('blitz', 20),
      newDeal('gemmatch', 23, { seconds: null }),
      newDeal('blitz', 99),
    ]
    expect(await Promise.all(deals.map(calls.hasSeen))).toEqual([id === BO, id === ADA, true])
  }
  const ids = (games: readonly { id: string }[]) => games.map(({ id }) => id)
  const tables = await calls.scoreTables()
  expect(
    tables.map(({ key, top, assisted }) => ({ key, top: ids(top), assisted: ids(assisted) })),
  ).toEqual(shown.tables)
  expect(await calls.deletions()).toMatchObject(shown.deletions)
}

describe.each([
  ['release-1', isFirstRelease],
  ['release-2', isSecondRelease],
])('%s', (release, isWhole) => {
  const released = () => newFolder(`${release}/data`)
  const backup = () => read(`${release}/backup.gemfall-backup`)
  const TODAYS =
    /^(analyses|cache|damaged|deals|deletions|games|players|puzzles|saves|settings|targets|scores\.json)$/

  test('gives what it gave, at once and after a restart, and leaves no older file', async () => {
    const folder = released()
    const first = await openApp(folder)
    await isWhole(first.storage)
    await first.storage.check(() => {})
    const { storage, window, notices } = await startApp(folder)
    await isWhole(storage)
    expect(window.value?.bounds).toEqual(JSON.parse(read(`${release}/data/window.json`)).bounds)
    expect([notices, readdirSync(folder).filter((name) => !TODAYS.test(name))]).toEqual([[], []])
    expect(contentsOf(join(folder, 'games'))).toMatchObject(
      contentsOf(join(FIXTURES, release, 'data/games')),
    )
  })

  test('is brought up to date by the terminal too', async () => {
    const folder = released()
    const terminal = openTerminalStorage(folder)
    const tables = await terminal.scoreTables()
    await terminal.flush()
    expect(existsSync(join(folder, 'settings.json'))).toBe(false)
    const { storage, calls } = await startApp(folder)
    await isWhole(storage)
    expect(tables).toEqual(await calls.scoreTables())
  })

  test('is brought up to date by the window and the terminal at once', async () => {
    const folder = released()
    const terminal = openTerminalStorage(folder)
    await Promise.all([startApp(folder), terminal.everyone().then(terminal.flush)])
    await isWhole((await startApp(folder)).storage)
  })

  test('loses nothing to a kill at any moment of that', { timeout: 120_000 }, async () => {
    const folder = released()
    const states = await statesDuring(folder, () => startApp(folder))
    expect(states.length).toBeGreaterThan(30)
    for (const state of states) {
      const { storage, window, notices } = await startApp(layOut(folder, state))
      await isWhole(storage)
      await storage.flush()
      expect(window.value).not.toBeNull()
      expect(notices.filter(({ kind }) => kind !== 'unfinished-restore')).toEqual([])
    }
  })

  test('has a backup that restores whole, and adds nothing to its own folder', async () => {
    const [{ storage, calls }, own] = [await startApp(), await startApp(released())]
    const restored = await restore(storage, backup())
    const { length } = await calls.history()
    expect(restored).toMatchObject({ value: { added: length, known: 0, damaged: 0 } })
    await isWhole(storage)
    expect(await restore(own.storage, backup())).toMatchObject({
      value: { added: 0, known: length, damaged: 0 },
    })
    await isWhole(own.storage)
  })

  test('is whole again from a backup of today', async () => {
    const { storage } = await startApp()
    await restore(storage, (await backupOf((await startApp(released())).storage)).text)
    await isWhole(storage)
  })

  test('has games that load, whose deals their players have seen, and that come before any new one', async () => {
    const { storage, calls } = await startApp(released())
    for (const { id, owner, score } of await calls.history()) {
      const loaded = await loadGame(storage, id)
      if (!loaded.ok) throw new Error(`${id} does not load`)
      await calls.choosePlayer(owner)
      expect([scoreOf(loaded.value), await calls.hasSeen(loaded.value.replay.deal)]).toEqual([
        score,
        true,
      ])
    }
    await calls.finishGame(playedGame(77, { playedAt: '2001-01-01T00:00:00.000Z' }))
    expect((await calls.history()).sort(earlierFirst).at(-1)?.id).toBe('game-000077')
  })
})

test('what the second release had deleted can be put back', async () => {
  const { calls } = await startApp(newFolder('release-2/data'))
  const [games, { curve }] = [await calls.history(), structuredClone(await calls.puzzleRecord(BO))]
  for (const { id } of await calls.deletions()) await calls.putBack(id)
  expect(await calls.history()).toHaveLength(games.length + 2)
  expect(await calls.history()).toContainEqual(
    expect.objectContaining({ id: 'game-000014', accuracy: 60 }),
  )
  expect((await calls.puzzleRecord(BO)).curve).toHaveLength(curve.length + 1)
})

test('the earliest folder and backup open', async () => {
  const [opened, restored] = [await startApp(newFolder('data-1')), await startApp()]
  await restore(restored.storage, read('backup-1.gemfall-backup'))
  for (const { storage, notices } of [opened, restored]) {
    expect(await allIn(storage)).toMatchObject({
      household: { player: { name: 'Ada' }, settings: { musicVolume: 15 } },
      own: [{ saves: [{ game: { id: 'game-000004' }, score: 90 }] }],
      history: [{ score: 210 }, { score: 150 }, { score: 90, accuracy: 80 }],
      tables: [{ key: 'blitz-8x8x6-60-specials' }],
    })
    expect(notices).toEqual([])
  }
  expect(await opened.calls.hasSeen(playedGame(4).replay.deal)).toBe(true)
})

test('a folder and a backup with today’s version of every kind of record open', async () => {
  const [opened, restored] = [await startApp(newFolder('household-1/data')), await startApp()]
  await restore(restored.storage, read('household-1/backup.gemfall-backup'))
  for (const { storage, notices } of [opened, restored]) {
    expect(await allIn(storage)).toMatchObject(JSON.parse(read('household-1/shown.json')))
    expect([storage.records.all.filter((each) => each.all().length === 0), notices]).toEqual([
      [],
      [],
    ])
  }
})

test('the first release’s game codes and dailies are the same deals', () => {
  const { codes, dailies } = JSON.parse(read('release-1/codes.json'))
  for (const { code, deal } of codes) {
    expect(readGameCode(code)).toEqual({ ok: true, value: deal })
    expect(gameCode(deal)).toBe(code)
  }
  for (const { mode, date, code } of dailies) expect(gameCode(dailyDeal(mode, date))).toBe(code)
})
