import { renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { type Game, changeBetween } from 'gemfall-core/internal/game'
import type { Storage } from './storage.ts'
import { fileOf, playOn, playedGame, saveText } from './testing/games.ts'
import { savesOf, settle, startApp } from './testing/open.ts'

// Another machine's turn at our saved game may arrive over its file at any moment of our own write.

const ours = playedGame(1)
const [further, theirs] = [playOn(ours, 0), playOn(playOn(ours, 1), 0)]
const furthest = playOn(further, 0)
const assisted: Game = { ...further, assists: ['hint'] }

async function addMoves({ saveChange }: Storage['calls']) {
  await saveChange(ours.id, changeBetween(ours, further)!)
  await saveChange(ours.id, changeBetween(further, furthest)!)
}

test.each<[string, (calls: Storage['calls']) => Promise<unknown>, Game[]]>([
  ['adding moves', addMoves, [furthest]],
  ['writing whole', ({ saveGame }) => saveGame(assisted), [assisted]],
  ['discarding', ({ discardSavedGame }) => discardSavedGame(ours.id), []],
])('a save that arrives during %s is kept, and so is ours', async (_name, write, kept) => {
  for (let turns = 0, done = false; !done; turns = Math.ceil(turns * 1.3 + 1)) {
    const { storage, calls, folder } = await startApp()
    await calls.saveGame(ours)
    const path = join(folder, fileOf(folder, 'saves', ours.id))
    writeFileSync(join(folder, 'arriving'), saveText(theirs))

    let ended = false
    const writing = write(calls).then(() => (ended = true))
    for (let turn = 0; turn < turns; turn++) await nextTurn()
    done = ended
    renameSync(join(folder, 'arriving'), path)
    await Promise.all([calls.savedGames(), writing])
    await settle(storage)

    const replays = (await savesOf((await startApp(folder)).storage)).map(({ replay }) => replay)
    expect(replays, `after ${turns} turns`).toEqual(
      expect.arrayContaining([theirs, ...kept].map(({ replay }) => replay)),
    )
  }
})
