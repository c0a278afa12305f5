import fc from 'fast-check'
import { expect, test } from 'vitest'
import { atOnce } from '../base/work.ts'
import { MAX_MOVES } from '../game/replay.ts'
import type { TimedMove } from '../rules/move.ts'
import { MOVES_A_STEP, readingMoves, writingMoves } from './move-text.ts'

const read = (text: string) => atOnce(readingMoves(text))
const write = (moves: readonly TimedMove[]) => atOnce(writingMoves(moves))

test.each([0, 1, MOVES_A_STEP, 2 * MOVES_A_STEP + 1])(
  '%d moves come back as they were',
  (length) => {
    const moves = Array.from({ length }, (_, at): TimedMove => {
      const [from, to] = [at, at + 1].map((place) => ({ col: place % 50, row: place % 47 }))
      return {
        at,
        move: at % 2 ? { kind: 'pick', cell: from! } : { kind: 'swap', from: from!, to: to! },
      }
    })
    expect(read(write(moves))).toEqual(moves)
  },
)

test.each(['0 a1', '0 a1,,', 'a1,', '-1 a1,', '1.5 a1,', '0 11,', '0,1 a1,'])(
  '%s is refused',
  (text) => {
    expect(read(text)).toBeNull()
  },
)

test('more moves than a replay holds are refused', () => {
  expect(read('0 a1,'.repeat(MAX_MOVES + 1))).toBeNull()
})

test('any text is refused, or gives moves that can be written and read again', () => {
  const piece = fc.constantFrom('0 a1,', '12 b2 c3,', '7', ' ', ',', 'zz', 'A', '0', '-', '\n')
  fc.assert(
    fc.property(fc.string({ unit: piece }), (text) => {
      const moves = read(text)
      if (moves) expect(read(write(moves))).toEqual(moves)
    }),
    { seed: 1, numRuns: 2000 },
  )
})
