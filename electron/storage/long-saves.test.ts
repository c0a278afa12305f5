import { cpSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { atOnce } from 'gemfall-core/internal/base'
import { boardToRows } from 'gemfall-core/internal/board'
import {
  type Game,
  Session,
  changeBetween,
  checkReplay,
  movesMade,
  newDeal,
} from 'gemfall-core/internal/game'
import { parseJson } from './files/json.ts'
import { SAVES } from './kinds/saved-game.ts'
import { fileOf, playOn, playedGame, saveText, scoreOf } from './testing/games.ts'
import { layOut, statesDuring } from './testing/kills.ts'
import { CAN_LOCK, lockableFolder } from './testing/locks.ts'
import { mangled } from './testing/mangled.ts'
import { FIXTURES, backupOf, newFolder, restore, savesOf, startApp } from './testing/open.ts'

// A game that is played on is not written again: each change is added to the end of its file.

const deal = newDeal('gemmatch', 1, { seconds: null })
const first = playedGame(1, {
  deal,
  activity: { kind: 'race', rival: playedGame(2, { deal }) },
})

const savedIn = async (folder: string) => {
  const { storage, notices } = await startApp(folder)
  return { games: await savesOf(storage), notices }
}

const pathIn = (folder: string) => join(folder, fileOf(folder, 'saves', first.id))
const changesIn = (folder: string) => JSON.parse(readFileSync(pathIn(folder), 'utf8')).changes

/** Saves a game and then two more moves, and goes on as the page does. */
async function playing(folder = newFolder()) {
  const { storage, calls } = await startApp(folder)
  let game = first
  const play = async (label: Partial<Game> = {}) => {
    const next = { ...playOn(game, 0), ...label }
    expect(await calls.saveChange(game.id, changeBetween(game, next)!)).toBe(true)
    return (game = next)
  }
  await calls.saveGame(game)
  await play()
  return { folder, storage, calls, play, game: await play({ hinted: [4] }), path: pathIn(folder) }
}

test('a move adds one line to the file and to its copy, and both stay whole', async () => {
  const { folder, play, path } = await playing()
  const [before, { ino }] = [readFileSync(path, 'utf8'), statSync(path)]
  const game = await play()
  const after = readFileSync(path, 'utf8')
  expect(after.startsWith(before.slice(0, -2))).toBe(true)
  expect(after.split('\n')).toHaveLength(before.split('\n').length + 1)
  expect(readFileSync(`${path}.bak`, 'utf8')).toBe(after)
  expect(statSync(path).ino).toBe(ino)
  expect(await savedIn(folder)).toEqual({ games: [game], notices: [] })
})

test('the first save of a run, and one that changes more than moves, write it whole', async () => {
  const { folder, calls, game } = await playing()
  const assisted: Game = { ...game, assists: ['hint'] }
  await calls.saveGame(assisted)
  expect(changesIn(folder)).toEqual([])
  await calls.saveGame(playOn(assisted, 0))

  const next = await startApp(folder)
  const further = playOn((await savesOf(next.storage))[0]!, 0)
  await next.calls.saveGame(further)
  expect([changesIn(folder), (await savedIn(folder)).games]).toEqual([[], [further]])
})

test('a file that has grown by megabytes is written whole again', async () => {
  const { play, game, path, folder } = await playing()
  const many = Array.from({ length: 50_000 }, () => game.replay.moves[0]!.move)
  await play({ undone: many })
  expect(statSync(path).size).toBeGreaterThan(2 * 2 ** 20)
  const last = await play({ undone: undefined })
  expect([changesIn(folder), (await savedIn(folder)).games]).toEqual([[], [last]])
})

test('a change that does not follow from the last game sent saves nothing', async () => {
  const { folder, calls, game } = await playing()
  const change = { playedAt: game.playedAt, end: 0, moves: { kept: 99, added: [] } }
  expect(await calls.saveChange(game.id, change)).toBe(false)
  await calls.saveGame(game)
  expect(await calls.saveChange('another-game', changeBetween(game, game)!)).toBe(false)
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
      [before, after, next],
      [torn, after, next],
    ] as const
    for (const [file, copy, kept] of stops) {
      const folder = newFolder()
      cpSync(join(path, '..'), join(folder, 'saves'), { recursive: true })
      writeFileSync(pathIn(folder), file)
      writeFileSync(`${pathIn(folder)}.bak`, copy)
      expect((await savedIn(folder)).games).toEqual([kept])
    }
  }
})

test("nothing is added to another machine's file, or to a copy that was spoilt", async () => {
  const { folder, play, path } = await playing()
  const theirs = playedGame(7, { deal })
  writeFileSync(path, saveText(theirs))
  await play()
  expect(readFileSync(path, 'utf8')).toBe(saveText(theirs))
  rmSync(path)
  writeFileSync(`${pathIn(folder)}.bak`, '')
  const game = await play()
  expect(readFileSync(`${pathIn(folder)}.bak`, 'utf8')).toBe(readFileSync(pathIn(folder), 'utf8'))
  expect([changesIn(folder), (await savedIn(folder)).games]).toEqual([[], [game]])
})

test.runIf(CAN_LOCK)('while its copy is locked, the game goes into a new file', async () => {
  const { folder, lock } = await lockableFolder()
  const { play } = await playing(folder)
  lock(`${fileOf(folder, 'saves', first.id)}.bak`)
  const game = await play()
  expect([changesIn(folder), (await savedIn(folder)).games]).toEqual([[], [game]])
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
      const game = atOnce(SAVES.read(parseJson(spoilt)))
      expect(typeof game === 'string' || checkReplay(game.replay).ok).toBe(true)
    }),
    { seed: 1, numRuns: 20 * Number(process.env.GEMFALL_FUZZ_RUNS ?? 60) },
  )
})

/** Three moves of Zen, and the same game in its next stretch. */
function twoStretches() {
  const earlier = playedGame(3, { deal: newDeal('zen', 3) })
  const { board, score } = Session.resume(earlier.replay).state
  const next = {
    ...earlier.replay.deal,
    carried: { moves: 3, score, board: boardToRows(board), seed: 9 },
  }
  return { earlier, score, later: { ...earlier, replay: playedGame(3, { deal: next }).replay } }
}

test('when Zen begins a new stretch, the last one enters the history, and no old save of it returns', async () => {
  const folder = newFolder()
  const { storage, calls } = await startApp(folder)
  const { earlier, later, score } = twoStretches()
  await calls.saveGame(playedGame(3, { deal: earlier.replay.deal, moves: 2 }))
  const stale = await backupOf(storage)
  await calls.saveGame(earlier)
  await Promise.all([calls.saveGame(later), calls.saveGame(later)])
  await restore(storage, stale.text)
  await storage.flush()

  const again = await startApp(folder)
  const history = await again.calls.history()
  expect(score).toBeGreaterThan(0)
  expect(history.map((game) => [game.score, game.moves])).toEqual([
    [score, earlier.replay.moves.length],
  ])
  expect((await savesOf(again.storage)).map(({ id, replay }) => [id, replay])).toEqual([
    [earlier.id, later.replay],
  ])
})

test('a kill as a stretch of Zen turns leaves one game to go on with, and every move', async () => {
  const { storage, calls, folder } = await startApp(newFolder(), 'Ada')
  const { earlier, later, score } = twoStretches()
  // Last saved before its chain had scored.
  const before = { ...earlier.replay, end: earlier.replay.moves.at(-1)!.at }
  await calls.saveGame({ ...earlier, replay: before })
  await storage.flush()
  const states = await statesDuring(folder, () => calls.saveGame(later).then(() => storage.flush()))
  const found = new Set<string>()
  for (const state of states) {
    const next = await startApp(layOut(newFolder(), state))
    const saves = (await savesOf(next.storage)).map(({ replay }) => movesMade(replay))
    const history = (await next.calls.history()).map((game) => game.score)
    found.add(`saved at ${saves}; history ${history}`)
  }
  expect([...found]).toEqual(['saved at 3; history ', `saved at 6; history ${score}`])
})

test('Zen that is given up on the first move of a stretch keeps both stretches', async () => {
  const { storage, calls } = await startApp(newFolder(), 'Ada')
  const { earlier, later, score } = twoStretches()
  await calls.saveGame(earlier)
  await calls.finishGame(later)
  expect((await calls.history()).map((game) => game.score)).toEqual([scoreOf(later), score])
  expect(await savesOf(storage)).toEqual([])
})
