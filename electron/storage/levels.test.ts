import { expect, test } from 'vitest'
import { playLevel } from 'gemfall-core/internal/engine'
import { levelDeal } from 'gemfall-core/internal/formats'
import { slotOf } from 'gemfall-core/internal/game'
import { journeyLevel } from 'gemfall-core/internal/journey'
import { journeyOf } from 'gemfall-core/internal/progress'
import type { AppStorage } from './app-storage.ts'
import { playedGame } from './testing/games.ts'
import { backupOf, newFolder, restore, startApp } from './testing/open.ts'

const slots = ({ saves }: AppStorage) => saves.all().map(({ game }) => slotOf(game.replay.deal))

test('stars and an unfinished level outlast a restart and a backup, apart from Blitz', async () => {
  const folder = newFolder()
  const { storage } = await startApp(folder)
  // An earlier shape of the level, with stars that today's would not give.
  const today = journeyLevel(1)
  const earlier = { ...today, moves: 99, level: { ...today.level, stars: [1, 2] as const } }
  await storage.finishGame(playedGame(1, { replay: playLevel(levelDeal(earlier, 1), 'casual') }))
  await storage.saves.save(playedGame(2))
  await storage.saves.save(playedGame(3, { deal: levelDeal(journeyLevel(60), 1), moves: 1 }))
  await storage.flush()

  const restarted = await startApp(folder)
  const restored = await startApp(newFolder())
  await restore(restored.storage, (await backupOf(restarted.storage)).text)
  for (const { storage: each, notices } of [restarted, restored]) {
    expect(journeyOf(await each.scores.levels())).toMatchObject({ total: 3, open: [2, 3, 4] })
    expect(await each.scores.tables()).toEqual([])
    expect(slots(each)).toEqual(['blitz', 'level'])
    await each.saves.discard('level')
    expect(slots(each)).toEqual(['blitz'])
    expect(notices).toEqual([])
  }
})
