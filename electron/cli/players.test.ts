import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { BANK } from 'gemfall-core/internal/bank'
import { autoplay } from 'gemfall-core/internal/engine'
import { gameCode } from 'gemfall-core/internal/formats'
import { newDeal } from 'gemfall-core/internal/game'
import { dailyDeal, localDate } from 'gemfall-core/internal/progress'
import { moveName } from 'gemfall-core/internal/rules'
import { openTerminalStorage } from '../storage/terminal.ts'
import { playedGame } from '../storage/testing/games.ts'
import { newFolder } from '../storage/testing/open.ts'
import { builtCommand, jsonLines } from './testing/command.ts'

const { run } = builtCommand()
const typed = (...lines: string[]) => ({ input: `${lines.join('\n')}\n` })
const puzzle = BANK.find(({ kind }) => kind === 'endgame')!
const solution = puzzle.solution.map(moveName)

function household(fixture?: string) {
  const folder = newFolder(fixture)
  const gemfall = (args: string[], ...lines: string[]) =>
    run([...args, `--user-data-dir=${folder}`], typed(...lines))
  const listed = async () => jsonLines((await gemfall(['players', '--json'])).out)
  return { folder, gemfall, listed }
}

test('an empty folder has no players, and says how to add one', async () => {
  const { gemfall, listed } = household()
  expect(await listed()).toEqual([])
  expect((await gemfall(['players'])).out).toContain('gemfall play --name NAME')
})

test('the names of an older folder are players, with their figures', async () => {
  const { gemfall, listed } = household('release-2/data')
  expect(new Set(await listed())).toEqual(
    new Set([
      { name: 'Ada', games: 8, stars: 5, puzzleRating: 1199, unfinished: 2 },
      { name: 'Bo', games: 5, stars: 2, puzzleRating: 1085, unfinished: 3 },
    ]),
  )
  expect((await gemfall(['players'])).out).toMatch(/^ +8 +2 +5 +1199\? +Ada$/m)
})

test('--name asks for none, and each player’s first try at a deal is clean', async () => {
  const { gemfall, listed } = household()
  const deal = newDeal('collapse', 1, { cols: 4, rows: 4, colours: 2 })
  const moves = autoplay(deal).moves.map(({ move }) => moveName(move))
  const play = async (name: string) =>
    (await gemfall(['play', gameCode(deal)!, '--name', name], '1', ...moves, 'q')).out
  const outs = [await play('Zoë'), await play('Bo'), await play('ZOE\u0308')]
  expect(outs.join()).not.toContain('Your name')
  expect(outs.map((out) => /seen this board/.test(out))).toEqual([false, false, true])
  expect(await listed()).toMatchObject([
    { name: 'Zoë', games: 2, puzzleRating: null },
    { name: 'Bo', games: 1 },
  ])
})

test('a rating and a difficulty are their player’s, and last', async () => {
  const { folder, gemfall, listed } = household()
  await gemfall(['play', '--puzzle', puzzle.id, '--name=Ada'], ...solution, 'harder')
  await gemfall(['play', '--puzzle', puzzle.id, '--name=Bo'], 'hint', ...solution)
  const [ada, bo] = await listed()
  expect([ada.puzzleRating > 1000, bo.puzzleRating < 1000]).toEqual([true, true])
  const storage = openTerminalStorage(folder)
  const difficultyOf = async (name: string) =>
    (await storage.playAs(name).then(storage.household)).settings.puzzleDifficulty
  expect([await difficultyOf('Ada'), await difficultyOf('Bo')]).toEqual(['harder', 'normal'])
})

test('with Gentle, hints come unasked, a level has more moves, and no rating is shown', async () => {
  const { gemfall, listed } = household('household-1/data')
  const level = async (name: string) =>
    (await gemfall(['play', '--level', '1', '--name', name], '1')).out
  const [gentle, plain] = [await level('Bo'), await level('Ada')]
  const moves = (out: string) => Number(/Moves(?: left)?:? (\d+)/i.exec(out)?.[1])
  expect(moves(gentle)).toBe(Math.ceil(1.5 * moves(plain)))
  expect([gentle.includes('Hint:'), plain.includes('Hint:')]).toEqual([true, false])
  const { out } = await gemfall(['play', '--puzzle', puzzle.id, '--name=Bo'], ...solution)
  expect(out).toContain('Solved')
  expect(out).not.toMatch(/rating|estimated/i)
  expect((await listed())[0]).toMatchObject({ name: 'Bo', puzzleRating: null })
})

test('a file that gives no record is named, since the figures then lack it', async () => {
  const { folder, gemfall } = household('household-1/data')
  writeFileSync(join(folder, 'puzzles/spoilt.json'), '[]')
  expect((await gemfall(['players'])).err).toMatch(/spoilt\.json.*figures may be wrong/)
})

test('a daily that waits in the window is asked about', async () => {
  const { folder, gemfall } = household()
  const daily = localDate(new Date())
  const storage = openTerminalStorage(folder)
  await storage.saveGame(playedGame(1, { deal: dailyDeal('blitz', daily), daily }))
  const played = async (name: string) =>
    (await gemfall(['play', '--mode=blitz', '--daily', '--name', name], '1', 'n')).out
  expect(await played('Ada')).toMatch(/waits in the window(?![^]*Your move)/)
  expect(await played('Bo')).toContain('this try counts')
})

test('a name stays text', async () => {
  const { gemfall } = household()
  await gemfall(['play', '--name', '\u001b[2J../<b>'], 'q')
  const { out } = await gemfall(['players'])
  expect([out.includes('\u001b'), out.includes('../<b>')]).toEqual([false, true])
})
