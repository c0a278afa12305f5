import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { OBSTACLES, countObstacles } from '../board/terrain.ts'
import {
  levelCode,
  levelDeal,
  placeInJourney,
  readLevelCode,
  readLevelFile,
  writeLevelFile,
} from '../formats/index.ts'
import { startDeal } from '../game/deal.ts'
import { checkReplay } from '../game/replay.ts'
import { Session } from '../game/session.ts'
import { parseMove } from '../rules/move.ts'
import { LEVELS_IN_REGION, LEVEL_COUNT, REGIONS, journeyLevel, regionOf } from './journey.ts'

const NUMBERS = Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1)
const WINS = readFileSync(new URL('fixtures/wins.txt', import.meta.url), 'utf8').split(/\r?\n/)

test.each(NUMBERS)('level %i has a win with three stars', (number) => {
  const [seed, ...swaps] = WINS[number - 1].split(',')
  const session = new Session(levelDeal(journeyLevel(number), Number(seed)))
  for (const swap of swaps) {
    expect(session.play(parseMove(swap)!).ok).toBe(true)
    session.settle()
  }
  expect(checkReplay(session.replay())).toMatchObject({ ok: true, value: { won: true, stars: 3 } })
})

test('each level comes back from its file and its short code, and is known again', () => {
  for (const number of NUMBERS) {
    const file = journeyLevel(number)
    const sent = { ...file, level: { ...file.level, number: undefined } }
    expect(readLevelFile(writeLevelFile(file))).toEqual({ ok: true, value: sent })
    expect(readLevelCode(levelCode(file))).toEqual({ ok: true, value: sent })
    expect(levelCode(file).length).toBeLessThan(90)
    expect(placeInJourney(sent, LEVEL_COUNT)).toBe(number)
    expect(placeInJourney({ ...sent, moves: sent.moves + 1 }, LEVEL_COUNT)).toBeUndefined()
  }
})

test('sixty levels each have a name and a board of their own', () => {
  const levels = NUMBERS.map((number) => journeyLevel(number).level)
  expect(new Set(levels.map(({ name }) => name)).size).toBe(60)
  expect(new Set(levels.map(({ rows }) => rows.join())).size).toBe(60)
})

test('an obstacle is taught alone by its region’s first level, and never met before', () => {
  for (const number of NUMBERS) {
    const { board } = startDeal(levelDeal(journeyLevel(number), 1)).state
    const met = OBSTACLES.filter((obstacle) => countObstacles(board, obstacle) > 0)
    const known = REGIONS.slice(1, regionOf(number) + 1)
    expect(known).toEqual(expect.arrayContaining(met))
    expect(
      number % LEVELS_IN_REGION === 1 ? met : met.filter((each) => each === known.at(-1)),
    ).toEqual(known.slice(-1))
  }
})
