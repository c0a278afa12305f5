import { newDeal } from 'gemfall-core/internal/game'
import type { Storage } from '../storage.ts'
import { playedGame } from './games.ts'
import { drafted } from './levels.ts'
import { newFolder, startApp } from './open.ts'
import { missesAt, rushed, tried } from './puzzles.ts'

/** All that anyone can be shown. It leaves the same player chosen. */
export async function allIn({ calls, saves, records }: Storage) {
  const [history, tables] = [await calls.history(), await calls.scoreTables()]
  const household = await calls.household()
  const own = []
  for (const { id } of household.players)
    own.push({
      saves: await saves.of(id),
      puzzles: await calls.puzzleRecord(id),
      values: { ...records.roster.of(id)?.values },
    })
  return {
    household,
    own,
    history,
    tables,
    levels: await calls.levels(),
    deletions: await calls.deletions(),
    misses: await calls.misses('2026-01-01'),
    seen: await calls.hasSeen(newDeal('blitz', 50)),
  }
}

/**
 * Some of every kind of record. Ada has games 1 to 4, one of them with an analysis and a miss, a save,
 * a try, a Rush, a level and a deal that she only saw. Bo has a try and a deleted game.
 */
export async function fill(folder = newFolder()) {
  const app = await startApp(folder, 'Bo')
  const { storage, calls } = app
  await calls.keepTry(tried(2, { name: 'Bo', hints: 1 }))
  await calls.finishGame(playedGame(5, { name: 'Bo' }))
  await calls.deleteGame('game-000005')
  await calls.playAs('Ada')
  await calls.changeSettings({ musicVolume: 15, taught: ['blitz'] })
  for (const n of [1, 2, 3, 4]) await calls.finishGame(playedGame(n))
  await calls.keepAnalysis('game-000001', { accuracy: 80 })
  await calls.keepMisses('game-000001', missesAt(0))
  await calls.saveGame(playedGame(6))
  await calls.beginGame(newDeal('blitz', 50))
  await calls.keepTry(tried(1, { solved: true }))
  await calls.keepRush(rushed(3))
  await calls.keepLevel('level-000001', drafted(10), 'made')
  const healthy = structuredClone(await allIn(storage))
  await storage.flush()
  return { ...app, healthy }
}
