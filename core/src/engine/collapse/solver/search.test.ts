import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { countTiles, makeBoard } from '../../../board/board.ts'
import { allGroups } from '../../../board/groups.ts'
import { pickGroup, scoreCollapse } from '../../../rules/collapse/pick.ts'
import { randomPosition } from '../../../testing/positions.ts'
import { QUICK_WORK, findClearing, par, search, solveWithWork } from './search.ts'

const STANDARD = { cols: 15, rows: 15, colours: 5 }
const LARGEST = { cols: 50, rows: 50, colours: 5 }

function moves({ board, closeColumns }) {
  return allGroups(board).flatMap(([cell]) => {
    const picked = pickGroup(board, cell, closeColumns)
    return picked.ok ? [picked.value] : []
  })
}

/** Every game, by the ordinary rules. */
function bruteForce(position, known = new Map()) {
  const key = position.board.tiles.map((tile) => tile?.colour ?? 0).join('')
  if (!known.has(key)) {
    const best = { score: 0, clearable: countTiles(position.board) === 0 }
    for (const { board, points, bonus } of moves(position)) {
      const rest = bruteForce({ ...position, board }, known)
      best.score = Math.max(best.score, points + bonus + rest.score)
      best.clearable ||= rest.clearable
    }
    known.set(key, best)
  }
  return known.get(key)
}

/** New boards, and boards whose columns are cut short or to nothing, as a file may give them. */
function positions(side, colours) {
  const size = fc.integer({ min: 1, max: side })
  const kind = fc.record({ cols: size, rows: size, colours: fc.integer({ min: 1, max: colours }) })
  const heights = fc.array(fc.nat(side), { maxLength: side })
  return fc.tuple(kind, fc.nat(), fc.boolean(), heights).map(([kind, seed, closeColumns, tops]) => {
    const { tiles } = randomPosition(kind, seed).board
    const board = makeBoard(kind, ({ col, row }, at) => (row >= tops[col] ? null : tiles[at]))
    return { board, closeColumns }
  })
}

function expectLegal({ board, closeColumns }, { moves, score, cleared }) {
  const played = scoreCollapse(board, moves, closeColumns)
  expect(played).toMatchObject({ value: { score, over: true } })
  expect(cleared).toBe(played.value.left === 0)
}

/** A control whose clock moves on a millisecond each time the search asks whether to stop. */
function controlFor(polls, extra = {}) {
  const reported = []
  const onBest = (solution) => reported.push(solution)
  const control = { lane: 0, lanes: 1, shouldStop: () => polls-- <= 0, onBest, ...extra }
  return { control, reported, timeLeft: () => polls }
}

describe('solveWithWork', () => {
  test('proves the score that trying every game gives', () => {
    const property = fc.property(positions(5, 4), (position) => {
      const solution = solveWithWork(position, QUICK_WORK)
      expectLegal(position, solution)
      expect(solution).toMatchObject({ score: bruteForce(position).score, exact: true })
    })
    fc.assert(property, { seed: 1, numRuns: 150 })
  })

  test.each([true, false])('claims no false proof when short of work (closing: %s)', (closing) => {
    const proved = new Set()
    for (let seed = 0; seed < 8; seed++) {
      const position = randomPosition({ cols: 6, rows: 4, colours: 3 }, seed, closing)
      const best = bruteForce(position).score
      for (const work of [100, 3000, 10_000, QUICK_WORK]) {
        const { score, exact } = solveWithWork(position, work)
        proved.add(exact)
        expect(score).toBeLessThanOrEqual(best)
        if (exact) expect(score).toBe(best)
      }
    }
    expect(proved).toEqual(new Set([true, false]))
  })

  test('plays a whole legal game on any board with any work', () => {
    const work = fc.constantFrom(0, 5000, 200_000)
    const property = fc.property(positions(50, 7), work, (position, work) => {
      expectLegal(position, solveWithWork(position, work))
    })
    fc.assert(property, { seed: 2, numRuns: 40 })
  })

  test.each([STANDARD, LARGEST])('work beats the first game on $cols×$rows', (kind) => {
    const position = randomPosition(kind, 3)
    expect(solveWithWork(position, QUICK_WORK).score).toBeGreaterThan(
      solveWithWork(position, 0).score,
    )
  })
})

test('the same work gives the same game, whatever was solved before it', () => {
  const position = randomPosition({ cols: 12, rows: 10, colours: 4 }, 4)
  const first = solveWithWork(position, QUICK_WORK)
  solveWithWork(randomPosition(STANDARD, 5), QUICK_WORK)
  expect(solveWithWork(position, QUICK_WORK)).toEqual(first)
})

test('a search is not disturbed by another between its passes', () => {
  const position = randomPosition(STANDARD, 11)
  const onBest = () =>
    solveWithWork(randomPosition({ cols: 9, rows: 9, colours: 3 }, 1, false), 9e4)
  const alone = search(position, controlFor(300).control)
  expect(search(position, controlFor(300, { onBest }).control)).toEqual(alone)
})

test('par is that of this ENGINE_VERSION, which must rise if a release changes it', () => {
  const kinds = [{ cols: 12, rows: 10, colours: 4 }, STANDARD]
  expect(kinds.map((kind) => par(randomPosition(kind, 1)).score)).toMatchInlineSnapshot(`
    [
      2308,
      3885,
    ]
  `)
})

test('par is repeatable, and is the best score of a board small enough to search whole', () => {
  const position = randomPosition({ cols: 6, rows: 5, colours: 3 }, 4)
  expect(par(position)).toEqual(par(position))
  expect(par(position)).toMatchObject({ score: bruteForce(position).score, exact: true })
})

describe('search', () => {
  test('stopped at once, it still reports and returns a whole game', () => {
    const position = randomPosition(LARGEST, 6)
    const { control, reported } = controlFor(0)
    const solution = search(position, control)
    expectLegal(position, solution)
    expect(reported).toEqual([solution])
  })

  test.each([true, false])('reports ever better games (time known: %s)', (known) => {
    const position = randomPosition(STANDARD, 7)
    const { control, reported, timeLeft } = controlFor(400, { lane: 1, lanes: 2 })
    const solution = search(position, known ? { ...control, timeLeft } : control)
    const scores = reported.map(({ score }) => score)
    expect(scores.length).toBeGreaterThan(1)
    expect(scores).toEqual([...new Set(scores)].toSorted((a, b) => a - b))
    expect(reported.at(-1)).toEqual(solution)
    for (const each of reported) expectLegal(position, each)
  })

  test('returns unasked once its game is proved', () => {
    const position = randomPosition({ cols: 7, rows: 6, colours: 3 }, 8)
    expect(search(position, controlFor(Infinity).control).exact).toBe(true)
  })
})

describe('findClearing', () => {
  function expectClears({ board, closeColumns }, way) {
    expect(scoreCollapse(board, way, closeColumns)).toMatchObject({ value: { left: 0 } })
  }

  test('finds a way on a small board exactly when there is one', () => {
    const property = fc.property(positions(5, 3), (position) => {
      const way = findClearing(position, QUICK_WORK)
      expect(way !== null).toBe(bruteForce(position).clearable)
      if (way) expectClears(position, way)
    })
    fc.assert(property, { seed: 9, numRuns: 100 })
  })

  test('empties a standard board', () => {
    const position = randomPosition(STANDARD, 10)
    expectClears(position, findClearing(position, 10 * QUICK_WORK))
  })
})
