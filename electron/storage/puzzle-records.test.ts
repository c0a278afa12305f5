import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { BANK } from 'gemfall-core/internal/bank'
import { waitingRated } from 'gemfall-core/internal/progress'
import { resultOf } from 'gemfall-core/internal/puzzles'
import type { Storage } from './storage.ts'
import { openTerminalStorage } from './terminal.ts'
import { contentsOf, fileOf, fromNewerVersion, playedGame, twoEndings } from './testing/games.ts'
import { fill } from './testing/household.ts'
import { CAN_LOCK, lockableFolder } from './testing/locks.ts'
import {
  ADA,
  BO,
  FIXTURES,
  backupOf,
  newFolder,
  openApp,
  restore,
  setClock,
  settle,
  startApp,
} from './testing/open.ts'
import { missesAt, puzzleAt, rushed, tried } from './testing/puzzles.ts'

const TODAY = '2026-01-01'
const fileIn = (folder: string) => fileOf(folder, 'puzzles', 'try-000001')
const results = ({ calls }: Storage, ...numbers: number[]) =>
  Promise.all(numbers.map(async (number) => resultOf((await calls.loadTry(tried(number).id))!)))
const passes = async ({ calls }: Storage) => {
  const { curve, passed } = await calls.puzzleRecord(ADA)
  return `${passed} of ${curve.length}`
}

test('version 1 of each kind of file is read', async () => {
  const folder = newFolder()
  cpSync(join(FIXTURES, 'puzzles-1'), join(folder, 'puzzles'), { recursive: true })
  const { storage, calls, notices } = await startApp(folder, 'Ada')
  await calls.finishGame(playedGame(1))
  expect([await passes(storage), notices]).toEqual(['0 of 1', []])
  expect([await calls.rushTable(), (await calls.misses(TODAY)).first]).toMatchObject([[{}], [{}]])
})

test('version 2 is read with a difficulty, a dismissal and a Rush’s missed puzzles', async () => {
  const folder = newFolder()
  cpSync(join(FIXTURES, 'puzzles-2'), join(folder, 'puzzles'), { recursive: true })
  const { calls, notices } = await startApp(folder, 'Ada')
  const record = await calls.puzzleRecord(ADA)
  expect([waitingRated(record, { difficulty: 'harder' }), notices]).toEqual(['try-000001', []])
  expect([record.dismissed, record.lastRush?.missed]).toEqual([
    { [puzzleAt(2).id]: true },
    [puzzleAt(4).id],
  ])
})

test('version 3 is read with a mix of themes and a heart, and version 2’s theme as a mix of one', async () => {
  const folder = newFolder()
  cpSync(join(FIXTURES, 'puzzles-3'), join(folder, 'puzzles'), { recursive: true })
  const older = { ...tried(3), kind: 'try', order: 3, source: { kind: 'rated', theme: 'wild' } }
  writeFileSync(
    join(folder, 'puzzles', 'try-000003.0123456789.json'),
    JSON.stringify({ ...older, formatVersion: 2 }),
  )
  const { calls, notices } = await startApp(folder, 'Ada')
  const record = await calls.puzzleRecord(ADA)
  expect([record.favourites, notices]).toEqual([{ '8nf4z9': true }, []])
  expect(waitingRated(record, { themes: ['bomb', 'order'] })).toBe('try-000001')
  expect(waitingRated(record, { themes: ['wild'] })).toBe('try-000003')
})

test('a heart is its player’s through a restore, a second machine, a merge and Erase', async () => {
  const { storage, calls, folder } = await startApp(newFolder(), 'Ada')
  const heart = (number: number, puzzle: number, given: boolean, name = 'Ada') =>
    tried(number, { name, puzzle: puzzleAt(puzzle), source: { kind: 'heart', given } })
  const loved = async (each: Storage['calls']) => {
    const { favourites } = await each.puzzleRecord(ADA)
    return [1, 2, 3, 4].filter((number) => favourites[puzzleAt(number).id])
  }
  await calls.keepTry(heart(1, 1, true))
  await calls.keepTry(heart(2, 2, true))
  const { text } = await backupOf(storage)
  await calls.keepTry(heart(3, 1, false))
  await restore(storage, text)
  expect(await loved(calls)).toEqual([2])

  const other = await startApp(newFolder(), 'Ada')
  await restore(other.storage, text)
  await other.calls.keepTry(heart(4, 3, true))
  await other.storage.flush()
  cpSync(join(other.folder, 'puzzles'), join(folder, 'puzzles'), { recursive: true })
  await settle(storage)
  expect(await loved(calls)).toEqual([2, 3])

  await calls.playAs('Bo')
  await calls.keepTry(heart(5, 4, true, 'Bo'))
  expect([await loved(calls), await calls.pastPuzzles()]).toMatchObject([[2, 3], [{}]])
  await calls.mergePlayer(BO, ADA)
  expect([await loved(calls), await passes(storage)]).toEqual([[2, 3, 4], '0 of 0'])
  await calls.erase((await calls.removePlayer(ADA))!.id)
  expect(await loved(calls)).toEqual([])
})

test('a reset leaves a favourite, to be solved anew, and counts no heart among what went', async () => {
  const { calls } = await startApp(newFolder(), 'Ada')
  const puzzle = puzzleAt(1)
  const results = async () => (await calls.pastPuzzles()).map(({ result }) => result)
  await calls.keepTry(tried(1, { shown: true }))
  await calls.keepTry(tried(2, { puzzle, source: { kind: 'heart', given: true } }))
  const { id, puzzles } = (await calls.resetPlayer(ADA))!
  expect([puzzles, await results()]).toEqual([1, ['unfinished']])
  expect((await calls.puzzleRecord(ADA)).favourites).toEqual({ [puzzle.id]: true })
  await calls.putBack(id)
  expect(await results()).toEqual(['missed'])
})

test('the history has each puzzle once, and practice mends a failed one without moving the rating', async () => {
  const { calls } = await startApp(newFolder(), 'Ada')
  const ids = [1, 2, 3, 4, 5, 6].map((number) => puzzleAt(number).id)
  const past = async () =>
    (await calls.pastPuzzles()).map(({ id, result }) => `${ids.indexOf(id) + 1} ${result}`)
  const again = (number: number, puzzle: number, hints: number) =>
    tried(number, { puzzle: puzzleAt(puzzle), source: { kind: 'again' }, solved: true, hints })
  await calls.keepTry(tried(1, { mistakes: 1 }))
  await calls.keepTry(tried(2, { solved: true }))
  await calls.keepRush(
    rushed(1, { solved: 1, mistakes: 1, puzzles: ids.slice(2, 5), missed: ids.slice(3, 4) }),
  )
  await calls.keepTry(tried(6))
  expect(await past()).toEqual(['4 missed', '3 solved', '2 solved', '1 missed'])

  const { rating } = structuredClone(await calls.puzzleRecord(ADA))
  for (const each of [again(7, 1, 0), again(8, 2, 1), again(9, 4, 1)]) await calls.keepTry(each)
  expect(await past()).toEqual(['4 missed', '3 solved', '2 solved', '1 mended'])
  await calls.keepTry(again(10, 4, 0))
  expect((await past())[0]).toBe('4 mended')
  expect((await calls.puzzleRecord(ADA)).rating).toEqual(rating)
})

test('a duel puzzle is stored whole, and is rated under its themes', async () => {
  const { storage, calls, folder } = await startApp()
  const puzzle = BANK.find(({ moves }) => moves === 4)!
  const attempt = tried(1, { puzzle, moves: puzzle.solution, solved: true })
  await calls.keepTry(attempt)
  await storage.flush()
  rmSync(join(folder, 'cache'), { recursive: true })
  const again = await startApp(folder)
  expect(await again.calls.loadTry(attempt.id)).toMatchObject({ puzzle, moves: puzzle.solution })
  expect((await again.calls.puzzleRecord(ADA)).themes.duel).toMatchObject({ tried: 1, passed: 1 })
  expect(again.notices).toEqual([])
})

describe('the clock', () => {
  const puzzle = BANK.find(({ id }) => id === '2q89hg')!

  test('set back after a solution was seen, makes no rated pass of it', async () => {
    const { storage, calls, folder } = await startApp()
    setClock('2026-01-01T12:00Z')
    await calls.keepTry(tried(1, { puzzle, shown: true }))
    const { rating } = await calls.puzzleRecord(ADA)
    setClock('2026-01-01T11:00Z')
    await calls.keepTry(tried(2, { puzzle, solved: true, source: { kind: 'bank' } }))
    await storage.flush()
    rmSync(join(folder, 'cache'), { recursive: true })
    for (const each of [calls, (await startApp(folder)).calls])
      expect(await each.puzzleRecord(ADA)).toMatchObject({ rating, curve: [825] })
  })

  test('years ahead for one try, leaves a rating that settles', async () => {
    const { calls } = await startApp()
    for (let number = 0; number < 60; number++) {
      setClock(number === 20 ? '2031-01-01' : '2026-01-01')
      const near = { ...puzzleAt(number), rating: 1000 }
      await calls.keepTry(tried(number, { puzzle: near, solved: true, mistakes: number % 2 }))
    }
    expect((await calls.puzzleRecord(ADA)).rating.provisional).toBe(false)
  })
})

test('once it is cached, a rating and the next try read no other try, and no index', async () => {
  const { folder, healthy } = await fill()
  const { storage, calls } = await openApp(folder)
  expect(await calls.puzzleRecord(ADA)).toEqual(healthy.own[1]?.puzzles)
  await calls.keepTry(tried(7, { solved: true }))
  expect(await passes(storage)).toBe('2 of 2')
  await storage.flush()
  const next = await openApp(folder)
  expect(await passes(next.storage)).toBe('2 of 2')
  expect([storage, next.storage].map(({ records }) => records.puzzles.isLoaded)).toEqual([
    false,
    false,
  ])
})

test('a terminal that is killed at its prompt has left the rating cached', async () => {
  const { folder } = await fill()
  rmSync(join(folder, 'cache'), { recursive: true })
  await openTerminalStorage(folder).puzzleRecord(ADA)
  const { storage } = await openApp(folder)
  expect([await passes(storage), storage.records.puzzles.isLoaded]).toEqual(['1 of 1', false])
})

test('the window and the terminal add at once, and neither undoes the other’s failure', async () => {
  const { storage, calls, folder } = await startApp()
  const terminal = openTerminalStorage(folder)
  await Promise.all([terminal.keepTry(tried(1, { mistakes: 1 })), calls.keepTry(tried(2))])
  await calls.keepTry(tried(1, { solved: true }))
  await terminal.keepTry(tried(3, { solved: true }))
  expect([await storage.lookAgain(), await storage.lookAgain()]).toEqual([true, false])
  expect(await results((await startApp(folder)).storage, 1, 2, 3)).toEqual([
    'failed',
    null,
    'passed',
  ])
  expect(await terminal.puzzleRecord(ADA)).toEqual(await calls.puzzleRecord(ADA))
  expect(await passes(storage)).toBe('1 of 2')
})

test('a sync program’s conflicted copy is one try with its original', async () => {
  const { storage, folder } = await fill()
  const path = join(folder, fileIn(folder))
  const copy = readFileSync(path, 'utf8').replace('"hints":0', '"hints":1')
  writeFileSync(path.replace('.json', ' (conflicted copy).json'), copy)
  expect(await passes(storage)).toBe('0 of 1')
})

test.each([
  ['while the app runs', false],
  ['while it is closed', true],
])('a failure outlasts an older copy of its try and its .bak, put back %s', async (_, closed) => {
  const first = await startApp()
  const [{ folder }, older] = [first, newFolder()]
  await first.calls.keepTry(tried(1))
  await first.storage.flush()
  cpSync(folder, older, { recursive: true })
  await first.calls.keepTry(tried(1, { mistakes: 1 }))
  await first.storage.flush()
  cpSync(older, folder, { recursive: true })
  const { storage, calls } = closed ? await startApp(folder) : first
  await calls.keepTry(tried(1, { solved: true }))
  expect([await results(storage, 1), await passes(storage)]).toEqual([['failed'], '0 of 1'])
})

test('a try that turns up half written is left alone, told of, and read once it is whole', async () => {
  const [theirs, folder] = [(await fill()).folder, newFolder()]
  const file = fileIn(theirs)
  const whole = contentsOf(theirs)[file]!
  await openTerminalStorage(folder).keepTry(tried(1))
  writeFileSync(join(folder, file), whole.slice(0, 50))
  const { storage, notices } = await startApp(folder)
  expect((await backupOf(storage)).missing).toEqual([file])
  expect(notices).toEqual([{ kind: 'incomplete', files: [file] }])
  await storage.lookAgain()
  appendFileSync(join(folder, file), whole.slice(50))
  expect(await storage.lookAgain()).toBe(true)
  expect(await passes(storage)).toBe('1 of 1')
})

test.each<[string, (text: string) => string]>([
  ['version', fromNewerVersion],
  ['mode', (text) => text.replace(/"mode":"\w+"/, '"mode":"hexfall"')],
  ['mix', (text) => text.replace('"kind":"rated"', '"kind":"rated","themes":["zigzag"]')],
  ['theme', (text) => text.replace('"themes":[', '"themes":["zigzag",')],
])('a try of a newer %s is left alone, and a backup says so', async (_, renew) => {
  const { folder } = await fill()
  const file = fileIn(folder)
  const newer = renew(readFileSync(join(folder, file), 'utf8'))
  writeFileSync(join(folder, file), newer)
  const { storage, calls, notices } = await startApp(folder)
  expect((await backupOf(storage)).missing).toEqual([file])
  expect(notices).toEqual([{ kind: 'newer-data', files: [file] }])
  expect(await calls.keepTry(tried(1, { hints: 1 }))).toBe(true)
  expect(contentsOf(folder)[file]).toBe(newer)
})

test('each ending of a game keeps its own misses through a restore', async () => {
  const { here, there } = twoEndings(1)
  const [ours, theirs] = [await startApp(newFolder(), 'Ada'), await startApp()]
  await ours.calls.finishGame(here)
  await ours.calls.keepMisses(here.id, missesAt(0))
  await theirs.calls.finishGame(there)
  await theirs.calls.keepMisses(there.id, missesAt(5))
  await restore(ours.storage, (await backupOf(theirs.storage)).text)
  const { first } = await ours.calls.misses(TODAY)
  expect(first.map(({ game, puzzle }) => [game, puzzle.id]).sort()).toEqual([
    [here.id, puzzleAt(0).id],
    [expect.stringContaining('-alt-'), puzzleAt(5).id],
  ])
})

test('a dismissed miss stays so for its player through a restart, a restore and a merge, until it is put back', async () => {
  const { storage, calls, folder } = await startApp(newFolder(), 'Ada')
  const [game, misses] = [playedGame(1), missesAt(0, 1)]
  const list = (number: number, dismissed: boolean, name = 'Ada') =>
    tried(number, { name, puzzle: misses[0]!.puzzle, source: { kind: 'listing', dismissed } })
  const count = async (each: Storage['calls']) => (await each.misses(TODAY)).count
  await calls.finishGame(game)
  await calls.keepMisses(game.id, misses)
  const before = await backupOf(storage)
  await calls.keepTry(list(1, true))
  await restore(storage, before.text)
  await storage.flush()
  const other = await startApp(newFolder(), 'Ada')
  await restore(other.storage, (await backupOf(storage)).text)
  for (const each of [calls, other.calls, (await startApp(folder)).calls])
    expect(await count(each)).toBe(1)
  expect(await passes(storage)).toBe('0 of 0')

  await calls.keepTry(list(2, false))
  await calls.playAs('Bo')
  await calls.keepTry(list(3, true, 'Bo'))
  await calls.playAs('Ada')
  expect(await count(calls)).toBe(2)
  await calls.mergePlayer(BO, ADA)
  expect(await count(calls)).toBe(1)
})

test('a search that found less takes no miss away', async () => {
  const { calls } = await fill()
  await calls.keepMisses('game-000001', [])
  expect((await calls.misses(TODAY)).count).toBe(1)
})

test.runIf(CAN_LOCK)(
  'a step is kept beside its locked file, and is then merged with it',
  async () => {
    const { folder, lock, unlock } = await lockableFolder()
    await (await startApp(folder)).calls.keepTry(tried(1, { mistakes: 1 }))
    const file = fileIn(folder)
    lock(file, `${file}.bak`)
    const terminal = openTerminalStorage(folder)
    await terminal.puzzleRecord(ADA)
    expect(terminal.unread('puzzles')).toEqual([file])
    const { storage, calls } = await startApp(folder)
    expect(await calls.keepTry(tried(1, { solved: true }))).toBe(true)
    unlock()
    await settle(storage)
    expect(await passes(storage)).toBe('0 of 1')
    expect(await openTerminalStorage(folder).loadTry('try-000001')).toMatchObject({
      solved: true,
      mistakes: 1,
    })
  },
)

test('a restore merges tries, and changes nothing the second time', async () => {
  const { text } = await backupOf((await fill()).storage)
  const { storage, calls } = await startApp()
  await calls.keepTry(tried(1, { mistakes: 1 }))
  expect(await restore(storage, text)).toMatchObject({ value: { added: 4, puzzles: 2 } })
  expect(await restore(storage, text)).toEqual({
    ok: true,
    value: { added: 0, known: 4, deleted: 1, damaged: 0 },
  })
  expect([await passes(storage), (await calls.puzzleRecord(BO)).curve.length]).toEqual([
    '0 of 1',
    1,
  ])
})
