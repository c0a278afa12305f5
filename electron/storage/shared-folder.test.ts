import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { type Game, newDeal } from 'gemfall-core/internal/game'
import { DEFAULT_SETTINGS } from '../shared/settings.ts'
import type { AppStorage } from './app-storage.ts'
import { BackupFiles } from './backup-files.ts'
import { Disk } from './disk.ts'
import { peekSettings } from './settings-file.ts'
import { openTerminalStorage } from './terminal.ts'
import {
  DAMAGE,
  contentsOf,
  playedGame,
  putGame,
  replayText,
  saveText,
  scoreOf,
  twoEndings,
} from './testing/games.ts'
import { CAN_LOCK, lockableFolder } from './testing/locks.ts'
import { backupOf, loadGame, newFolder, openApp, restore, startApp } from './testing/open.ts'

// The data folder is shared with virus scanners, programs that sync it, and other machines.

const SAVE = 'saves/blitz.json'
const gameFile = (number: number) => `games/game-00000${number}.gemfall`
const scoresOf = async (storage: AppStorage) =>
  (await storage.scores.newestFirst()).map(({ score }) => score).sort((a, b) => a - b)
const savesOf = async ({ saves }: AppStorage) => ({
  offered: saves.all().map(({ game }) => game),
  others: (await saves.others()).map(({ game }) => game),
})

/** Five games, an analysis, a save and a name. */
async function fill(folder: string) {
  const { storage } = await startApp(folder)
  await storage.changeSettings({ name: 'Ada' })
  for (const n of [1, 2, 3, 4, 5]) await storage.finishGame(playedGame(n))
  await storage.scores.keepAnalysis('game-000001', { accuracy: 80 })
  await storage.saves.save(playedGame(6))
  await storage.scores.tables()
  await storage.flush()
}

async function settle(storage: AppStorage) {
  const changed = await storage.lookAgain()
  await storage.flush()
  return changed
}

function passTime(ms: number) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms })
  onTestFinished(() => void vi.useRealTimers())
}

describe.runIf(CAN_LOCK)('what cannot be read just now', () => {
  const FILES = ['analyses.jsonl', SAVE, 'settings.json']
  const WITH_COPIES = FILES.flatMap((file) => [file, `${file}.bak`])

  test('is left alone and told of, and is read when it can be', async () => {
    const { folder, lock, unlock } = await lockableFolder()
    await fill(folder)
    const { 'scores.json': _tables, 'scores.json.bak': _copy, ...before } = contentsOf(folder)
    lock(...WITH_COPIES)
    const { storage, notices } = await startApp(folder)
    expect(notices).toEqual([{ kind: 'unreadable', files: expect.arrayContaining(FILES) }])
    expect(await settle(storage)).toBe(false)

    unlock()
    expect(await settle(storage)).toBe(true)
    expect(contentsOf(folder)).toMatchObject(before)
    expect(storage.settings.name).toBe('Ada')
    expect(storage.saves.all()).toMatchObject([{ game: playedGame(6) }])
    expect((await storage.scores.newestFirst()).at(-1)?.accuracy).toBe(80)
    expect(notices.slice(1)).toEqual([{ kind: 'reading-again', after: 'unreadable' }])
  })

  test('is joined by what was played and changed meanwhile', async () => {
    const { folder, lock, unlock } = await lockableFolder()
    await fill(folder)
    lock(...WITH_COPIES)
    const { storage } = await startApp(folder)
    await storage.changeSettings({ muted: true })
    await storage.scores.keepAnalysis('game-000001', { par: 9 })
    await storage.saves.save(playedGame(7))
    expect((await startApp(folder)).storage.saves.all()).toMatchObject([{ game: playedGame(7) }])

    unlock()
    await settle(storage)
    const next = (await startApp(folder)).storage
    expect(next.settings).toMatchObject({ name: 'Ada', muted: true })
    expect((await next.scores.newestFirst()).at(-1)).toMatchObject({ accuracy: 80, par: 9 })
    expect(await savesOf(next)).toEqual({ offered: [playedGame(7)], others: [playedGame(6)] })
  })

  test('as the settings, keeps their changes through restarts, even one back to a default', async () => {
    const { folder, lock, unlock } = await lockableFolder()
    const first = (await startApp(folder)).storage
    await first.changeSettings({ name: 'Ada', muted: true })
    lock('settings.json')
    await first.changeSettings({ muted: false, language: 'de' })
    const changed = { name: 'Ada', muted: false, language: 'de' }
    expect(openApp(folder).storage.settings).toMatchObject(changed)
    expect(peekSettings(new Disk(folder))).toMatchObject(changed)

    unlock()
    const theirs = { formatVersion: 1, name: 'Ada', muted: true, numbers: true }
    writeFileSync(join(folder, 'settings.json'), JSON.stringify(theirs))
    await startApp(folder)
    const files = contentsOf(folder)
    expect(JSON.parse(files['settings.json']!)).toMatchObject({ ...changed, numbers: true })
    expect(Object.keys(files).filter((file) => file.includes('spare'))).toEqual([])
  })

  test.each(FILES)('may be the only good copy of %s', async (file) => {
    const { folder, lock, unlock } = await lockableFolder()
    await fill(folder)
    const good = contentsOf(folder)[`${file}.bak`]!
    writeFileSync(join(folder, file), DAMAGE['cut short'](good))
    lock(`${file}.bak`)
    const { storage } = await startApp(folder)
    await storage.saves.discard('blitz')
    expect(existsSync(join(folder, 'damaged'))).toBe(false)
    unlock()
    await settle(storage)
    await storage.scores.tables()
    await storage.flush()
    expect(contentsOf(folder)[`${file}.bak`]).toBe(good)
    expect(contentsOf(folder)[file]?.replaceAll(/\s/g, '')).toBe(good.replaceAll(/\s/g, ''))
  })

  test('is named as missing from a backup, which then asks before it replaces a file', async () => {
    const { folder, lock } = await lockableFolder()
    await fill(folder)
    const backups = new BackupFiles((await startApp(folder)).storage, () => {})
    const target = newFolder()
    const path = join(target, 'all.gemfall-backup')
    await backups.backUp(path)
    const whole = contentsOf(target)
    lock(gameFile(2), gameFile(4))
    const gaps = { games: 3, missing: [gameFile(2), gameFile(4)] }

    expect(await backups.backUp(path)).toMatchObject({ value: { ...gaps, written: false } })
    expect(await backups.settle(null)).toBeNull()
    expect(contentsOf(target)).toEqual(whole)
    await backups.backUp(path)
    const file = 'all-2.gemfall-backup'
    expect(await backups.settle('beside')).toEqual({
      ok: true,
      value: { ...gaps, file, written: true },
    })
    expect(contentsOf(target)).toMatchObject(whole)
    await backups.backUp(path)
    await backups.settle('replace')
    const restored = await restore(
      (await startApp(newFolder())).storage,
      readFileSync(path, 'utf8'),
    )
    expect(restored).toMatchObject({ value: { added: 3, missing: 2 } })
  })

  test('as the folder of games, refuses a backup and a restore, and keeps its tables', async () => {
    const { folder, lock, unlock } = await lockableFolder()
    await fill(folder)
    const { text } = await backupOf((await startApp(folder)).storage)
    const path = join(newFolder(), 'all.gemfall-backup')
    writeFileSync(path, text)
    const before = contentsOf(folder)
    lock('games')
    const { storage, notices } = await startApp(folder)
    const refusal = { ok: false, error: { kind: 'folder', source: join(folder, 'games') } }
    expect(await new BackupFiles(storage, () => {}).backUp(path)).toEqual(refusal)
    expect(await restore(storage, text)).toEqual(refusal)
    expect(readFileSync(path, 'utf8')).toBe(text)
    expect((await storage.scores.tables())[0]?.top).toHaveLength(5)
    expect(await storage.scores.newestFirst()).toHaveLength(5)
    expect(notices).toEqual([{ kind: 'unreadable', files: ['games'] }])
    unlock()
    expect(contentsOf(folder)).toEqual(before)

    lock('games')
    const terminal = openTerminalStorage(folder)
    await terminal.scoreTables()
    expect(terminal.unread()).toEqual(['games'])
    expect(await storage.finishGame(playedGame(7))).toMatchObject({ stored: false })
    unlock()
    await settle(storage)
    expect(existsSync(join(folder, gameFile(7)))).toBe(true)
  })

  test('as the folder of games, costs a game that ends meanwhile no saved move', async () => {
    const { folder, lock, unlock } = await lockableFolder()
    await fill(folder)
    lock('games')
    const { storage } = await startApp(folder)
    await storage.finishGame(storage.saves.all()[0]!.game)
    await storage.saves.save(playedGame(7))
    const next = (await startApp(folder)).storage
    expect(await savesOf(next)).toEqual({ offered: [playedGame(7)], others: [playedGame(6)] })
    unlock()
    await settle(storage)
    expect(await storage.saves.others()).toEqual([])
    expect(contentsOf(join(folder, 'saves/other'))).toEqual({})
  })

  test('as the folder of games, stores a game late without dropping a save that went further', async () => {
    const { folder, lock, unlock } = await lockableFolder()
    await fill(folder)
    lock('games')
    const { storage } = await startApp(folder)
    await storage.finishGame(storage.saves.all()[0]!.game)
    const further = playedGame(6, { moves: 5 })
    writeFileSync(join(folder, SAVE), saveText(further))
    expect(storage.saves.all()).toMatchObject([{ game: further }])
    unlock()
    await settle(storage)
    expect(storage.saves.all()).toMatchObject([{ game: further }])
  })

  test('is not guessed at by a restore', async () => {
    const { folder, lock } = await lockableFolder()
    await fill(folder)
    const { storage } = await startApp(folder)
    const { text } = await backupOf(storage)
    lock(gameFile(2))
    expect(await restore(storage, text)).toMatchObject({
      value: { added: 0, known: 4, unchecked: 1 },
    })
  })
})

describe('a file that changes under us', () => {
  async function playing(game: Game) {
    const folder = newFolder()
    const app = await startApp(folder)
    await app.storage.saves.save(game)
    return { ...app, folder, arrive: (text: string) => writeFileSync(join(folder, SAVE), text) }
  }

  test('a save that arrives during a game is kept, and can be chosen', async () => {
    const { storage, notices, folder, arrive } = await playing(playedGame(1))
    const [ours, theirs] = [playedGame(1, { moves: 4 }), playedGame(2)]
    arrive(saveText(theirs))
    await storage.saves.save(ours)
    expect(notices).toEqual([{ kind: 'save-kept', mode: 'blitz' }])
    const next = (await startApp(folder)).storage
    expect(await savesOf(next)).toEqual({ offered: [ours], others: [theirs] })

    await next.saves.choose((await next.saves.others())[0]!.key)
    const last = (await startApp(folder)).storage
    expect(await savesOf(last)).toEqual({ offered: [theirs], others: [ours] })
    await last.saves.discardOther((await last.saves.others())[0]!.key)
    expect(contentsOf(join(folder, 'saves/other'))).toEqual({})
  })

  test('one that arrives unseen is not what the player discards', async () => {
    const { storage, arrive } = await playing(playedGame(1))
    arrive(saveText(playedGame(2)))
    await storage.saves.discard('blitz')
    expect(storage.saves.all()).toMatchObject([{ game: playedGame(2) }])
  })

  test('one that arrived while the app was closed leaves ours among the others', async () => {
    const { folder, arrive } = await playing(playedGame(1))
    arrive(saveText(playedGame(2)))
    const { storage, notices } = await startApp(folder)
    expect(await savesOf(storage)).toEqual({ offered: [playedGame(2)], others: [playedGame(1)] })
    expect(notices).toEqual([{ kind: 'save-kept', mode: 'blitz' }])
    expect((await startApp(folder)).notices).toEqual([])
  })

  test('one that arrives at the menu takes the place of ours, which is told of once', async () => {
    const { storage, folder, arrive } = await playing(playedGame(1))
    arrive(saveText(playedGame(2)))
    await settle(storage)
    expect(await savesOf(storage)).toEqual({ offered: [playedGame(2)], others: [playedGame(1)] })
    await storage.saves.discardOther((await storage.saves.others())[0]!.key)
    const next = await startApp(folder)
    expect(await savesOf(next.storage)).toEqual({ offered: [playedGame(2)], others: [] })
    expect(next.notices).toEqual([])
  })

  test('our own save, sent back as it was, is not written again', async () => {
    const { storage, folder, arrive } = await playing(playedGame(1))
    const text = `${saveText(playedGame(1))}\n`
    arrive(text)
    await settle(storage)
    expect(contentsOf(folder)[SAVE]).toBe(text)
  })

  test('our own game, played on elsewhere, simply takes its place', async () => {
    const { storage, notices, arrive } = await playing(playedGame(1))
    const further = playedGame(1, { moves: 5 })
    arrive(saveText(further))
    expect(await settle(storage)).toBe(true)
    expect(await savesOf(storage)).toEqual({ offered: [further], others: [] })
    expect(notices).toEqual([])
  })

  test.each([
    [
      'a newer version',
      (text: string) => text.replace(/"formatVersion":\d+/, '"formatVersion":99'),
    ],
    ['a newer mode', (text: string) => text.replace('"blitz"', '"zen"')],
    ['half a file', DAMAGE['cut short']],
  ])('a save that is %s stays, and play is saved beside it', async (_name, change) => {
    const { storage, folder, arrive } = await playing(playedGame(1))
    const text = change(saveText(playedGame(2)))
    arrive(text)
    const ours = playedGame(1, { moves: 4 })
    await storage.saves.save(ours)
    expect(contentsOf(folder)[SAVE]).toBe(text)
    expect((await startApp(folder)).storage.saves.all()).toMatchObject([{ game: ours }])
  })

  test('half a save that gets no further is damaged after all', async () => {
    const { storage, notices, folder, arrive } = await playing(playedGame(1))
    arrive('{"form')
    await settle(storage)
    passTime(61_000)
    await settle(storage)
    expect(notices.map(({ kind }) => kind)).toEqual(['incomplete', 'recovered'])
    expect(Object.values(contentsOf(join(folder, 'damaged')))).toEqual(['{"form'])
    expect(await savesOf(storage)).toEqual({ offered: [playedGame(1)], others: [] })
  })

  test.each([
    ['a newer version', { formatVersion: 99, name: 'Bo' }, 'Ada'],
    ['a newer mode', { formatVersion: 1, name: 'Bo', lastMode: 'zen' }, 'Bo'],
    ['its options', { formatVersion: 1, name: 'Bo', options: { zen: {} } }, 'Bo'],
  ])('settings with %s are not written over', async (_name, fields, name) => {
    const folder = newFolder()
    const { storage, notices } = await startApp(folder)
    await storage.changeSettings({ name: 'Ada' })
    writeFileSync(join(folder, 'settings.json'), JSON.stringify(fields))
    const before = contentsOf(folder)
    await storage.changeSettings({ muted: true })
    expect(contentsOf(folder)).toMatchObject(before)
    expect(storage.settings).toMatchObject({ name, muted: true })
    expect(openApp(folder).storage.settings).toMatchObject({ name, muted: true })
    expect(notices).toEqual([{ kind: 'newer-data', files: ['settings.json'] }])
  })

  test("another machine's settings join ours, with those that we do not know", async () => {
    const folder = newFolder()
    const { storage } = await startApp(folder)
    await storage.changeSettings({ name: 'Ada' })
    const options = {
      ...DEFAULT_SETTINGS.options,
      blitz: { ...DEFAULT_SETTINGS.options.blitz, cols: 9 },
    }
    const theirs = { formatVersion: 1, name: 'Ada', musicVolume: 5, options, later: true }
    writeFileSync(join(folder, 'settings.json'), JSON.stringify(theirs))
    await storage.changeSettings({ muted: true })
    expect(JSON.parse(contentsOf(folder)['settings.json']!)).toMatchObject({
      ...theirs,
      muted: true,
    })
  })

  test("another machine's analyses join ours", async () => {
    const folder = newFolder()
    await fill(folder)
    const { storage } = await startApp(folder)
    for (const file of ['analyses.jsonl', 'analyses.jsonl.bak']) {
      writeFileSync(join(folder, file), '{"formatVersion":1}\n{"id":"game-000002","accuracy":20}\n')
    }
    await storage.scores.keepAnalysis('game-000003', { accuracy: 30 })
    await storage.flush()
    const games = await (await startApp(folder)).storage.scores.newestFirst()
    expect(games.flatMap(({ accuracy }) => accuracy ?? [])).toEqual([30, 20, 80])
  })

  test.each([
    ['history.jsonl', '"mode":"blitz"'],
    ['scores.json', '"mode": "blitz"'],
    [gameFile(1), /"formatVersion": 1,\s*"mode": "blitz"/],
  ])('%s that names a mode we do not know is newer, not damaged', async (file, field) => {
    const folder = newFolder()
    await fill(folder)
    const text = contentsOf(folder)[file]!.replace(field, (found) =>
      found.replace('blitz', 'zen').replace('1', '2'),
    )
    writeFileSync(join(folder, file), text)
    const { storage, notices } = await startApp(folder)
    await storage.finishGame(playedGame(7))
    await storage.scores.tables()
    await storage.flush()
    expect(contentsOf(folder)[file]).toBe(text)
    expect(notices).toEqual([{ kind: 'newer-data', files: [file] }])
  })
})

describe("half a game's file", () => {
  const text = replayText(playedGame(1))
  async function halfArrived() {
    const folder = newFolder()
    const app = await startApp(folder)
    mkdirSync(join(folder, 'games'))
    writeFileSync(join(folder, gameFile(1)), text.slice(0, 200))
    expect(await app.storage.scores.newestFirst()).toEqual([])
    await app.storage.flush()
    expect(app.notices).toEqual([{ kind: 'incomplete', files: [gameFile(1)] }])
    return { ...app, folder }
  }

  test('is a game once the rest has arrived', async () => {
    const { storage, notices, folder } = await halfArrived()
    appendFileSync(join(folder, gameFile(1)), text.slice(200))
    expect(await settle(storage)).toBe(true)
    expect(await scoresOf(storage)).toEqual([scoreOf(playedGame(1))])
    expect(notices.slice(1)).toEqual([{ kind: 'reading-again', after: 'incomplete' }])
  })

  test('is moved aside after a day, and comes back if it is completed there', async () => {
    const { storage, notices, folder } = await halfArrived()
    passTime(25 * 3_600_000)
    await settle(storage)
    expect(notices.slice(1)).toMatchObject([{ kind: 'recovered' }])
    const [aside] = Object.keys(contentsOf(join(folder, 'damaged')))
    appendFileSync(join(folder, 'damaged', aside!), text.slice(200))
    expect(await scoresOf(storage)).toEqual([scoreOf(playedGame(1))])
    expect(contentsOf(join(folder, 'damaged'))).toEqual({})
  })
})

describe('one saved game that is finished on two machines', () => {
  const { save, here, there } = twoEndings(1)
  const both = [here, there].map(scoreOf).sort((a, b) => a - b)

  async function machine(game: Game) {
    const folder = newFolder()
    const app = await startApp(folder)
    await app.storage.saves.save(save)
    await app.storage.finishGame(game)
    return { ...app, folder }
  }

  test('is two games on both, however often they restore from each other', async () => {
    const [a, b] = [(await machine(here)).storage, (await machine(there)).storage]
    await b.scores.keepAnalysis(there.id, { accuracy: 60 })
    const added = []
    for (const [to, from] of [
      [a, b],
      [b, a],
      [a, b],
      [b, a],
    ] as const) {
      const restored = await restore(to, (await backupOf(from)).text)
      added.push(restored.ok && restored.value.added)
    }
    expect(added).toEqual([1, 1, 0, 0])
    for (const storage of [a, b]) expect(await scoresOf(storage)).toEqual(both)
    const judged = (await a.scores.newestFirst()).filter(({ accuracy }) => accuracy)
    expect(judged).toMatchObject([{ score: scoreOf(there) }])
  })

  test('is two games if the other ending arrives during play', async () => {
    const folder = newFolder()
    const { storage } = await startApp(folder)
    await storage.saves.save(save)
    putGame(folder, there)
    await storage.saves.save(here)
    expect((await startApp(folder)).storage.saves.all()).toMatchObject([{ game: here }])
    const { summary } = await storage.finishGame(here)
    expect(loadGame(storage, summary.id)).toMatchObject({ value: { replay: here.replay } })
    await storage.flush()
    expect(await scoresOf(storage)).toEqual(both)
    expect(storage.saves.all()).toEqual([])
  })

  test.each([' (conflicted copy)', '.sync-conflict-20260101-120000-ABC', '-laptop'])(
    'is two games if a synced folder keeps one as ID%s',
    async (suffix) => {
      const { folder } = await machine(here)
      renameSync(join(folder, gameFile(1)), join(folder, `games/${here.id}${suffix}.gemfall`))
      putGame(folder, there)
      for (let start = 0; start < 2; start++) {
        const { storage, notices } = await startApp(folder)
        expect(await scoresOf(storage)).toEqual(both)
        expect(notices).toEqual([])
      }
    },
  )

  test('is two games if one overwrites the other while the app runs, and is told of if later', async () => {
    const running = await machine(here)
    putGame(running.folder, there)
    expect(await scoresOf(running.storage)).toEqual(both)

    const closed = await machine(here)
    await closed.storage.scores.tables()
    await closed.storage.flush()
    rmSync(join(closed.folder, gameFile(1)))
    putGame(closed.folder, there)
    expect((await startApp(closed.folder)).notices).toEqual([
      { kind: 'replaced', files: [gameFile(1)] },
    ])
  })
})

test('the fixture of waiting settings opens whole', async () => {
  const folder = newFolder()
  cpSync(join(import.meta.dirname, 'fixtures/spare-settings-1'), folder, { recursive: true })
  const { storage, notices } = await startApp(folder)
  expect(storage.settings).toEqual({ ...DEFAULT_SETTINGS, name: 'Ada', language: 'de' })
  expect(notices).toEqual([])
})

test('a save whose rival does not play through loses only the rival', async () => {
  const folder = newFolder()
  const rival = playedGame(2)
  const game = playedGame(1, { activity: { kind: 'race', rival } })
  await (await startApp(folder)).storage.saves.save(game)
  expect((await startApp(folder)).storage.saves.all()[0]?.game).toEqual(game)
  const broken = { ...rival, replay: { ...rival.replay, deal: newDeal('collapse', 1) } }
  writeFileSync(
    join(folder, SAVE),
    saveText({ ...game, activity: { kind: 'race', rival: broken } }),
  )
  const { storage, notices } = await startApp(folder)
  expect(storage.saves.all()[0]?.game).toEqual({ ...game, activity: { kind: 'race' } })
  expect(notices).toEqual([])
})
