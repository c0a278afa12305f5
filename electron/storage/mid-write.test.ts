import { renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, test } from 'vitest'
import type { Game } from 'gemfall-core/internal/game'
import type { AppStorage } from './app-storage.ts'
import { playOn, playedGame, saveText } from './testing/games.ts'
import { backupOf, newFolder, restore, startApp } from './testing/open.ts'

// Another machine's save may arrive at any moment of our own write.

const [ours, theirs, chosen] = [playedGame(1), playedGame(2), playedGame(3)]
const further = playOn(ours, 0)
const furthest = playOn(further, 0)
const assisted: Game = { ...further, assists: ['hint'] }

async function addMoves({ saves }: AppStorage) {
  return () => saves.save(further).then(() => saves.save(furthest))
}

async function offerChoice(storage: AppStorage) {
  const elsewhere = (await startApp(newFolder())).storage
  await elsewhere.saves.save(chosen)
  await restore(storage, (await backupOf(elsewhere)).text)
  const [{ key }] = await storage.saves.others()
  return () => storage.saves.choose(key)
}

test.each([
  ['adding moves', addMoves, [furthest]],
  [
    'writing whole',
    async ({ saves }: AppStorage) =>
      () =>
        saves.save(assisted),
    [assisted],
  ],
  [
    'discarding',
    async ({ saves }: AppStorage) =>
      () =>
        saves.discard('blitz'),
    [],
  ],
  ['choosing another', offerChoice, [ours, chosen]],
])('a save that arrives during %s is kept, and so is ours', async (_name, prepare, kept) => {
  for (let turns = 0, done = false; !done; turns = Math.ceil(turns * 1.3 + 1)) {
    const folder = newFolder()
    const { storage } = await startApp(folder)
    await storage.saves.save(ours)
    const write = await prepare(storage)
    writeFileSync(join(folder, 'arriving'), saveText(theirs))

    let ended = false
    const writing = write().then(() => (ended = true))
    for (let turn = 0; turn < turns; turn++) await nextTurn()
    done = ended
    renameSync(join(folder, 'arriving'), join(folder, 'saves/blitz.json'))
    storage.saves.all()
    await writing
    await storage.lookAgain()
    await storage.flush()

    const { saves } = (await startApp(folder)).storage
    const games = [...saves.all(), ...(await saves.others())].map(({ game }) => game)
    expect(games, `after ${turns} turns`).toEqual(expect.arrayContaining([theirs, ...kept]))
  }
})
