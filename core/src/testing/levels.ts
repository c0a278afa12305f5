import fc from 'fast-check'
import { MAX_SEED } from '../base/rng.ts'
import type { Board } from '../board/board.ts'
import { groundAt } from '../board/terrain.ts'
import { tileMark } from '../board/rows.ts'
import { type Deal, checkDeal, newDeal } from '../game/deal.ts'
import type { Goal } from '../rules/goals.ts'

const NEVER: Goal = { kind: 'score', count: 1e9 }

/** A level on this picture, which by default cannot be won. */
export function levelOn(
  rows: readonly string[],
  { goals = [NEVER], moves = 9, colours = 6, seed = 1 } = {},
): Deal {
  const size = { cols: rows[0].trim().split(/ +/).length, rows: rows.length }
  const level = {
    name: 'Test',
    rows: rows.map((row) => row.trim().replaceAll(/ +/g, ' ')),
    stars: [1000, 100_000],
  } as const
  return { ...newDeal('blitz', seed, { ...size, colours, moves }), level, goals }
}

/** As a level would write it, with `.` for a blank. */
export function pictureOf(board: Board): string[] {
  const mark = (index: number) => {
    const tile = board.tiles[index]
    const { hole, cage, frost = 0 } = groundAt(board, index)
    const piece = { rock: tile?.hard ? 'rr' : 'r', relic: 'v', moss: 'm', gem: tileMark(tile) }[
      tile?.obstacle ?? 'gem'
    ]
    return hole ? '-' : piece + (cage ? 'c' : '') + 'f'.repeat(frost)
  }
  return Array.from({ length: board.rows }, (_, row) =>
    Array.from({ length: board.cols }, (__, col) => mark(col * board.rows + row)).join(' '),
  ).toReversed()
}

const anyCell = fc.oneof(
  { weight: 3, arbitrary: fc.constant('.') },
  {
    weight: 2,
    arbitrary: fc.constantFrom(
      '-',
      '-',
      'f',
      'ff',
      'r',
      'rrf',
      'v',
      'c',
      'cf',
      'm',
      '1+',
      '2!',
      '*',
    ),
  },
)

/** Any small level that can be dealt, with every obstacle mixed in. */
export const anyLevel: fc.Arbitrary<Deal> = fc
  .record({
    cells: fc.noBias(fc.array(anyCell, { minLength: 49, maxLength: 49 })),
    side: fc.integer({ min: 5, max: 7 }),
    colours: fc.integer({ min: 4, max: 7 }),
    moves: fc.integer({ min: 3, max: 30 }),
    count: fc.integer({ min: 3, max: 60 }),
    seed: fc.integer({ min: 0, max: MAX_SEED }),
  })
  .map(({ cells, side, count, ...rest }) => {
    const rows = Array.from({ length: side }, (_, row) =>
      cells.slice(row * side, (row + 1) * side).join(' '),
    )
    return levelOn(rows, { ...rest, goals: [{ kind: 'collect', colour: 1, count }] })
  })
  .filter((deal) => checkDeal(deal) === null)
