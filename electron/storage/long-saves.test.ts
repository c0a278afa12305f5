import { cpSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { migrate } from 'gemfall-core/internal/formats'
import { type Game, changeBetween, checkReplay, newDeal } from 'gemfall-core/internal/game'
import { FORMATS } from './formats.ts'
import { parseJson } from './json.ts'
import { SAVE } from './save-file.ts'
import { contentsOf, playOn, playedGame, saveText } from './testing/games.ts'
import { CAN_LOCK, lockableFolder } from './testing/locks.ts'
import { mangled } from './testing/mangled.ts'
import { backupOf, newFolder, restore, startApp } from './testing/open.ts'

// A game that is played on is not written again: each change is added to the end of its file.

const FILE = 'saves/gemmatch.json'
const FIXTURES = join(import.meta.dirname, 'fixtures')
const deal = newDeal('gemmatch', 1, { seconds: null })
const first = playedGame(1, {
  deal,
  activity: { kind: 'race', rival: playedGame(2, { deal }) },
})

const savedIn = async (folder: string) => {
  const { storage, notices } = await startApp(folder)
  return { games: storage.saves.all().map(({ game }) => game), notices }
}

const changesIn = (path: string) => JSON.parse(readFileSync(path, 'utf8')).changes

/** Saves a game and then two more moves, and goes on as the page does. */
async function playing(folder = newFolder()) {
  const { storage } = await startApp(folder)
  let game = first
  const play = async (label: Partial<Game> = {}) => {
    const next = { ...playOn(game, 0), ...label }
    expect(await storage.saves.saveChange(game.id, changeBetween(game, next)!)).toBe(true)
    return (game = next)
  }
  await storage.saves.save(game)
  await play()
  return { folder, storage, play, game: await play({ hinted: [4] }), path: join(folder, FILE) }
}

test('a move adds one line to the file and to its copy, and both stay whole', async () => {
  const { folder, play, path } = await playing()
  const [before, { ino }] = [readFileSync(path, 'utf8'), statSync(path)]
  const game = await play()
  const files = contentsOf(folder)
  expect(files[FILE]!.startsWith(before.slice(0, -2))).toBe(true)
  expect(files[FILE]!.split('\n')).toHaveLength(before.split('\n').length + 1)
  expect(files[`${FILE}.bak`]).toBe(files[FILE])
  expect(statSync(path).ino).toBe(ino)
  expect(await savedIn(folder)).toEqual({ games: [game], notices: [] })
})

test('the first save of a run, and one that changes more than moves, write it whole', async () => {
  const { folder, storage, game, path } = await playing()
  const assisted: Game = { ...game, assists: ['hint'] }
  await storage.saves.save(assisted)
  expect(readFileSync(path, 'utf8')).toBe(saveText(assisted))
  await storage.saves.save(playOn(assisted, 0))

  const next = (await startApp(folder)).storage
  const further = playOn(next.saves.all()[0]!.game, 0)
  await next.saves.save(further)
  expect(readFileSync(path, 'utf8')).toBe(saveText(further))
})

test('a file that has grown by megabytes is written whole again', async () => {
  const { storage, game, path } = await playing()
  const many = Array.from({ length: 50_000 }, () => game.replay.moves[0]!.move)
  await storage.saves.save({ ...game, undone: many })
  expect(statSync(path).size).toBeGreaterThan(2 * 2 ** 20)
  await storage.saves.save(game)
  expect(readFileSync(path, 'utf8')).toBe(saveText(game))
})

test('a change that does not follow from the last game sent saves nothing', async () => {
  const { folder, storage, game } = await playing()
  const change = { playedAt: game.playedAt, end: 0, moves: { kept: 99, added: [] } }
  expect(await storage.saves.saveChange(game.id, change)).toBe(false)
  await storage.saves.save(game)
  expect(await storage.saves.saveChange('another-game', changeBetween(game, game)!)).toBe(false)
  expect((await savedIn(folder)).games).toEqual([game])
})

test('a write that stops partway, in the copy or in the file, costs at most its own move', async () => {
  const { play, game, path } = await playing()
  const before = readFileSync(path, 'utf8')
  const next = await play()
  const after = readFileSync(path, 'utf8')
  const start = before.length - 2
  for (const end of [start + 1, start + 2, start + 40, after.length - 1]) {
    const torn = after.slice(0, end) + before.slice(end)
    const stops = [
      [before, torn, game],
      [before, after, game],
      [torn, after, next],
    ] as const
    for (const [file, copy, kept] of stops) {
      const folder = newFolder()
      cpSync(join(path, '..'), join(folder, 'saves'), { recursive: true })
      writeFileSync(join(folder, FILE), file)
      writeFileSync(join(folder, `${FILE}.bak`), copy)
      expect((await savedIn(folder)).games).toEqual([kept])
    }
  }
})

test("nothing is added to another machine's file, or to a copy that was spoilt", async () => {
  const { folder, storage, play, path } = await playing()
  const theirs = playedGame(7, { deal })
  writeFileSync(path, saveText(theirs))
  await play()
  expect(await storage.saves.others()).toMatchObject([{ game: theirs }])
  writeFileSync(`${path}.bak`, '')
  const game = await play()
  expect(readFileSync(`${path}.bak`, 'utf8')).toBe(readFileSync(path, 'utf8'))
  expect(changesIn(path)).toEqual([])
  expect((await savedIn(folder)).games).toEqual([game])
})

test.runIf(CAN_LOCK)('while its copy is locked, the file is only ever replaced whole', async () => {
  const { folder, lock } = await lockableFolder()
  const { play, path } = await playing(folder)
  lock(`${FILE}.bak`)
  await play()
  const game = await play()
  expect(changesIn(path)).toEqual([])
  expect((await savedIn(folder)).games).toEqual([game])
})

test('a backup holds the game with all its changes', async () => {
  const { folder, game } = await playing()
  const elsewhere = newFolder()
  const { text } = await backupOf((await startApp(folder)).storage)
  await restore((await startApp(elsewhere)).storage, text)
  expect((await savedIn(elsewhere)).games).toEqual([game])
})

test.each(['saves-2', 'saves-3'])('the fixture %s opens whole', async (name) => {
  const folder = newFolder()
  cpSync(join(FIXTURES, name), join(folder, 'saves'), { recursive: true })
  const { games, notices } = await savedIn(folder)
  expect(notices).toEqual([])
  expect(games).toEqual([{ ...playOn(playOn(first, 0), 0), hinted: [4] }])
})

test('any mangled save is a legal game or is refused', () => {
  const text = readFileSync(join(FIXTURES, 'saves-3/gemmatch.json'), 'utf8')
  fc.assert(
    fc.property(mangled(text), (spoilt) => {
      const fields = migrate(FORMATS.save, parseJson(spoilt))
      const { state, value } = fields.ok ? SAVE.read(fields.value) : { state: '', value: null }
      expect(value !== null && checkReplay(value.replay).ok).toBe(state === 'good')
    }),
    { seed: 1, numRuns: 20 * Number(process.env.GEMFALL_FUZZ_RUNS ?? 60) },
  )
})
