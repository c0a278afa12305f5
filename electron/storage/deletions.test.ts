import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import type { AppStorage } from './app-storage.ts'
import { openTerminalStorage } from './terminal.ts'
import { contentsOf, playedGame } from './testing/games.ts'
import { backupOf, newFolder, restore, startApp } from './testing/open.ts'

const games = [1, 2, 3].map((n) => playedGame(n))
const [first, second] = games.map(({ id }) => id) as [string, string]
const allIn = async ({ scores }: AppStorage) => ({
  history: await scores.newestFirst(),
  tables: await scores.tables(),
})

async function withTwoDeleted() {
  const folder = newFolder()
  const { storage } = await startApp(folder)
  for (const game of games) await storage.finishGame(game)
  await storage.scores.keepAnalysis(first, { accuracy: 80 })
  const before = await allIn(storage)
  const older = (await backupOf(storage)).text
  const { id, whole } = await storage.deletions.delete([first, second])
  expect(whole).toBe(true)
  await storage.flush()
  return { folder, id, before, older, ...(await startApp(folder)) }
}

test('deleted games count nowhere, and come back whole after a restart', async () => {
  const { storage, folder, id, before, notices } = await withTwoDeleted()
  const { history, tables } = await allIn(storage)
  expect(history).toMatchObject([{ id: 'game-000003' }])
  expect(tables[0]?.top).toEqual(history)
  expect(await openTerminalStorage(folder).scoreTables()).toEqual(tables)
  const [deletion] = await storage.deletions.list()
  expect(deletion).toMatchObject({ id, games: 2, latest: { id: second } })
  expect(Date.now() - Date.parse(deletion!.at)).toBeLessThan(600_000)

  expect(await storage.deletions.putBack(id)).toBe(true)
  expect(await allIn(storage)).toEqual(before)
  expect(readdirSync(join(folder, 'deleted'))).toEqual([])
  expect(notices).toEqual([])
})

test('their deals stay seen, even once they are erased', async () => {
  const { storage, folder, id } = await withTwoDeleted()
  const { deal } = games[0]!.replay
  expect(await storage.hasSeen(deal)).toBe(true)
  expect(await storage.deletions.erase(id)).toBe(true)
  await storage.scores.tables()
  await storage.flush()
  expect(Object.entries(contentsOf(folder)).flat().join()).not.toContain(first)
  expect(await (await startApp(folder)).storage.hasSeen(deal)).toBe(true)
})

test('an older backup leaves them deleted and says so, and brings back only erased ones', async () => {
  const { storage, id, older, before } = await withTwoDeleted()
  expect(await restore(storage, older)).toMatchObject({ value: { added: 0, known: 1, deleted: 2 } })
  expect(await storage.scores.newestFirst()).toHaveLength(1)
  await storage.deletions.erase(id)
  expect(await restore(storage, older)).toMatchObject({ value: { added: 2, known: 1 } })
  expect(await allIn(storage)).toEqual(before)
})

test('a backup carries them as deleted, and deletes nothing where it is restored', async () => {
  const { storage, id } = await withTwoDeleted()
  const backup = await backupOf(storage)
  expect(backup.games).toBe(1)
  const other = (await startApp(newFolder())).storage
  await other.finishGame(games[0]!)
  await restore(other, backup.text)
  expect((await other.scores.newestFirst()).map((game) => game.id)).toEqual(['game-000003', first])
  expect(await other.deletions.list()).toMatchObject([{ id, games: 1, latest: { id: second } }])
})

test('a deletion that the disk refuses says so, and the game stays', async () => {
  const folder = newFolder()
  const { storage } = await startApp(folder)
  await storage.finishGame(games[0]!)
  writeFileSync(join(folder, 'deleted'), 'in the way')
  expect((await storage.deletions.delete([first])).whole).toBe(false)
  expect(await storage.scores.newestFirst()).toHaveLength(1)
})
