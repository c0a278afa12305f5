import { cpSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { openTerminalStorage } from './terminal.ts'
import { contentsOf, fileOf, playedGame } from './testing/games.ts'
import { allIn, fill } from './testing/household.ts'
import { layOut, statesDuring } from './testing/kills.ts'
import { CAN_LOCK, lockableFolder } from './testing/locks.ts'
import { ADA, BO, backupOf, newFolder, restore, startApp } from './testing/open.ts'
import { tried } from './testing/puzzles.ts'

const FIRST = 'game-000001'
const textIn = (folder: string) => Object.entries(contentsOf(folder)).flat().join()

async function withOneDeleted() {
  const { storage, calls, folder, healthy } = await fill()
  const older = (await backupOf(storage)).text
  const { id } = (await calls.deleteGame(FIRST))!
  await storage.flush()
  return { id, healthy, older, ...(await startApp(folder)) }
}

test('a deleted game counts nowhere, and comes back whole after a restart', async () => {
  const { storage, calls, folder, id, healthy, notices } = await withOneDeleted()
  const { history, tables, misses, deletions } = await allIn(storage)
  expect([history.length, tables[0]?.top.length, misses.count]).toEqual([3, 3, 0])
  expect(await openTerminalStorage(folder).scoreTables()).toEqual(tables)
  expect(deletions).toMatchObject([
    { id, name: 'Ada', games: 1, latest: { id: FIRST } },
    { name: 'Bo' },
  ])
  await calls.putBack(id)
  expect([await allIn(storage), notices]).toEqual([healthy, []])
})

test('its deal stays seen, even once it is erased and no file names it', async () => {
  const { storage, calls, folder, id } = await withOneDeleted()
  const { deal } = playedGame(1).replay
  expect(await calls.hasSeen(deal)).toBe(true)
  expect(await calls.erase(id)).toBe(true)
  await calls.scoreTables()
  await storage.flush()
  expect(textIn(folder)).not.toContain(FIRST)
  expect(await (await startApp(folder)).calls.hasSeen(deal)).toBe(true)
})

test('an older backup leaves it deleted and says so, and brings it back only once it is erased', async () => {
  const { storage, calls, id, older, healthy } = await withOneDeleted()
  expect(await restore(storage, older)).toMatchObject({ value: { added: 0, known: 3, deleted: 2 } })
  expect(await calls.history()).toHaveLength(3)
  await calls.erase(id)
  expect(await restore(storage, older)).toMatchObject({ value: { added: 1, known: 3 } })
  expect(await allIn(storage)).toEqual(healthy)
})

test('a backup carries games as deleted, and deletes nothing where it is restored', async () => {
  const backup = await backupOf((await withOneDeleted()).storage)
  expect(backup.games).toBe(3)
  const { storage, calls } = await startApp()
  await calls.finishGame(playedGame(1))
  await restore(storage, backup.text)
  expect(await calls.history()).toHaveLength(4)
  expect(await calls.deletions()).toMatchObject([{ name: 'Bo', games: 1 }])
})

test('an old copy of a deletion that was put back hides nothing', async () => {
  const { storage, calls, folder, id, healthy } = await withOneDeleted()
  const old = newFolder()
  cpSync(join(folder, 'deletions'), old, { recursive: true })
  await calls.putBack(id)
  await storage.flush()
  cpSync(old, join(folder, 'deletions'), { recursive: true })
  expect(await allIn((await startApp(folder)).storage)).toEqual(healthy)
})

test('a deletion that the disk refuses is told of, and is made up', async () => {
  const { storage, calls, folder, notices } = await startApp()
  await calls.finishGame(playedGame(1))
  writeFileSync(join(folder, 'deletions'), 'in the way')
  await calls.deleteGame(FIRST)
  expect(notices).toMatchObject([{ kind: 'cannot-save' }])
  expect(await (await startApp(folder)).calls.history()).toHaveLength(1)
  rmSync(join(folder, 'deletions'))
  await storage.flush()
  expect(await (await startApp(folder)).calls.history()).toEqual([])
})

test('a reset takes one player’s games and puzzles, which a backup leaves deleted and Put back returns', async () => {
  const { storage, calls, folder, healthy } = await fill()
  const { text } = await backupOf(storage)
  const { id } = (await calls.resetPlayer(ADA))!
  expect(await restore(storage, text)).toMatchObject({ value: { added: 0, deletedPuzzles: 2 } })
  expect([await calls.history(), await calls.rushTable()]).toEqual([[], []])
  expect((await calls.puzzleRecord(ADA)).curve).toEqual([])
  expect((await calls.puzzleRecord(BO)).curve).toHaveLength(1)
  const elsewhere = await startApp()
  await restore(elsewhere.storage, (await backupOf(storage)).text)
  for (const later of [await startApp(folder), elsewhere]) {
    expect((await later.calls.deletions())[0]).toMatchObject({
      id,
      name: 'Ada',
      games: 4,
      puzzles: 2,
    })
    await later.calls.putBack(id)
    expect(await allIn(later.storage)).toEqual(healthy)
  }
})

test('Put back, at any moment of a reset of 303 tries, brings all of them back', async () => {
  const { storage, calls, folder } = await startApp(newFolder(), 'Ada')
  await Promise.all(
    Array.from({ length: 303 }, (_, n) => calls.keepTry(tried(n, { solved: true }))),
  )
  const before = structuredClone(await calls.puzzleRecord(ADA))
  expect(before.curve).toHaveLength(303)
  for (let turns = 0, done = false; !done; turns = 2 * turns + 1) {
    let ended = false
    const resetting = calls.resetPlayer(ADA).then(() => (ended = true))
    for (let turn = 0; turn < turns; turn++) await nextTurn()
    done = ended
    let listed = await calls.deletions()
    while (listed.length === 0) listed = await calls.deletions()
    await Promise.all([calls.putBack(listed[0]!.id), resetting])
    expect(await calls.puzzleRecord(ADA)).toEqual(before)
  }
  await storage.flush()
  expect(await (await startApp(folder)).calls.puzzleRecord(ADA)).toEqual(before)
})

test('a kill at any moment of a reset leaves all or nothing, and what went can be put back', async () => {
  const { storage, calls, folder, healthy } = await fill()
  const reset = () => calls.resetPlayer(ADA).then(() => storage.flush())
  const left = new Set<string>()
  for (const state of await statesDuring(folder, reset)) {
    const next = await startApp(layOut(newFolder(), state))
    const [games, { curve }] = [await next.calls.history(), await next.calls.puzzleRecord(ADA)]
    left.add(`${games.length} games, ${curve.length} tries`)
    const [latest] = await next.calls.deletions()
    if (games.length === 0) await next.calls.putBack(latest!.id)
    expect(await allIn(next.storage)).toEqual(healthy)
  }
  expect([...left]).toEqual(['4 games, 1 tries', '0 games, 0 tries'])
})

test('a removed player comes back with all that was theirs, or is erased without a trace', async () => {
  const { storage, calls, folder, healthy } = await fill()
  const removed = (await calls.removePlayer(ADA))!
  expect(removed).toMatchObject({ isPlayer: true, name: 'Ada', games: 4 })
  expect(await allIn(storage)).toMatchObject({
    household: { players: [{ name: 'Bo' }], player: { name: 'Bo' } },
    history: [],
    tables: [],
  })
  await calls.putBack(removed.id)
  await calls.choosePlayer(ADA)
  expect(await allIn(storage)).toEqual(healthy)

  expect(await calls.erase((await calls.removePlayer(ADA))!.id)).toBe(true)
  await calls.choosePlayer(BO)
  await allIn(storage)
  await storage.flush()
  expect(textIn(folder)).not.toMatch(new RegExp(`Ada|${ADA}`))
  expect((await (await startApp(folder)).calls.puzzleRecord(BO)).curve).toHaveLength(1)
})

describe.runIf(CAN_LOCK)('what cannot be read', () => {
  test('refuses a reset, which would be half of one', async () => {
    const { folder, lock } = await lockableFolder()
    await fill(folder)
    lock('puzzles')
    const { calls } = await startApp(folder)
    expect(await calls.resetPlayer(ADA)).toBeNull()
    expect(await calls.history()).toHaveLength(4)
  })

  test('is not erased, and stays hidden until it can be', async () => {
    const { folder, lock, unlock } = await lockableFolder()
    const { id } = (await (await fill(folder)).calls.resetPlayer(ADA))!
    lock(fileOf(folder, 'puzzles', 'try-000001'))
    const { calls } = await startApp(folder)
    expect(await calls.erase(id)).toBe(false)
    unlock()
    expect((await calls.puzzleRecord(ADA)).curve).toEqual([])
    expect([await calls.erase(id), await calls.deletions()]).toMatchObject([true, [{ name: 'Bo' }]])
  })
})
