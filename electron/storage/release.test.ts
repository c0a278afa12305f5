import { cpSync, readFileSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { gameCode, latestVersion, readGameCode, writeReplay } from 'gemfall-core/internal/formats'
import { dailyDeal } from 'gemfall-core/internal/progress'
import type { AppStorage } from './app-storage.ts'
import { FORMATS } from './formats.ts'
import { contentsOf, playOn, playedGame } from './testing/games.ts'
import { backupOf, loadGame, newFolder, openApp, restore, startApp } from './testing/open.ts'

// These files were made by playing the first release, and `shown.json` is what it answered.
const RELEASE = join(import.meta.dirname, 'fixtures/release-1')
const read = (file: string) => readFileSync(join(RELEASE, file), 'utf8')
const shown = JSON.parse(read('shown.json'))

function releasedFolder() {
  const folder = newFolder()
  cpSync(join(RELEASE, 'data'), folder, { recursive: true })
  return folder
}

async function answersOf(storage: AppStorage) {
  return {
    settings: storage.settings,
    scoreTables: await storage.scores.tables(),
    history: await storage.scores.newestFirst(),
    savedGames: storage.saves.all(),
  }
}

test('the data folder gives what it gave, and so it does once it has been written again', async () => {
  const folder = releasedFolder()
  const early = openApp(folder).storage
  expect(await early.scores.tables()).toMatchObject(shown.scoreTables)
  await early.flush()
  for (let start = 0; start < 2; start++) {
    const { storage, window, notices } = await startApp(folder)
    expect(await answersOf(storage)).toMatchObject(shown)
    expect(window.value?.bounds).toEqual(JSON.parse(read('data/window.json')).bounds)
    expect(notices).toEqual([])
    for (const { game } of storage.saves.all()) await storage.saves.save(game)
    await storage.flush()
  }
})

test('its tables know their rules, and its analyses their engine', async () => {
  const { storage } = openApp(releasedFolder())
  const { scoreTables, history } = await answersOf(storage)
  expect(new Set([...scoreTables, ...history].map(({ rules }) => rules))).toEqual(new Set([1]))
  expect(history.flatMap(({ engine }) => engine ?? [])).toEqual([1, 1, 1])
  const withPar = scoreTables
    .flatMap(({ top, assisted }) => [...top, ...assisted])
    .filter(({ par }) => par)
  expect(withPar).toMatchObject([{ par: 1108, engine: 1 }])
})

test('each file is written in the latest version of its own format', async () => {
  const folder = releasedFolder()
  const { storage, window } = await startApp(folder)
  await storage.changeSettings({ muted: true })
  await window.set(window.value)
  await storage.saves.save(playOn(storage.saves.all()[1]!.game, 0))
  await storage.finishGame(playedGame(1))
  await storage.scores.keepAnalysis('game-000001', { par: 5 })
  await storage.scores.tables()
  await storage.flush()
  const files: Record<string, string> = {
    ...contentsOf(folder),
    backup: (await backupOf(storage)).text,
  }
  const formats = {
    'settings.json': FORMATS.settings,
    'window.json': FORMATS.window,
    'saves/blitz.json': FORMATS.save,
    'scores.json': FORMATS.scores,
    'history.jsonl': FORMATS.index,
    'analyses.jsonl': FORMATS.analyses,
    backup: FORMATS.backup,
  }
  for (const [file, format] of Object.entries(formats)) {
    expect(/"formatVersion": ?(\d+)/.exec(files[file])?.[1], file).toBe(`${latestVersion(format)}`)
  }
  const again = await startApp(folder)
  expect(await answersOf(again.storage)).toEqual(await answersOf(storage))
  expect(again.notices).toEqual([])
})

test('its index is still used, so no game is played through again', async () => {
  const folder = releasedFolder()
  for (const line of read('data/history.jsonl').trim().split('\n').slice(1)) {
    const { id, stamp } = JSON.parse(line)
    const time = new Date(Number(stamp.split(' ')[1]))
    utimesSync(join(folder, `games/${id}.gemfall`), time, time)
  }
  const { storage } = await startApp(folder)
  expect(await answersOf(storage)).toMatchObject(shown)
  expect(contentsOf(folder)).toEqual(contentsOf(join(RELEASE, 'data')))
})

test('every deal that it had seen is still seen, and every game is written as it was', async () => {
  const { storage } = await startApp(releasedFolder())
  for (const { id, score } of shown.history) {
    const loaded = loadGame(storage, id)
    if (!loaded.ok) throw new Error(`${id} does not load`)
    expect(await storage.hasSeen(loaded.value.replay.deal)).toBe(true)
    expect(writeReplay(loaded.value, score)).toBe(read(`data/games/${id}.gemfall`))
  }
  for (const { game } of shown.savedGames)
    expect(await storage.hasSeen(game.replay.deal)).toBe(true)
})

test('its backup restores whole, and adds nothing to its own folder', async () => {
  const backup = read('backup.gemfall-backup')
  const games = shown.history.length
  const { storage } = await startApp(newFolder())
  expect(await restore(storage, backup)).toEqual({
    ok: true,
    value: { added: games, known: 0, damaged: 0 },
  })
  expect(await answersOf(storage)).toMatchObject(shown)
  expect((await answersOf(storage)).history.flatMap(({ engine }) => engine ?? [])).toEqual([
    1, 1, 1,
  ])
  const own = await startApp(releasedFolder())
  expect(await restore(own.storage, backup)).toEqual({
    ok: true,
    value: { added: 0, known: games, damaged: 0 },
  })
})

test('its game codes and dailies are the same deals', () => {
  const { codes, dailies } = JSON.parse(read('codes.json'))
  for (const { code, deal } of codes) {
    expect(readGameCode(code)).toEqual({ ok: true, value: deal })
    expect(gameCode(deal)).toBe(code)
  }
  for (const { mode, date, code } of dailies) expect(gameCode(dailyDeal(mode, date))).toBe(code)
})
