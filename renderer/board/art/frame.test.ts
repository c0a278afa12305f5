import { expect, test } from 'vitest'
import { type Spot, railsOf } from './frame.ts'

const cellsOf = (...rows: string[]): Spot[] =>
  rows.flatMap((row, y) => row.split('').flatMap((cell, x) => (cell === '#' ? [{ x, y }] : [])))

test('a plain board has four rails, each starting where the last one ended', () => {
  expect(railsOf(cellsOf('###', '###'))).toEqual([
    { x: 0, y: 2, turns: 0, length: 3, mitres: [1, 1] },
    { x: 0, y: 0, turns: 1, length: 2, mitres: [1, 1] },
    { x: 3, y: 0, turns: 2, length: 3, mitres: [1, 1] },
    { x: 3, y: 2, turns: 3, length: 2, mitres: [1, 1] },
  ])
})

test('a hole is framed too, with inner corners', () => {
  const short = railsOf(cellsOf('###', '#.#', '###')).filter(({ length }) => length === 1)
  expect(short.map(({ x, y }) => `${x} ${y}`).sort()).toEqual(['1 1', '1 2', '2 1', '2 2'])
  expect(short.flatMap(({ mitres }) => mitres)).toEqual(Array(8).fill(-1))
})

test('where two cells touch at a corner, no rail runs into the other', () => {
  const mitres = railsOf(cellsOf('#.', '.#')).flatMap((rail) => rail.mitres)
  expect(mitres.filter((mitre) => mitre < 0)).toHaveLength(4)
})
