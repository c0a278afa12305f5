import { existsSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { atOnce } from 'gemfall-core/internal/base'
import { parseJson } from './files/json.ts'
import { openTerminalStorage } from './terminal.ts'
import { DAMAGE, contentsOf, fileOf, fromNewerVersion, playedGame } from './testing/games.ts'
import { allIn, fill } from './testing/household.ts'
import { mangled } from './testing/mangled.ts'
import { ADA, newFolder, startApp } from './testing/open.ts'
import { tried } from './testing/puzzles.ts'

/** A record of each kind that has a last good copy. */
const RECORDS = [
  ['settings', 'computer'],
  ['players', ADA],
  ['analyses', 'game-000001'],
  ['saves', 'game-000006'],
  ['puzzles', 'try-000001'],
  ['deals', ''],
  ['deletions', ''],
]
const GAME_FILE = 'games/game-000002.gemfall'
const CACHES = [
  'scores.json',
  'cache/games.jsonl',
  'cache/puzzles.jsonl',
  'cache/puzzle-records.json',
]

function spoil(folder: string, file: string, change: (text: string) => string): string {
  const text = change(readFileSync(join(folder, file), 'utf8'))
  writeFileSync(join(folder, file), text)
  // A file's time moves in coarse steps, so this write could look as old as the one before it.
  const later = new Date(Date.now() + 1000)
  utimesSync(join(folder, file), later, later)
  return text
}

describe.each(Object.entries(DAMAGE))('a file %s', (_name, damage) => {
  test.each(RECORDS)(
    'in %s is moved aside and made good, and the player is told once',
    async (kind, id) => {
      const { folder, healthy } = await fill()
      const file = fileOf(folder, kind, id)
      const spoilt = spoil(folder, file, damage)
      const app = await startApp(folder)
      expect(app.notices).toEqual([
        { kind: 'recovered', files: [file], folder: join(folder, 'damaged') },
      ])
      expect(Object.values(contentsOf(join(folder, 'damaged')))).toEqual([spoilt])

      const next = await startApp(folder)
      expect(next.notices).toEqual([])
      expect(await allIn(app.storage)).toEqual(healthy)
      expect(await allIn(next.storage)).toEqual(healthy)
    },
  )

  test('that is a cache changes nothing, and is no news', async () => {
    const { folder, healthy } = await fill()
    for (const file of CACHES) spoil(folder, file, damage)
    const { storage, notices } = await startApp(folder)
    expect([await allIn(storage), notices]).toEqual([healthy, []])
  })

  test('in the history hides no other game', async () => {
    const { folder } = await fill()
    spoil(folder, GAME_FILE, damage)
    expect((await openTerminalStorage(folder).scoreTables())[0]?.top).toHaveLength(3)
    expect(existsSync(join(folder, GAME_FILE))).toBe(true)

    const { calls, notices } = await startApp(folder)
    expect(notices).toMatchObject([{ kind: 'recovered', files: [GAME_FILE] }])
    expect((await calls.scoreTables())[0]?.top).toHaveLength(3)
    expect((await startApp(folder)).notices).toEqual([])
  })

  test.each(['settings.json', 'window.json', 'analyses.jsonl', 'saves/blitz.json'])(
    'as %s of the first release is made good from its copy, and told of once',
    async (file) => {
      const [folder, sound] = [newFolder('data-1'), await startApp(newFolder('data-1'))]
      const spoilt = spoil(folder, file, damage)
      const app = await startApp(folder)
      expect(app.notices).toMatchObject([{ kind: 'recovered', files: [file] }])
      expect(Object.values(contentsOf(join(folder, 'damaged')))).toEqual([spoilt])
      const next = await startApp(folder)
      expect([await allIn(next.storage), next.window.value, next.notices]).toEqual([
        await allIn(sound.storage),
        sound.window.value,
        [],
      ])
    },
  )
})

test.each([...RECORDS, ['games', 'game-000002']])(
  '%s from a newer version are never written to',
  async (kind, id) => {
    const { folder } = await fill()
    const file = fileOf(folder, kind, id)
    const newer = spoil(folder, file, fromNewerVersion)
    const { storage, calls, notices } = await startApp(folder, 'Ada')
    await calls.changeSettings({ muted: true, taught: ['bomb'] })
    await calls.saveGame(playedGame(6, { moves: 5 }))
    await calls.discardSavedGame('game-000006')
    await calls.finishGame(playedGame(2))
    await calls.keepAnalysis('game-000001', { accuracy: 1 })
    await calls.keepTry(tried(1, { hints: 1 }))
    for (const deletion of await calls.deletions()) await calls.putBack(deletion.id)
    expect(await calls.history()).toHaveLength(5)
    await storage.flush()
    expect(readFileSync(join(folder, file), 'utf8')).toBe(newer)
    expect(notices).toEqual([{ kind: 'newer-data', files: [file] }])
  },
)

test('every cache can be thrown away', async () => {
  const { folder, healthy } = await fill()
  for (const file of ['cache', 'scores.json']) rmSync(join(folder, file), { recursive: true })
  const { storage, notices } = await startApp(folder)
  expect([await allIn(storage), notices]).toEqual([healthy, []])
})

test('a number edited into a cache does not last', async () => {
  const { folder, healthy } = await fill()
  for (const file of CACHES)
    spoil(folder, file, (text) => text.replaceAll(/("score"|"rating"): ?\d+/g, '$1:9999'))
  expect(await allIn((await startApp(folder)).storage)).toEqual(healthy)
})

test('any mangled record is refused, or reads back as it is written', async () => {
  const { storage, folder } = await fill()
  for (const { kind } of storage.records.all) {
    const [, text] = Object.entries(contentsOf(join(folder, kind.name)))[0]!
    fc.assert(
      fc.property(mangled(text), (spoilt) => {
        const value = atOnce(kind.read(parseJson(spoilt)))
        if (typeof value === 'string') return
        const written = atOnce(kind.write(value))
        const again = atOnce(kind.read(parseJson(written)))
        expect(typeof again === 'object' && parseJson(atOnce(kind.write(again)))).toEqual(
          parseJson(written),
        )
        expect(kind.summarise(kind.merge(value, value)!).id).toBe(value.id)
      }),
      { seed: 1, numRuns: 10 * Number(process.env.GEMFALL_FUZZ_RUNS ?? 60) },
    )
  }
})

test('a mangled file of an older Gemfall costs no game, and leaves a folder that opens in silence', async () => {
  const files = contentsOf(newFolder('release-2/data'))
  const older = /^(settings|window|analyses|puzzles\/misses|saves\/other).*(json|jsonl)$/
  const spoilt = Object.entries(files)
    .filter(([file]) => older.test(file))
    .map(([file, text]) => fc.tuple(fc.constant(file), mangled(text)))
  await fc.assert(
    fc.asyncProperty(fc.oneof(...spoilt), async ([file, text]) => {
      const folder = newFolder('release-2/data')
      writeFileSync(join(folder, file), text)
      await startApp(folder)
      const { calls, notices } = await startApp(folder)
      expect(await calls.history()).toHaveLength(13)
      expect(notices.filter(({ kind }) => kind !== 'newer-data')).toEqual([])
    }),
    { seed: 1, numRuns: Math.ceil(Number(process.env.GEMFALL_FUZZ_RUNS ?? 60) / 6) },
  )
})
