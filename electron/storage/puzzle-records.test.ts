import { appendFileSync, cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { BANK } from 'gemfall-core/internal/bank'
import { type PuzzleTry, newTry, ratingOf, resultOf } from 'gemfall-core/internal/progress'
import type { AppStorage } from './app-storage.ts'
import { ARRIVAL_MS } from './guarded-file.ts'
import { openTerminalStorage } from './terminal.ts'
import { DAMAGE, contentsOf, fromNewerVersion, playedGame, twoEndings } from './testing/games.ts'
import { CAN_LOCK, lockableFolder } from './testing/locks.ts'
import { backupOf, newFolder, restore, startApp } from './testing/open.ts'

const at = '2026-01-01T10:00:00.000Z'
const tried = (number: number, change: Partial<PuzzleTry> = {}) => ({
  kind: 'try' as const,
  ...newTry({
    id: `number-${number}`,
    name: 'Ada',
    at,
    puzzle: BANK[number]!,
    source: { kind: 'rated' },
  }),
  ...change,
})
const FILE = 'puzzles/try-number-1.json'
const results = async ({ puzzles }: AppStorage, name = 'Ada') =>
  (await puzzles.of(name)).tries.toSorted((a, b) => a.id.localeCompare(b.id)).map(resultOf)
const counts = async ({ puzzles }: AppStorage) =>
  Object.values(await puzzles.of('Ada')).map(({ length }) => length)

const missesOf = (id: string, ...numbers: number[]) => ({
  kind: 'misses' as const,
  id,
  misses: numbers.map((number) => {
    const puzzle = BANK[number]!
    return { puzzle, move: 1, played: puzzle.solution[0]! }
  }),
})

/** Ada has a game with a miss, a try and a Rush; Bo has a try. */
async function filled(folder = newFolder()) {
  const { storage } = await startApp(folder)
  const { summary } = await storage.finishGame(playedGame(1))
  await storage.puzzles.keep(missesOf(summary.id, 0))
  await storage.puzzles.keep(tried(1, { solved: true }))
  await storage.puzzles.keep(tried(2, { name: 'Bo', hints: 1 }))
  await storage.puzzles.keep({
    kind: 'rush',
    id: 'number-3',
    name: 'Ada',
    at,
    solved: 4,
    mistakes: 3,
    puzzles: [],
  })
  await storage.flush()
  return { storage, folder, game: summary.id }
}

test('version 1 of each kind of file is read', async () => {
  const folder = newFolder()
  cpSync(join(import.meta.dirname, 'fixtures/puzzles-1'), join(folder, 'puzzles'), {
    recursive: true,
  })
  const { storage, notices } = await startApp(folder)
  await storage.finishGame(playedGame(1))
  expect([await counts(storage), notices]).toEqual([[1, 1, 1], []])
  expect(ratingOf(await storage.puzzles.of('Ada')).rating).toBeLessThan(1000)
})

test('the window and the terminal add at once, and neither undoes the other’s failure', async () => {
  const folder = newFolder()
  const [{ storage }, terminal] = [await startApp(folder), openTerminalStorage(folder)]
  await Promise.all([terminal.keepTry(tried(1, { mistakes: 1 })), storage.puzzles.keep(tried(2))])
  await storage.puzzles.keep(tried(1, { solved: true }))
  await terminal.keepTry(tried(3, { solved: true }))
  expect([await storage.lookAgain(), await storage.lookAgain()]).toEqual([true, false])
  expect(await results((await startApp(folder)).storage)).toEqual(['failed', null, 'passed'])
  expect((await terminal.puzzleRecord('Ada')).tries).toHaveLength(3)
})

test('a sync program’s conflicted copy is one try with its original', async () => {
  const { storage, folder } = await filled()
  const copy = readFileSync(join(folder, FILE), 'utf8').replace('"hints":0', '"hints":1')
  writeFileSync(join(folder, FILE.replace('.json', ' (conflicted copy).json')), copy)
  expect(await results(storage)).toEqual(['failed'])
})

test.each(Object.entries(DAMAGE))('a try that is %s comes back from its copy', async (_, spoil) => {
  const { folder } = await filled()
  writeFileSync(join(folder, FILE), spoil(readFileSync(join(folder, FILE), 'utf8')))
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 2 * ARRIVAL_MS })
  onTestFinished(() => void vi.useRealTimers())
  const { storage, notices } = await startApp(folder)
  expect(await results(storage)).toEqual(['passed'])
  await storage.flush()
  expect(notices).toMatchObject([{ kind: 'recovered', files: [FILE] }])
  expect(readdirSync(join(folder, 'damaged'))).toHaveLength(1)
})

test.each(['nothing', 'an older copy'])(
  'a try that turns up half written over %s is left alone, told of, and read once it is whole',
  async (over) => {
    const [whole, folder] = [contentsOf((await filled()).folder)[FILE]!, newFolder()]
    await openTerminalStorage(folder).keepTry(tried(over === 'nothing' ? 2 : 1))
    writeFileSync(join(folder, FILE), whole.slice(0, 50))
    const { storage, notices } = await startApp(folder)
    expect((await backupOf(storage)).missing).toEqual([FILE])
    await storage.flush()
    expect(notices).toEqual([{ kind: 'incomplete', files: [FILE] }])
    await storage.lookAgain()
    appendFileSync(join(folder, FILE), whole.slice(50))
    expect(await storage.lookAgain()).toBe(true)
    expect((await results(storage))[0]).toBe('passed')
  },
)

test.each([
  ['while the app runs', [FILE, `${FILE}.bak`], false],
  ['while it is closed', [FILE], true],
])('a failure outlasts a sync program that overwrites it %s', async (_, files, closed) => {
  const [passed, folder] = [contentsOf((await filled()).folder)[FILE]!, newFolder()]
  const first = (await startApp(folder)).storage
  await first.puzzles.keep(tried(1, { mistakes: 1 }))
  for (const file of files) writeFileSync(join(folder, file), passed)
  const storage = closed ? (await startApp(folder)).storage : first
  expect(await results(storage)).toEqual(['failed'])
  await storage.flush()
  expect(JSON.parse(contentsOf(folder)[FILE]!)).toMatchObject({ solved: true, mistakes: 1 })
})

test.each<[string, (text: string) => string]>([
  ['version', fromNewerVersion],
  ['mode', (text) => text.replace(/"mode":"\w+"/, '"mode":"hexfall"')],
  ['theme', (text) => text.replace('"themes":[', '"themes":["zigzag",')],
])('a try of a newer %s is left alone, and a backup and a restore say so', async (_, renew) => {
  const { storage: before, folder } = await filled()
  const { text } = await backupOf(before)
  const newer = renew(readFileSync(join(folder, FILE), 'utf8'))
  writeFileSync(join(folder, FILE), newer)
  const { storage, notices } = await startApp(folder)
  expect((await backupOf(storage)).missing).toEqual([FILE])
  expect(notices).toEqual([{ kind: 'newer-data', files: [FILE] }])
  expect(await restore(storage, text)).toEqual({
    ok: true,
    value: { added: 0, known: 1, damaged: 0, newer: 1 },
  })
  expect(await storage.puzzles.keep(tried(1, { hints: 1 }))).toBe(false)
  expect(contentsOf(folder)[FILE]).toBe(newer)
})

test('each ending of a game keeps its own misses through a restore', async () => {
  const { here, there } = twoEndings(1)
  const [ours, theirs] = [await startApp(newFolder()), await startApp(newFolder())]
  await ours.storage.finishGame(here)
  await ours.storage.puzzles.keep(missesOf(here.id, 0))
  await theirs.storage.finishGame(there)
  await theirs.storage.puzzles.keep(missesOf(there.id, 5))
  await restore(ours.storage, (await backupOf(theirs.storage)).text)
  const { misses } = await ours.storage.puzzles.of('Ada')
  expect(misses.map(({ game, puzzle }) => [game, puzzle.id])).toEqual([
    [here.id, BANK[0]!.id],
    [expect.stringContaining('-alt-'), BANK[5]!.id],
  ])
})

test('a search that found less takes no miss away', async () => {
  const { storage, game } = await filled()
  await storage.puzzles.keep(missesOf(game))
  expect(await counts(storage)).toEqual([1, 1, 1])
})

describe.runIf(CAN_LOCK)('what cannot be read', () => {
  test.each([FILE, 'puzzles'])('as %s, is no whole reset, and stops no restore', async (locked) => {
    const { folder, lock } = await lockableFolder()
    const { text } = await backupOf((await filled(folder)).storage)
    lock(locked)
    const terminal = openTerminalStorage(folder)
    await terminal.puzzleRecord('Ada')
    expect(terminal.unread('puzzles')).toEqual([locked])
    const { storage } = await startApp(folder)
    expect(await restore(storage, text)).toEqual({
      ok: true,
      value: { added: 0, known: 1, damaged: 0, unchecked: locked === FILE ? 1 : 4 },
    })
    expect((await storage.deletions.reset('Ada')).whole).toBe(false)
  })

  test.each(['putBack', 'erase'] as const)('in a deletion, is no whole %s', async (action) => {
    const { folder, lock, unlock } = await lockableFolder()
    const { id } = await (await filled(folder)).storage.deletions.reset('Ada')
    lock(`deleted/${id}/try-number-1.json`)
    const { storage } = await startApp(folder)
    expect(await storage.deletions[action](id)).toBe(false)
    unlock()
    expect([await storage.deletions[action](id), await storage.deletions.list()]).toEqual([
      true,
      [],
    ])
  })

  test('as a whole deletion, is not undone by a restore', async () => {
    const { folder, lock, unlock } = await lockableFolder()
    const { storage: before } = await filled(folder)
    const { text } = await backupOf(before)
    lock(`deleted/${(await before.deletions.reset('Ada')).id}`)
    const { storage } = await startApp(folder)
    expect(await restore(storage, text)).toMatchObject({ value: { added: 0, unchecked: 4 } })
    unlock()
    await storage.lookAgain()
    expect([await counts(storage), storage.history.games]).toEqual([[0, 0, 0], []])
  })
})

test.runIf(CAN_LOCK)(
  'a step waits while its file is locked, and is then merged with it',
  async () => {
    const { folder, lock, unlock } = await lockableFolder()
    await openTerminalStorage(folder).keepTry(tried(1, { mistakes: 1 }))
    lock(FILE)
    const { storage } = await startApp(folder)
    expect(await storage.puzzles.keep(tried(1, { solved: true }))).toBe(false)
    unlock()
    await storage.flush()
    expect((await openTerminalStorage(folder).puzzleRecord('Ada')).tries).toMatchObject([
      { solved: true, mistakes: 1 },
    ])
  },
)

test('a restore merges tries, and changes nothing the second time', async () => {
  const { text } = await backupOf((await filled()).storage)
  const { storage } = await startApp(newFolder())
  await storage.puzzles.keep(tried(1, { mistakes: 1 }))
  expect(await restore(storage, text)).toEqual({
    ok: true,
    value: { added: 1, known: 0, damaged: 0, puzzles: 2 },
  })
  expect(await restore(storage, text)).toEqual({
    ok: true,
    value: { added: 0, known: 1, damaged: 0 },
  })
  expect([await counts(storage), await results(storage), await results(storage, 'Bo')]).toEqual([
    [1, 1, 1],
    ['failed'],
    ['failed'],
  ])
})

test('a reset takes one player’s puzzles, which a backup leaves deleted and the undo brings back', async () => {
  const { storage, folder } = await filled()
  const { text } = await backupOf(storage)
  const { id, whole } = await storage.deletions.reset('Ada')
  expect(await restore(storage, text)).toMatchObject({ value: { deleted: 1, deletedPuzzles: 2 } })
  expect([whole, await counts(storage), await storage.puzzles.players()]).toEqual([
    true,
    [0, 0, 0],
    ['Bo'],
  ])
  const elsewhere = (await startApp(newFolder())).storage
  await restore(elsewhere, (await backupOf(storage)).text)
  for (const later of [(await startApp(folder)).storage, elsewhere]) {
    expect(await later.deletions.list()).toMatchObject([{ id, name: 'Ada', games: 1, puzzles: 2 }])
    expect(await later.deletions.putBack(id)).toBe(true)
    expect([await counts(later), await later.deletions.list()]).toEqual([[1, 1, 1], []])
  }
})

test('a deleted game’s misses go with it, and erasing leaves no file of a player', async () => {
  const { storage, folder, game } = await filled()
  const deleted = await storage.deletions.delete([game])
  expect(await counts(storage)).toEqual([1, 1, 0])
  for (const { id } of [deleted, await storage.deletions.reset('Ada')])
    expect(await storage.deletions.erase(id)).toBe(true)
  expect(readdirSync(join(folder, 'deleted'))).toEqual([])
  expect(readdirSync(join(folder, 'puzzles'))).toEqual([
    'try-number-2.json',
    'try-number-2.json.bak',
  ])
})
