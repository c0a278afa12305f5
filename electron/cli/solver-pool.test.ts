import { afterAll, expect, test } from 'vitest'
import { scoreCollapse } from 'gemfall-core/internal/rules'
import { randomPosition } from 'gemfall-core/internal/testing'
import { SolverPool } from './solver-pool.ts'

const HOUR = 3600
const pool = new SolverPool(2)
afterAll(() => pool.close())

function expectLegal(position, { moves, score }) {
  expect(scoreCollapse(position.board, moves)).toMatchObject({ value: { score, over: true } })
}

test('returns the best game that any thread reported when time is up', async () => {
  const position = randomPosition({ cols: 15, rows: 15, colours: 5 }, 1)
  const scores = []
  const onProgress = ({ score }) => scores.push(score)
  const solution = await pool.solve(position, { seconds: 0.3, onProgress })
  expectLegal(position, solution)
  expect(scores).toEqual([...new Set(scores)].toSorted((a, b) => a - b))
  expect(solution.score).toBe(scores.at(-1))
})

test('an abort ends the search with the best game so far', async () => {
  const position = randomPosition({ cols: 30, rows: 30, colours: 5 }, 2)
  const abort = new AbortController()
  const options = { seconds: HOUR, signal: abort.signal, onProgress: () => abort.abort() }
  expectLegal(position, await pool.solve(position, options))
  expectLegal(position, await pool.solve(position, options))
})

test('a proof ends the search early', async () => {
  const position = randomPosition({ cols: 6, rows: 5, colours: 3 }, 3)
  const solution = await pool.solve(position, { seconds: HOUR })
  expectLegal(position, solution)
  expect(solution.exact).toBe(true)
})
