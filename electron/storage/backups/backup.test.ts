import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { boardFromRows } from 'gemfall-core/internal/board'
import { MAX_REPLAY_BYTES, boardDeal, newDeal } from 'gemfall-core/internal/game'
import { restoreBackup } from './restore.ts'
import {
  contentsOf,
  fromNewerVersion,
  playedGame,
  putGame,
  replayText,
  scoreOf,
} from '../testing/games.ts'
import { mangled } from '../testing/mangled.ts'
import { backupOf, loadGame, newFolder, restore, savesOf, startApp } from '../testing/open.ts'
import fc from 'fast-check'

async function aBackup(analysed = false): Promise<string> {
  const { storage, calls } = await startApp(newFolder(), 'Ada')
  await calls.changeSettings({ musicVolume: 5, muted: true, taught: ['blitz'] })
  for (const n of [1, 2, 3]) await calls.finishGame(playedGame(n, { name: 'a\u00a0"b"' }))
  if (analysed) await calls.keepAnalysis('game-000001', { accuracy: 80, par: 7 })
  await calls.saveGame(playedGame(4))
  await calls.saveGame(playedGame(5, { deal: newDeal('gemmatch', 5) }))
  return (await backupOf(storage)).text
}

test('restoring merges, replaces nothing, and changes nothing the second time', async () => {
  const text = await aBackup(true)
  const folder = newFolder()
  const { storage, calls } = await startApp(folder, 'Ada')
  await calls.changeSettings({ musicVolume: 90, taught: ['bomb'] })
  for (const n of [1, 8]) await calls.finishGame(playedGame(n))
  await calls.keepAnalysis('game-000001', { accuracy: 55 })
  await calls.saveGame(playedGame(9))

  expect(await restore(storage, text)).toMatchObject({
    value: { added: 2, known: 1, damaged: 0 },
  })
  expect(storage.players.settings).toMatchObject({
    musicVolume: 90,
    muted: true,
    taught: ['bomb', 'blitz'],
  })
  expect(new Set(await savesOf(storage))).toEqual(
    new Set([playedGame(4), playedGame(5, { deal: newDeal('gemmatch', 5) }), playedGame(9)]),
  )
  expect((await calls.history()).find(({ id }) => id === 'game-000001')).toMatchObject({
    accuracy: 55,
    par: 7,
  })

  const once = contentsOf(folder)
  expect(await restore(storage, text)).toMatchObject({
    value: { added: 0, known: 3, damaged: 0 },
  })
  expect(contentsOf(folder)).toEqual(once)
})

test.each([
  ['a broken entry', (text: string) => text.replace('"id":"game-000002"', '\0\0\0')],
  ['an edited score', (text: string) => text.replace('"score":', '"score":9')],
  ['a lost end', (text: string) => text.slice(0, -40)],
  ['a lost last line', (text: string) => text.replace(/.*\n$/, '')],
])('%s does not stop the rest', async (_name, spoil) => {
  const { storage } = await startApp()
  const restored = await restore(storage, spoil(await aBackup()))
  expect(restored).toMatchObject({ ok: true, value: { added: 2, known: 0, damaged: 1 } })
})

test('deals that were seen but never finished are seen after a restore', async () => {
  const deals = [newDeal('blitz', 50), boardDeal(boardFromRows(['112', '212']))]
  const { storage, calls } = await startApp()
  for (const deal of deals) await calls.beginGame(deal)
  const folder = newFolder()
  await restore((await startApp(folder)).storage, (await backupOf(storage)).text)
  for (const deal of deals) expect(await (await startApp(folder)).calls.hasSeen(deal)).toBe(true)
})

test('a save may be longer than any replay file', async () => {
  const text = (await aBackup()).replace('"saves",', `"saves",${' '.repeat(MAX_REPLAY_BYTES)}`)
  const { storage } = await startApp()
  expect(await restore(storage, text)).toMatchObject({ value: { damaged: 0 } })
  expect(await savesOf(storage)).toHaveLength(2)
})

test('games and saves of a newer mode are counted as newer, not as damaged', async () => {
  const text = (await aBackup())
    .replaceAll('1,"mode":"blitz"', '2,"mode":"blitz"')
    .replaceAll('"mode":"blitz"', '"mode":"marbles"')
  const restored = await restore((await startApp()).storage, text)
  expect(restored).toEqual({ ok: true, value: { added: 0, known: 0, damaged: 0, newer: 4 } })
})

test.each([
  ['cancel', []],
  ['quit', [{ kind: 'unfinished-restore', source: 'old.gemfall-backup' }]],
])(
  'a restore that is stopped by %s is told of once, and finished by the next',
  async (why, told) => {
    const [folder, text, stop] = [newFolder(), await aBackup(), new AbortController()]
    const shares: number[] = []
    const stopped = await restore((await startApp(folder)).storage, text, {
      signal: stop.signal,
      onProgress({ share, added }) {
        shares.push(share)
        if (added === 1) stop.abort(why)
      },
    })
    expect(stopped).toMatchObject({ value: { added: 1, damaged: 0, stopped: 'cancelled' } })
    expect(shares).toEqual(shares.toSorted((a, b) => a - b))
    expect(shares[0]).toBeLessThan(shares.at(-1)!)
    expect(shares.at(-1)).toBeLessThan(1)
    expect((await startApp(folder)).notices).toEqual(told)
    const { storage, notices } = await startApp(folder)
    expect(notices).toEqual([])
    expect(await restore(storage, text)).toMatchObject({ value: { added: 2, known: 1 } })
  },
)

test('a restore that is cancelled within a game adds none of it, and counts no damage', async () => {
  const [folder, text, stop] = [newFolder(), await aBackup(), new AbortController()]
  let stepsSinceFirst = 0
  const stopped = await restore((await startApp(folder)).storage, text, {
    signal: stop.signal,
    onProgress({ added }) {
      if (added === 1 && ++stepsSinceFirst === 2) stop.abort('cancel')
    },
  })
  expect(stopped).toEqual({
    ok: true,
    value: { added: 1, known: 0, damaged: 0, stopped: 'cancelled' },
  })
  const { calls, notices } = await startApp(folder)
  expect(await calls.history()).toHaveLength(1)
  expect(notices).toEqual([])
})

test('a backup that cannot be read to its end gives what came before, and says so', async () => {
  const bytes = Buffer.from(await aBackup())
  const failingAfter = (size: number) => {
    async function* each() {
      yield bytes.subarray(0, size)
      throw new Error('The drive is gone')
    }
    return { size: bytes.length, each: each() }
  }
  const [{ storage }, watch] = [await startApp(), { source: 'old' }]
  expect(await restoreBackup(storage, failingAfter(0), watch)).toMatchObject({
    error: { kind: 'file', cause: 'unreadable' },
  })
  expect(await restoreBackup(storage, failingAfter(bytes.length - 40), watch)).toEqual({
    ok: true,
    value: { added: 2, known: 0, damaged: 0, stopped: 'cannot-read' },
  })
})

test('a restore stops when the disk will not take its games', async () => {
  const folder = newFolder()
  writeFileSync(join(folder, 'games'), 'in the way')
  const restored = await restore((await startApp(folder)).storage, await aBackup())
  expect(restored).toMatchObject({ value: { stopped: 'cannot-save' } })
})

test('a backup makes good a game that was damaged while the app ran', async () => {
  const folder = newFolder()
  putGame(folder, playedGame(1))
  const { storage } = await startApp(folder)
  const { text } = await backupOf(storage)
  writeFileSync(join(folder, 'games/game-000001.gemfall'), '')
  expect(await loadGame(storage, 'game-000001')).toMatchObject({ error: { kind: 'file' } })
  expect(await restore(storage, text)).toMatchObject({ value: { added: 1 } })
  expect(await loadGame(storage, 'game-000001')).toEqual({ ok: true, value: playedGame(1) })
})

test.each([
  ['not-a-backup', () => ''],
  ['not-a-backup', () => replayText(playedGame(1))],
  ['not-a-backup', (text: string) => text.slice(0, 40) + '\nx'.repeat(1_000_000)],
  ['cut-short', (text: string) => text.slice(0, 90)],
  ['newer-version', fromNewerVersion],
])('a refusal names its cause: %s', async (cause, spoil) => {
  const folder = newFolder()
  const restored = await restore((await startApp(folder)).storage, spoil(await aBackup()))
  expect(restored).toMatchObject({ ok: false, error: { kind: 'backup', cause } })
  expect(contentsOf(folder)).toEqual({})
})

test('any mangled backup is restored or refused, and leaves only games that load', async () => {
  await fc.assert(
    fc.asyncProperty(mangled(await aBackup(true)), async (text) => {
      const folder = newFolder()
      const restored = await restore((await startApp(folder)).storage, text)
      const { storage, calls, notices } = await startApp(folder)
      const games = await calls.history()
      expect(notices).toEqual([])
      expect(games).toHaveLength(restored.ok ? restored.value.added : 0)
      for (const { id, score } of games) {
        const loaded = await loadGame(storage, id)
        expect(loaded.ok && scoreOf(loaded.value)).toBe(score)
      }
    }),
    { seed: 1, numRuns: Number(process.env.GEMFALL_FUZZ_RUNS ?? 60) },
  )
})
