import { appendFileSync, cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { BANK } from 'gemfall-core/internal/bank'
import { type PuzzleTry, newTry, ratingOf, resultOf } from 'gemfall-core/internal/progress'
import type { AppStorage } from './app-storage.ts'
import { openTerminalStorage } from './terminal.ts'
import { DAMAGE, contentsOf, fromNewerVersion, playedGame } from './testing/games.ts'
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

/** Ada has a game with a miss, a try and a Rush; Bo has a try. */
async function filled(folder = newFolder()) {
  const { storage } = await startApp(folder)
  const { summary } = await storage.finishGame(playedGame(1))
  const puzzle = BANK[0]!
  await storage.puzzles.keep({
    kind: 'misses',
    id: summary.id,
    misses: [{ puzzle, move: 1, played: puzzle.solution[0]! }],
  })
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
  const { storage, notices } = await startApp(folder)
  expect(await results(storage)).toEqual(['passed'])
  await storage.flush()
  expect(notices).toMatchObject([{ kind: 'recovered', files: [FILE] }])
  expect(readdirSync(join(folder, 'damaged'))).toHaveLength(1)
})

test('a try that turns up half written is left alone until it is whole', async () => {
  const whole = contentsOf((await filled()).folder)[FILE]!
  const { storage } = await startApp(newFolder())
  await storage.puzzles.keep(tried(2))
  writeFileSync(storage.disk.path(FILE), whole.slice(0, 50))
  expect(await results(storage)).toEqual([null])
  await storage.flush()
  appendFileSync(storage.disk.path(FILE), whole.slice(50))
  expect(await results(storage)).toEqual(['passed', null])
})

test('a newer file is left alone, and a backup says that it lacks it', async () => {
  const { folder } = await filled()
  const newer = fromNewerVersion(readFileSync(join(folder, FILE), 'utf8'))
  writeFileSync(join(folder, FILE), newer)
  const { storage } = await startApp(folder)
  expect((await backupOf(storage)).missing).toEqual([FILE])
  expect(await storage.puzzles.keep(tried(1, { hints: 1 }))).toBe(false)
  expect(contentsOf(folder)[FILE]).toBe(newer)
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
