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
import { describe, expect, test } from 'vitest'
import { type Game, newDeal } from 'gemfall-core/internal/game'
import { DEFAULT_SETTINGS } from '../shared/settings.ts'
import { BackupFiles } from './backups/backup-files.ts'
import type { Storage } from './storage.ts'
import { openTerminalStorage } from './terminal.ts'
import {
  DAMAGE,
  contentsOf,
  fileOf,
  fromNewerVersion,
  playOn,
  playedGame,
  putGame,
  replayText,
  saveText,
  scoreOf,
  twoEndings,
} from './testing/games.ts'
import { allIn, fill } from './testing/household.ts'
import { CAN_LOCK, lockableFolder } from './testing/locks.ts'
import {
  ADA,
  backupOf,
  loadGame,
  newFolder,
  openApp,
  restore,
  savesOf,
  setClock,
  settle,
  startApp,
} from './testing/open.ts'

// The data folder is shared with virus scanners, programs that sync it, and other machines.

const gameFile = (number: number) => `games/game-00000${number}.gemfall`
const scoresOf = async ({ calls }: Storage) =>
  (await calls.history()).map(({ score }) => score).sort((a, b) => a - b)
const passTime = (ms: number) => setClock(Date.now() + ms)

describe.runIf(CAN_LOCK)('what cannot be read just now', () => {
  const RECORDS = [
    ['analyses', 'game-000001'],
    ['saves', 'game-000006'],
    ['settings', 'computer'],
    ['players', ADA],
  ] as const
  const withCopies = (folder: string) =>
    RECORDS.map(([kind, id]) => fileOf(folder, kind, id)).flatMap((file) => [file, `${file}.bak`])

  test('is left alone and told of, and is read when it can be', async () => {
    const { folder, lock, unlock } = await lockableFolder()
    const { healthy } = await fill(folder)
    const files = withCopies(folder)
    lock(...files)
    const { storage, calls, notices } = await startApp(folder)
    expect(notices).toMatchObject([
      { kind: 'unreadable', files: expect.arrayContaining([files[2], files[4]]) },
    ])
    await settle(storage)
    expect(await settle(storage)).toBe(false)

    unlock()
    expect(await settle(storage)).toBe(true)
    await calls.choosePlayer(ADA)
    expect(await allIn(storage)).toEqual(healthy)
    expect(notices.slice(1)).toEqual([{ kind: 'reading-again', after: 'unreadable' }])
  })

  test('is joined by what was played and changed meanwhile', async () => {
    const { folder, lock, unlock } = await lockableFolder()
    await fill(folder)
    lock(...withCopies(folder))
    const { storage, calls } = await startApp(folder, 'Ada')
    await calls.changeSettings({ muted: true, taught: ['bomb'] })
    await calls.keepAnalysis('game-000001', { par: 9 })
    await calls.saveGame(playedGame(7))
    expect(await savesOf((await startApp(folder)).storage)).toEqual([playedGame(7)])

    unlock()
    await settle(storage)
    const next = await startApp(folder)
    const { settings } = next.storage.players
    expect(settings).toMatchObject({ musicVolume: 15, muted: true })
    expect(settings.taught.toSorted()).toEqual(['blitz', 'bomb'])
    expect((await next.calls.history()).at(-1)).toMatchObject({ accuracy: 80, par: 9 })
    expect(new Set(await savesOf(next.storage))).toEqual(new Set([playedGame(7), playedGame(6)]))
  })

  test('as the settings, keeps their changes through restarts, even one back to a default', async () => {
    const { folder, lock, unlock } = await lockableFolder()
    const { calls } = await startApp(folder)
    await calls.changeSettings({ numbers: true, muted: true })
    lock(fileOf(folder, 'settings', 'computer'))
    await calls.changeSettings({ muted: false, language: 'de' })
    const changed = { numbers: true, muted: false, language: 'de' }
    expect((await openApp(folder)).storage.players.settings).toMatchObject(changed)
    unlock()
    expect((await startApp(folder)).storage.players.settings).toMatchObject(changed)
    expect(Object.keys(contentsOf(join(folder, 'settings')))).toHaveLength(2)
  })

  test.each(RECORDS)('may be the only good copy of one of the %s', async (kind, id) => {
    const { folder, lock, unlock } = await lockableFolder()
    const { healthy } = await fill(folder)
    const file = fileOf(folder, kind, id)
    writeFileSync(join(folder, file), DAMAGE['cut short'](contentsOf(folder)[file]!))
    lock(`${file}.bak`)
    const { storage } = await startApp(folder)
    expect(existsSync(join(folder, 'damaged'))).toBe(false)
    unlock()
    await settle(storage)
    expect(await allIn((await startApp(folder)).storage)).toEqual(healthy)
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
    const gaps = { games: 2, levels: 1, missing: [gameFile(2), gameFile(4)] }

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
    const restored = await restore((await startApp()).storage, readFileSync(path, 'utf8'))
    expect(restored).toMatchObject({ value: { added: 2, missing: 2 } })
  })

  test('as the folder of games, refuses a backup and a restore, and keeps its tables', async () => {
    const { folder, lock, unlock } = await lockableFolder()
    await fill(folder)
    const { text } = await backupOf((await startApp(folder)).storage)
    const path = join(newFolder(), 'all.gemfall-backup')
    writeFileSync(path, text)
    const before = contentsOf(folder)
    lock('games')
    const { storage, calls, notices } = await startApp(folder)
    const refusal = { ok: false, error: { kind: 'folder', source: join(folder, 'games') } }
    expect(await new BackupFiles(storage, () => {}).backUp(path)).toEqual(refusal)
    expect(await restore(storage, text)).toEqual(refusal)
    expect(readFileSync(path, 'utf8')).toBe(text)
    expect((await calls.scoreTables())[0]?.top).toHaveLength(4)
    expect(await calls.history()).toHaveLength(4)
    expect(notices).toEqual([{ kind: 'unreadable', files: ['games'] }])
    unlock()
    expect(contentsOf(folder)).toEqual(before)

    lock('games')
    const terminal = openTerminalStorage(folder)
    await terminal.scoreTables()
    expect(terminal.unread()).toEqual(['games'])
    expect(await calls.finishGame(playedGame(7))).toMatchObject({ stored: false })
    unlock()
    await settle(storage)
    expect(existsSync(join(folder, gameFile(7)))).toBe(true)
  })

  test('as the folder of games, costs a game that ends meanwhile no saved move', async () => {
    const { folder, lock, unlock } = await lockableFolder()
    await fill(folder)
    lock('games')
    const { storage, calls } = await startApp(folder)
    await calls.finishGame(playedGame(6))
    await calls.saveGame(playedGame(7))
    expect(await savesOf((await startApp(folder)).storage)).toEqual([playedGame(7), playedGame(6)])
    unlock()
    await settle(storage)
    expect(await savesOf(storage)).toEqual([playedGame(7)])
    expect(Object.keys(contentsOf(join(folder, 'saves')))).toHaveLength(2)
  })

  test('as the folder of games, stores a game late without dropping a save that went further', async () => {
    const { folder, lock, unlock } = await lockableFolder()
    await fill(folder)
    lock('games')
    const { storage, calls } = await startApp(folder)
    await calls.finishGame(playedGame(6))
    const further = playedGame(6, { moves: 5 })
    writeFileSync(join(folder, 'saves/game-000006.theirs.json'), saveText(further))
    expect(await savesOf(storage)).toEqual([further])
    unlock()
    await settle(storage)
    expect(await savesOf(storage)).toEqual([further])
  })

  test('is not doubled by a restore', async () => {
    const { folder, lock, unlock } = await lockableFolder()
    const { storage, healthy } = await fill(folder)
    const { text } = await backupOf(storage)
    lock(gameFile(2))
    await restore(storage, text)
    unlock()
    expect(await allIn((await startApp(folder)).storage)).toEqual(healthy)
  })
})

describe('a file that changes under us', () => {
  async function playing(game: Game) {
    const app = await startApp()
    await app.calls.saveGame(game)
    const path = join(app.folder, fileOf(app.folder, 'saves', game.id))
    return { ...app, path, arrive: (text: string) => writeFileSync(path, text) }
  }
  const replaysOf = async (storage: Storage) =>
    new Set((await savesOf(storage)).map(({ replay }) => replay))
  const { save, here, there } = twoEndings(1)

  test('another turn at our game that arrives during play is kept beside ours', async () => {
    const { calls, folder, arrive } = await playing(save)
    arrive(saveText(there))
    await calls.saveGame(here)
    const { storage, notices } = await startApp(folder)
    expect([await replaysOf(storage), notices]).toEqual([new Set([here.replay, there.replay]), []])
  })

  test('one that arrives unseen is not what the player discards', async () => {
    const { storage, calls, arrive } = await playing(here)
    arrive(saveText(there))
    await calls.discardSavedGame(here.id)
    expect(await savesOf(storage)).toEqual([there])
  })

  test.each([
    ['at the menu', false],
    ['while the app is closed', true],
  ])('one that arrives %s leaves both to choose from', async (_name, closed) => {
    const { storage, folder, arrive } = await playing(here)
    arrive(saveText(there))
    if (!closed) await settle(storage)
    const next = await startApp(folder)
    expect(await replaysOf(next.storage)).toEqual(new Set([here.replay, there.replay]))
    for (const { id } of await savesOf(next.storage))
      if (id !== here.id) await next.calls.discardSavedGame(id)
    expect(await savesOf((await startApp(folder)).storage)).toHaveLength(1)
  })

  test('our own game, played on elsewhere, simply takes its place', async () => {
    const { storage, notices, arrive } = await playing(here)
    const further = playOn(here, 0)
    arrive(saveText(further))
    expect(await settle(storage)).toBe(true)
    expect([await savesOf(storage), notices]).toEqual([[further], []])
  })

  test.each([
    ['a newer version', fromNewerVersion],
    ['a newer mode', (text: string) => text.replace('"blitz"', '"marbles"')],
    ['half a file', DAMAGE['cut short']],
  ])('a save that is %s stays, and play is saved beside it', async (_name, change) => {
    const { calls, folder, path, arrive } = await playing(save)
    const text = change(saveText(there))
    arrive(text)
    await calls.saveGame(here)
    expect(readFileSync(path, 'utf8')).toBe(text)
    expect(await savesOf((await startApp(folder)).storage)).toEqual([here])
  })

  test('half a save that gets no further is damaged after all', async () => {
    const { storage, notices, folder } = await playing(save)
    writeFileSync(join(folder, 'saves/theirs.json'), '{"form')
    await settle(storage)
    passTime(61_000)
    await settle(storage)
    expect(notices.map(({ kind }) => kind)).toEqual(['incomplete', 'recovered'])
    expect(Object.values(contentsOf(join(folder, 'damaged')))).toEqual(['{"form'])
    expect(await savesOf(storage)).toEqual([save])
  })

  test("another machine's settings and analyses join ours, with those that we do not know", async () => {
    const { storage, calls, folder } = await fill()
    const theirs = newFolder()
    cpSync(folder, theirs, { recursive: true })
    const other = await startApp(theirs)
    await other.calls.changeSettings({ musicVolume: 5 })
    await other.calls.changePlayer(ADA, { later: true } as object)
    await other.calls.keepAnalysis('game-000002', { accuracy: 20 })
    await calls.changeSettings({ muted: true, taught: ['bomb'] })
    await calls.keepAnalysis('game-000002', { par: 30 })
    cpSync(theirs, folder, { recursive: true })
    await settle(storage)
    const next = await startApp(folder)
    expect(next.storage.players.settings).toMatchObject({ musicVolume: 5, muted: true })
    expect(next.storage.records.roster.of(ADA)?.values).toMatchObject({
      later: true,
      taught: ['blitz', 'bomb'],
    })
    expect((await next.calls.history()).at(-2)).toMatchObject({ accuracy: 20, par: 30 })
  })

  test('a game that names a mode we do not know is newer, not damaged', async () => {
    const { folder } = await fill()
    const text = contentsOf(folder)[gameFile(1)]!.replace('"mode": "blitz"', '"mode": "marbles"')
    writeFileSync(join(folder, gameFile(1)), text)
    const { notices } = await startApp(folder)
    expect(contentsOf(folder)[gameFile(1)]).toBe(text)
    expect(notices).toEqual([{ kind: 'newer-data', files: [gameFile(1)] }])
  })
})

describe("half a game's file", () => {
  const text = replayText(playedGame(1))
  async function halfArrived() {
    const folder = newFolder()
    const app = await startApp(folder)
    mkdirSync(join(folder, 'games'))
    writeFileSync(join(folder, gameFile(1)), text.slice(0, 200))
    expect(await app.calls.history()).toEqual([])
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
    await settle(storage)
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
    await app.calls.saveGame(save)
    await app.calls.finishGame(game)
    return { ...app, folder }
  }

  test('is two games on both, however often they restore from each other', async () => {
    const [a, b] = [(await machine(here)).storage, (await machine(there)).storage]
    await b.calls.keepAnalysis(there.id, { accuracy: 60 })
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
    const judged = (await a.calls.history()).filter(({ accuracy }) => accuracy)
    expect(judged).toMatchObject([{ score: scoreOf(there) }])
  })

  test('is two games if the other ending arrives during play', async () => {
    const folder = newFolder()
    const { storage, calls } = await startApp(folder)
    await calls.saveGame(save)
    putGame(folder, there)
    await calls.saveGame(here)
    expect(await savesOf((await startApp(folder)).storage)).toEqual([here])
    const { summary } = await calls.finishGame(here)
    expect(await loadGame(storage, summary.id)).toMatchObject({ value: { replay: here.replay } })
    await storage.flush()
    expect(await scoresOf(storage)).toEqual(both)
    expect(await savesOf(storage)).toEqual([])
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
    await closed.calls.scoreTables()
    await closed.storage.flush()
    rmSync(join(closed.folder, gameFile(1)))
    putGame(closed.folder, there)
    expect((await startApp(closed.folder)).notices).toEqual([
      { kind: 'replaced', files: [gameFile(1)] },
    ])
  })
})

test('the fixture of waiting settings opens whole', async () => {
  const { calls, notices } = await startApp(newFolder('spare-settings-1'))
  expect(await calls.household()).toMatchObject({
    player: { name: 'Ada' },
    settings: { ...DEFAULT_SETTINGS, language: 'de', told: null },
  })
  expect(notices).toEqual([])
})

test('a save whose rival does not play through loses only the rival', async () => {
  const folder = newFolder()
  const rival = playedGame(2)
  const game = playedGame(1, { activity: { kind: 'race', rival } })
  await (await startApp(folder)).calls.saveGame(game)
  expect(await savesOf((await startApp(folder)).storage)).toEqual([game])
  const path = join(folder, fileOf(folder, 'saves', game.id))
  rmSync(`${path}.bak`)
  const broken = { ...rival, replay: { ...rival.replay, deal: newDeal('collapse', 1) } }
  writeFileSync(path, saveText({ ...game, activity: { kind: 'race', rival: broken } }))
  const { storage, notices } = await startApp(folder)
  expect(await savesOf(storage)).toEqual([{ ...game, activity: { kind: 'race' } }])
  expect(notices).toEqual([])
})
