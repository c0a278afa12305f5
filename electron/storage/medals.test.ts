import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import type { Medal } from 'gemfall-core/internal/engine'
import type { Game } from 'gemfall-core/internal/game'
import { openTerminalStorage } from './terminal.ts'
import { playedGame } from './testing/games.ts'
import { backupOf, newFolder, restore, startApp } from './testing/open.ts'

test('a medal is never lowered, and both programs and a backup have it', async () => {
  const folder = newFolder()
  const terminal = openTerminalStorage(folder)
  const { id } = (await terminal.finishGame(playedGame(1))).summary
  await terminal.keepMedals([{ id, medal: 'silver' }])
  const { storage, calls } = await startApp(folder)
  expect(await calls.history()).toMatchObject([{ medal: 'silver' }])

  await calls.keepMedals([{ id, medal: 'gold' }])
  await calls.keepMedals([{ id, medal: null }])
  await calls.keepAnalysis(id, { accuracy: 10, engine: 99, medal: 'bronze' })
  await storage.flush()
  expect(await terminal.scoreTables()).toMatchObject([{ top: [{ medal: 'gold' }] }])

  const elsewhere = await startApp()
  await restore(elsewhere.storage, (await backupOf(storage)).text)
  expect(await elsewhere.calls.history()).toMatchObject([{ medal: 'gold' }])
})

test('targets are remembered, and spoilt ones are as good as none', async () => {
  const folder = newFolder()
  const targets = { bronze: 1, silver: 2, gold: 3, diamond: 4 }
  await openTerminalStorage(folder).targets.keep('key', targets)
  const { storage } = await startApp(folder)
  expect(storage.targets.get('key')).toEqual(targets)
  for (const text of ['{"bron', JSON.stringify({ ...targets, gold: 2 })]) {
    writeFileSync(join(folder, 'targets/key.json'), text)
    expect(storage.targets.get('key')).toBeNull()
  }
})

test('a medal won with Gentle is no best, but counts towards rewards, as one with a hint alone does not', async () => {
  const { calls } = await startApp(newFolder(), 'Ada')
  const win = async (number: number, medal: Medal, assists: Game['assists']) => {
    const { id } = (await calls.finishGame({ ...playedGame(number), assists })).summary
    await calls.keepMedals([{ id, medal }])
  }
  await win(1, 'silver', ['hint', 'gentle'])
  await win(2, 'gold', ['hint'])
  expect(await calls.bestMedals()).toEqual({})
  expect(Object.values(await calls.bestMedals('gentle-too'))).toEqual(['silver'])
})
