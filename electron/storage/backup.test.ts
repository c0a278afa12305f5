import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { boardFromRows } from 'gemfall-core/internal/board'
import { MAX_REPLAY_BYTES, boardDeal, newDeal } from 'gemfall-core/internal/game'
import { restoreBackup } from './restore.ts'
import { contentsOf, fromNewerVersion, playedGame, replayText, scoreOf } from './testing/games.ts'
import { mangled } from './testing/mangled.ts'
import { backupOf, loadGame, newFolder, restore, startApp } from './testing/open.ts'
import fc from 'fast-check'

async function aBackup(): Promise<string> {
  const { storage } = await startApp(newFolder())
  await storage.changeSettings({ name: 'Ada', musicVolume: 5, muted: true, taught: ['blitz'] })
  for (const n of [1, 2, 3]) await storage.finishGame(playedGame(n, { name: 'a\u00a0"b"' }))
  await storage.scores.keepAnalysis('game-000001', { accuracy: 80, par: 7 })
  await storage.saves.save(playedGame(4))
  await storage.saves.save(playedGame(5, { deal: newDeal('gemmatch', 5) }))
  return (await backupOf(storage)).text
}

test('restoring merges, replaces nothing, and changes nothing the second time', async () => {
  const text = await aBackup()
  const folder = newFolder()
  const { storage } = await startApp(folder)
  await storage.changeSettings({ name: '', musicVolume: 90, taught: ['bomb'] })
  for (const n of [1, 8]) await storage.finishGame(playedGame(n))
  await storage.scores.keepAnalysis('game-000001', { accuracy: 55 })
  await storage.saves.save(playedGame(9))

  expect(await restore(storage, text)).toMatchObject({
    value: { added: 2, known: 1, damaged: 0 },
  })
  expect(storage.settings).toMatchObject({
    name: 'Ada',
    musicVolume: 90,
    muted: true,
    taught: ['bomb', 'blitz'],
  })
  expect(storage.saves.all().map(({ game }) => game.id)).toEqual(['game-000005', 'game-000009'])
  expect((await storage.scores.newestFirst()).at(-1)).toMatchObject({ accuracy: 55, par: 7 })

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
  const { storage } = await startApp(newFolder())
  const restored = await restore(storage, spoil(await aBackup()))
  expect(restored).toMatchObject({ ok: true, value: { added: 2, known: 0, damaged: 1 } })
})

test('a save that meets another is kept, for the player to choose', async () => {
  const folder = newFolder()
  const { storage } = await startApp(folder)
  await storage.saves.save(playedGame(9))
  const restored = await restore(storage, await aBackup())
  const choices = (restored.ok && restored.value.choices) || []
  expect(choices).toMatchObject([{ here: { game: playedGame(9) }, other: { game: playedGame(4) } }])
  await storage.saves.choose(choices[0]!.other.key)

  const elsewhere = (await startApp(newFolder())).storage
  await restore(elsewhere, (await backupOf((await startApp(folder)).storage)).text)
  expect(elsewhere.saves.all()[1]).toMatchObject({ game: playedGame(4) })
  expect(await elsewhere.saves.others()).toMatchObject([{ game: playedGame(9) }])
})

test('deals that were seen but never finished are seen after a restore', async () => {
  const deals = [newDeal('blitz', 50), boardDeal(boardFromRows(['112', '212']))]
  const { storage } = await startApp(newFolder())
  for (const deal of deals) await storage.beginGame(deal)
  const folder = newFolder()
  await restore((await startApp(folder)).storage, (await backupOf(storage)).text)
  for (const deal of deals) expect(await (await startApp(folder)).storage.hasSeen(deal)).toBe(true)
})

test('a save may be longer than any replay file', async () => {
  const text = (await aBackup()).replace('"saved",', `"saved",${' '.repeat(MAX_REPLAY_BYTES)}`)
  const { storage } = await startApp(newFolder())
  expect(await restore(storage, text)).toMatchObject({ value: { damaged: 0 } })
  expect(storage.saves.all()).toHaveLength(2)
})

test('games and saves of a newer mode are counted as newer, not as damaged', async () => {
  const text = (await aBackup())
    .replaceAll('1,"mode":"blitz"', '2,"mode":"blitz"')
    .replaceAll('"mode":"blitz"', '"mode":"zen"')
  const restored = await restore((await startApp(newFolder())).storage, text)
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
  const { storage, notices } = await startApp(folder)
  expect(await storage.scores.newestFirst()).toHaveLength(1)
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
  const [{ storage }, watch] = [await startApp(newFolder()), { source: 'old' }]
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
  const { storage } = await startApp(folder)
  await storage.finishGame(playedGame(1))
  const { text } = await backupOf(storage)
  writeFileSync(join(folder, 'games/game-000001.gemfall'), '')
  expect(loadGame(storage, 'game-000001')).toMatchObject({ error: { problem: { cause: 'empty' } } })
  expect(await restore(storage, text)).toMatchObject({ value: { added: 1 } })
  expect(loadGame(storage, 'game-000001')).toEqual({ ok: true, value: playedGame(1) })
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
    fc.asyncProperty(mangled(await aBackup()), async (text) => {
      const folder = newFolder()
      const restored = await restore((await startApp(folder)).storage, text)
      const { storage, notices } = await startApp(folder)
      const games = await storage.scores.newestFirst()
      expect(notices).toEqual([])
      expect(games).toHaveLength(restored.ok ? restored.value.added : 0)
      for (const { id, score } of games) {
        const loaded = loadGame(storage, id)
        expect(loaded.ok && scoreOf(loaded.value)).toBe(score)
      }
    }),
    { seed: 1, numRuns: Number(process.env.GEMFALL_FUZZ_RUNS ?? 60) },
  )
})
