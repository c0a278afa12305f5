import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { playLevel } from 'gemfall-core/internal/engine'
import { levelDeal } from 'gemfall-core/internal/formats'
import { checkReplay } from 'gemfall-core/internal/game'
import { journeyLevel } from 'gemfall-core/internal/journey'
import { journeyOf } from 'gemfall-core/internal/progress'
import { playedGame, replayText } from './testing/games.ts'
import { backupOf, newFolder, restore, savesOf, startApp } from './testing/open.ts'

test('stars and an unfinished level outlast a restart and a backup, apart from Blitz and from false numbers', async () => {
  const folder = newFolder()
  const { storage, calls } = await startApp(folder)
  const won = playLevel(levelDeal(journeyLevel(1), 1), 'engine')
  const { stars } = checkReplay(won).value
  expect(stars).toBeGreaterThan(0)
  await calls.finishGame(playedGame(1, { replay: won }))
  await calls.saveGame(playedGame(2))
  await calls.saveGame(playedGame(3, { deal: levelDeal(journeyLevel(60), 1), moves: 1 }))
  await storage.flush()
  // The same win, with its number changed, is put among the games.
  const deal = { ...won.deal, level: { ...won.deal.level, number: 2 } }
  const changed = playedGame(4, { replay: { ...won, deal } })
  writeFileSync(join(folder, 'games', `${changed.id}.gemfall`), replayText(changed))

  const restarted = await startApp(folder)
  const restored = await startApp()
  await restore(restored.storage, (await backupOf(restarted.storage)).text)
  for (const { storage: each, calls: asked, notices } of [restarted, restored]) {
    expect(journeyOf(await asked.levelGames())).toMatchObject({ total: stars, open: [2, 3, 4] })
    expect(await asked.levelGames()).toHaveLength(2)
    expect(await asked.scoreTables()).toEqual([])
    expect(await savesOf(each)).toMatchObject([{ id: 'game-000003' }, { id: 'game-000002' }])
    expect(notices).toEqual([])
  }
})
