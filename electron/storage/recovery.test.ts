import { cpSync, existsSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { openTerminalStorage } from './terminal.ts'
import { DAMAGE, contentsOf, fromNewerVersion, playedGame } from './testing/games.ts'
import { newFolder, restore, startApp } from './testing/open.ts'

const FIXTURES = join(import.meta.dirname, 'fixtures')
const GAME_FILE = 'games/game-000002.gemfall'
const FILES = [
  'settings.json',
  'window.json',
  'scores.json',
  'history.jsonl',
  'analyses.jsonl',
  'saves/blitz.json',
]

function copyOfFixture(): string {
  const folder = newFolder()
  cpSync(join(FIXTURES, 'data-1'), folder, { recursive: true })
  return folder
}

function spoil(folder: string, file: string, change: (text: string) => string): string {
  const text = change(readFileSync(join(folder, file), 'utf8'))
  writeFileSync(join(folder, file), text)
  // A file's time moves in coarse steps, so this write could look as old as the one before it.
  const later = new Date(Date.now() + 1000)
  utimesSync(join(folder, file), later, later)
  return text
}

async function allIn({ storage, window }: Awaited<ReturnType<typeof startApp>>) {
  return {
    settings: storage.settings,
    window: window.value,
    saves: storage.saves.all(),
    history: await storage.scores.newestFirst(),
    tables: await storage.scores.tables(),
  }
}

const healthy = async () => allIn(await startApp(copyOfFixture()))

test('version 1 of every stored file opens', async () => {
  const app = await startApp(copyOfFixture())
  expect(app.notices).toEqual([])
  expect(await allIn(app)).toMatchObject({
    settings: { name: 'Ada', musicVolume: 15 },
    window: { bounds: { x: 40, y: 30, width: 900, height: 700 } },
    saves: [{ game: { id: 'game-000004' }, score: 90 }],
    history: [{ score: 210 }, { score: 150 }, { score: 90, accuracy: 80 }],
    tables: [{ key: 'blitz-8x8x6-60-specials' }],
  })
  expect((await app.storage.beginGame(playedGame(4).replay.deal)).seen).toBe(true)
})

test('version 1 of a backup restores', async () => {
  const app = await startApp(newFolder())
  const text = readFileSync(join(FIXTURES, 'backup-1.gemfall-backup'), 'utf8')
  expect(await restore(app.storage, text)).toMatchObject({
    ok: true,
    value: { added: 3, known: 0, damaged: 0 },
  })
  expect(await allIn(app)).toEqual({ ...(await healthy()), window: null })
})

describe.each(Object.entries(DAMAGE))('a file %s', (_name, damage) => {
  test.each(FILES)('%s is moved aside and made good, and the player is told once', async (file) => {
    const folder = copyOfFixture()
    const spoilt = spoil(folder, file, damage)
    const app = await startApp(folder)
    expect(app.notices).toEqual([
      { kind: 'recovered', files: [file], folder: join(folder, 'damaged') },
    ])
    expect(Object.values(contentsOf(join(folder, 'damaged')))).toEqual([spoilt])

    const next = await startApp(folder)
    expect(next.notices).toEqual([])
    expect(await allIn(app)).toEqual(await healthy())
    expect(await allIn(next)).toEqual(await healthy())
  })

  test('in the history hides no other game', async () => {
    const folder = copyOfFixture()
    await startApp(folder)
    spoil(folder, GAME_FILE, damage)
    expect((await openTerminalStorage(folder).scoreTables())[0]?.top).toHaveLength(2)
    expect(existsSync(join(folder, GAME_FILE))).toBe(true)

    const app = await startApp(folder)
    expect(app.notices).toMatchObject([{ kind: 'recovered', files: [GAME_FILE] }])
    expect((await allIn(app)).tables[0]?.top).toHaveLength(2)
    expect((await startApp(folder)).notices).toEqual([])
  })
})

test.each([...FILES, GAME_FILE])('%s from a newer version is never written to', async (file) => {
  const folder = copyOfFixture()
  const newer = spoil(folder, file, fromNewerVersion)
  const { storage, window, notices } = await startApp(folder)
  await storage.changeSettings({ muted: true })
  await window.set({
    bounds: { x: 0, y: 0, width: 9, height: 9 },
    maximised: true,
    fullscreen: false,
  })
  storage.saves.all()
  await storage.saves.discard('blitz')
  await storage.saves.save(playedGame(5))
  await storage.finishGame(playedGame(5))
  await storage.finishGame(playedGame(2))
  await storage.scores.keepAnalysis('game-000005', { accuracy: 1 })
  expect(await storage.scores.newestFirst()).toHaveLength(4)
  await storage.scores.tables()
  await storage.flush()
  expect(readFileSync(join(folder, file), 'utf8')).toBe(newer)
  expect(notices).toEqual([{ kind: 'newer-data', files: [file] }])
})

test('with every copy lost too, the games alone give the tables, in one notice', async () => {
  const folder = copyOfFixture()
  for (const file of FILES) {
    spoil(folder, file, DAMAGE.emptied)
    rmSync(join(folder, `${file}.bak`))
  }
  const app = await startApp(folder)
  expect(app.notices).toMatchObject([{ kind: 'recovered', files: expect.arrayContaining(FILES) }])
  const scores = ({ tables }: Awaited<ReturnType<typeof allIn>>) =>
    tables[0]?.top.map(({ score }) => score)
  expect(scores(await allIn(app))).toEqual(scores(await healthy()))
  expect((await startApp(folder)).notices).toEqual([])
})

test('a score edited into the stored tables does not last', async () => {
  const folder = copyOfFixture()
  spoil(folder, 'scores.json', (text) => text.replace(/"score": \d+/, '"score": 999999'))
  expect(await allIn(await startApp(folder))).toEqual(await healthy())
})
