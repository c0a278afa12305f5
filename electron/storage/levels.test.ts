import { expect, test } from 'vitest'
import { playLevel } from 'gemfall-core/internal/engine'
import { levelDeal } from 'gemfall-core/internal/formats'
import { journeyLevel } from 'gemfall-core/internal/journey'
import { journeyOf } from 'gemfall-core/internal/progress'
import { playedGame } from './testing/games.ts'
import { backupOf, newFolder, restore, savesOf, startApp } from './testing/open.ts'

test('stars and an unfinished level outlast a restart and a backup, apart from Blitz', async () => {
  const folder = newFolder()
  const { storage, calls } = await startApp(folder)
  // An earlier shape of the level, with stars that today's would not give.
  const today = journeyLevel(1)
  const earlier = { ...today, moves: 99, level: { ...today.level, stars: [1, 2] as const } }
  await calls.finishGame(playedGame(1, { replay: playLevel(levelDeal(earlier, 1), 'casual') }))
  await calls.saveGame(playedGame(2))
  await calls.saveGame(playedGame(3, { deal: levelDeal(journeyLevel(60), 1), moves: 1 }))
  await storage.flush()

  const restarted = await startApp(folder)
  const restored = await startApp()
  await restore(restored.storage, (await backupOf(restarted.storage)).text)
  for (const { storage: each, calls: asked, notices } of [restarted, restored]) {
    expect(journeyOf(await asked.levelGames())).toMatchObject({ total: 3, open: [2, 3, 4] })
    expect(await asked.scoreTables()).toEqual([])
    expect(await savesOf(each)).toMatchObject([{ id: 'game-000003' }, { id: 'game-000002' }])
    expect(notices).toEqual([])
  }
})
