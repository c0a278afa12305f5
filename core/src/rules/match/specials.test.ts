import { expect, test } from 'vitest'
import { countTiles, withTile } from '../../board/board.ts'
import { boardFromRows, boardToRows } from '../../board/rows.ts'
import { advance } from '../../game/replay.ts'
import { move, stateOn, valueOf, wavesOf } from '../../testing/play.ts'
import { PAIRS } from '../events.ts'
import { gemmatch } from '../modes/gemmatch.ts'

// Each case is a move, the board before it, and the board that the first wave leaves, before
// anything falls. `1+` is a line, `1!` a bomb and `*` a wild. A case with no move is a finale.
const CASES: readonly (readonly [name: string, move: string | null, boards: string])[] = [
  [
    'a run of 3 makes nothing',
    'c2 c1',
    `
    4  5  4  5  4  |  4  5  4  5  4
    6  7  1  7  6  |  6  7  4  7  6
    1  1  4  5  4  |  .  .  .  5  4`,
  ],
  [
    'a run of 4 makes a line on the swapped tile',
    'c2 c1',
    `
    4  5  4  5  4  |  4  5  4  5  4
    6  7  1  7  6  |  6  7  4  7  6
    1  1  4  1  4  |  .  .  1+ .  4`,
  ],
  [
    'an upright run of 4 makes a line, whichever tile was grabbed',
    'a2 b2',
    `
    1  5  4  |  .  5  4
    1  7  6  |  .  7  6
    4  1  5  |  1+ 4  5
    1  7  6  |  .  7  6`,
  ],
  [
    'a run of 4 with no swapped tile makes a line near its middle',
    'd3 e3',
    `
    4  5  4  5  4  |  4  5  4  4  5
    6  7  6  7  6  |  6  7  6  7  6
    1  1  1  1  4  |  .  1+ .  .  4`,
  ],
  [
    'an L makes a bomb, and clears all its tiles',
    'a1 a2',
    `
    1  5  4  5  |  .  5  4  5
    1  7  6  7  |  .  7  6  7
    4  1  1  5  |  1! .  .  5
    1  7  6  7  |  4  7  6  7`,
  ],
  [
    'a T makes a bomb',
    'b1 b2',
    `
    4  1  4  5  |  4  .  4  5
    6  1  6  7  |  6  .  6  7
    1  4  1  5  |  .  1! .  5
    6  1  6  7  |  6  4  6  7`,
  ],
  [
    'a + makes a bomb',
    'a1 b2',
    `
    6  1  6  7  |  6  .  6  7
    1  4  1  5  |  .  1! .  5
    1  1  6  7  |  4  .  6  7`,
  ],
  [
    'a run of 5 makes a wild',
    'c2 c1',
    `
    4  5  4  5  4  |  4  5  4  5  4
    6  7  1  7  6  |  6  7  4  7  6
    1  1  4  1  1  |  .  .  *  .  .`,
  ],
  [
    'a run of 6 makes one wild, and clears all its tiles',
    'c2 c1',
    `
    4  5  4  5  4  5  |  4  5  4  5  4  5
    6  7  1  7  6  7  |  6  7  4  7  6  7
    1  1  4  1  1  1  |  .  .  *  .  .  .`,
  ],
  [
    'a run of 5 that crosses another makes only a wild',
    'c1 c2',
    `
    4  5  1  5  4  |  4  5  .  5  4
    6  7  1  7  6  |  6  7  .  7  6
    1  1  4  1  1  |  .  .  *  .  .
    6  7  1  7  6  |  6  7  4  7  6`,
  ],
  [
    'a run of 4 that crosses another makes only a bomb',
    'c1 c2',
    `
    4  5  1  5  4  |  4  5  .  5  4
    6  7  1  7  6  |  6  7  .  7  6
    1  1  4  1  5  |  .  .  1! .  5
    6  7  1  7  6  |  6  7  4  7  6`,
  ],
  [
    'two matches make a special each',
    'c2 c1',
    `
    4  5  4  5  4  |  4  5  4  5  4
    2  2  1  2  6  |  .  .  2+ .  6
    1  1  2  1  4  |  .  .  1+ .  4`,
  ],
  [
    'a block of runs makes one special, so it still clears tiles',
    'd1 c2',
    `
    1  1  1  4  |  .  .  .  4
    1  1  1  6  |  .  .  .  6
    1  1  5  4  |  .  .  1! 4
    6  7  6  1  |  6  7  6  5`,
  ],
  [
    'a line in a flat run clears its row',
    'c3 c2',
    `
    4  5  1  5  4  |  4  5  6  5  4
    1  1+ 6  7  6  |  .  .  .  .  .
    4  5  4  5  4  |  4  5  4  5  4`,
  ],
  [
    'a line in an upright run clears its column',
    'c3 b3',
    `
    4  5  4  |  4  .  4
    6  7  6  |  6  .  6
    4  5  1  |  4  .  5
    6  1+ 7  |  6  .  7
    4  1  4  |  4  .  4`,
  ],
  [
    'a line where two runs cross clears both ways, and the bomb that it makes stays',
    'b1 c2',
    `
    4  5  4  5  4  |  4  5  .  5  4
    6  7  1  7  6  |  6  7  .  7  6
    4  5  1  5  4  |  4  5  .  5  4
    1  1  4  7  6  |  .  .  1! .  .
    4  1+ 6  5  4  |  4  4  .  5  4`,
  ],
  [
    'a bomb in a run clears every tile that touches the match',
    'd4 d3',
    `
    4  5  4  5  4  5  |  4  5  4  5  4  5
    6  7  6  1  6  7  |  .  .  .  .  .  7
    4  1  1! 5  4  5  |  .  .  .  .  .  5
    6  7  6  7  6  7  |  .  .  .  .  .  7
    4  5  4  5  4  5  |  4  5  4  5  4  5`,
  ],
  [
    'a wild in a run clears every tile of its colour',
    'c2 c1',
    `
    1  5  3  5  2  |  .  5  3  5  2
    6  7  *  7  1  |  6  7  4  7  .
    1  1  4  5  4  |  .  .  .  5  4`,
  ],
  [
    'a wild joins a run through the other swapped tile',
    'a2 a1',
    `
    4  5  4  5  1  |  4  5  4  5  .
    1  7  6  7  6  |  4  7  6  7  6
    4  *  1  5  4  |  .  .  .  5  4`,
  ],
  [
    'a wild serves two colours at once',
    'c2 c1',
    `
    1  5  3  5  2  |  .  5  3  5  .
    6  7  *  7  6  |  6  7  4  7  6
    1  1  4  2  2  |  .  .  .  .  .`,
  ],
  [
    'a wild counts towards a longer run',
    'c2 c1',
    `
    1  5  3  5  4  |  .  5  3  5  4
    6  7  *  7  6  |  6  7  4  7  6
    1  1  4  1  4  |  .  .  1+ .  4`,
  ],
  [
    'a wild keeps out of a run that no swapped tile is in',
    'c3 c2',
    `
    4  5  2  5  4  |  4  5  6  5  4
    2  2  6  7  6  |  .  .  .  7  6
    1  1  *  5  4  |  1  1  *  5  4`,
  ],
  [
    'a line hit by a blast clears its row and column',
    'c1 c2',
    `
    4  5  4  5  4  |  4  5  4  .  4
    6  7  6  7  6  |  6  7  6  .  6
    1  1+ 4  2+ 5  |  .  .  .  .  .
    6  7  1  7  6  |  6  7  4  .  6`,
  ],
  [
    'a bomb hit by a blast clears its 3×3',
    'c1 c2',
    `
    4  5  4  5  4  5  |  4  5  4  5  4  5
    6  7  6  7  6  7  |  6  7  6  .  .  .
    1  1+ 4  5  2! 4  |  .  .  .  .  .  .
    6  7  1  7  6  7  |  6  7  4  .  .  .`,
  ],
  [
    'a wild hit by a blast clears the commonest colour',
    'c1 c2',
    `
    2  5  2  5  2  |  .  5  .  5  .
    6  2  7  2  6  |  6  .  7  .  6
    1  1+ 4  5  *  |  .  .  .  .  .
    6  7  1  7  2  |  6  7  4  7  .`,
  ],
  [
    'two wilds hit at once take a colour each',
    'c1 c2',
    `
    2  3  2  3  2  3  |  .  .  .  .  .  .
    7  2  4  2  3  2  |  7  .  4  .  .  .
    1  1+ 4  5  *  *  |  .  .  .  .  .  .
    6  7  1  3  4  5  |  6  7  4  .  4  5`,
  ],
  [
    'specials set each other off, each once',
    'c1 c2',
    `
    4  5  4  5  4  5  4  |  4  5  4  .  .  5  4
    6  7  6  7  2+ 7  6  |  .  .  .  .  .  .  .
    4  5  4  3! 4  5  4  |  4  5  .  .  .  5  4
    6  7  6  7  6  7  6  |  6  7  .  .  .  7  6
    1  1+ 4  2+ 5  4  5  |  .  .  .  .  .  .  .
    6  7  1  7  6  7  6  |  6  7  4  .  .  7  6`,
  ],
  [
    'a wild sets off the specials of its colour',
    'c2 c1',
    `
    4  5  4  5  1! |  4  5  4  .  .
    6  7  6  7  6  |  6  7  6  .  .
    4  5  3  5  4  |  4  5  3  5  4
    6  7  *  7  6  |  6  7  4  7  6
    1  1  4  5  4  |  .  .  .  5  4`,
  ],
  [
    'line and line clear a row and a column',
    'b3 c3',
    `
    4  5  4  5  4  |  4  5  .  5  4
    6  7  6  7  6  |  6  7  .  7  6
    4  1+ 2+ 5  4  |  .  .  .  .  .
    6  7  6  7  6  |  6  7  .  7  6
    4  5  4  5  4  |  4  5  .  5  4`,
  ],
  [
    'line and bomb clear 3 rows and 3 columns',
    'b3 c3',
    `
    4  5  4  5  4  |  4  .  .  .  4
    6  7  6  7  6  |  .  .  .  .  .
    4  1+ 2! 5  4  |  .  .  .  .  .
    6  7  6  7  6  |  .  .  .  .  .
    4  5  4  5  4  |  4  .  .  .  4`,
  ],
  [
    'line and bomb in a corner stop at the edges',
    'b2 a1',
    `
    4  5  4  5  |  .  .  4  5
    6  7  6  7  |  .  .  6  7
    4  1! 4  5  |  .  .  .  .
    2+ 7  6  7  |  .  .  .  .`,
  ],
  [
    'bomb and bomb clear 5×5',
    'c3 d3',
    `
    4  5  4  5  4  5  4  |  4  5  4  5  4  5  4
    6  7  6  7  6  7  6  |  6  .  .  .  .  .  6
    4  5  4  5  4  5  4  |  4  .  .  .  .  .  4
    6  7  1! 2! 6  7  6  |  6  .  .  .  .  .  6
    4  5  4  5  4  5  4  |  4  .  .  .  .  .  4
    6  7  6  7  6  7  6  |  6  .  .  .  .  .  6`,
  ],
  [
    'wild and line: every tile of that colour goes off as a line',
    'a1 b1',
    `
    4  5  4  5  4  |  .  5  4  .  4
    6  7  6  1  6  |  .  .  .  .  .
    4  5  4  5  4  |  .  5  4  .  4
    6  7  6  7  6  |  .  7  6  .  6
    *  1+ 4  5  4  |  .  .  .  .  .`,
  ],
  [
    'wild and bomb: every tile of that colour goes off as a bomb',
    'b1 a1',
    `
    4  5  4  5  4  |  4  5  .  .  .
    6  7  6  1  6  |  6  7  .  .  .
    4  5  4  5  4  |  4  5  .  .  .
    6  7  6  7  6  |  .  .  6  7  6
    *  1! 4  5  4  |  .  .  4  5  4`,
  ],
  [
    'wild and wild clear the whole board',
    'a1 b2',
    `
    4  5  4  2+ |  .  .  .  .
    6  *  6  7  |  .  .  .  .
    *  5  4  5  |  .  .  .  .`,
  ],
  [
    'a wild in a pair joins no run',
    'a1 a2',
    `
    4  5  4  5  |  4  5  4  5
    1! 6  6  7  |  .  .  6  7
    *  5  4  5  |  .  .  4  5`,
  ],
  [
    'the finale: a line clears its row and column',
    null,
    `
    4  5  4  |  4  .  4
    6  1+ 6  |  .  .  .
    4  5  4  |  4  .  4`,
  ],
  [
    'the finale: a bomb clears its 3×3',
    null,
    `
    4  5  4  5  |  4  5  4  5
    6  7  6  7  |  .  .  .  7
    4  1! 4  5  |  .  .  .  5
    6  7  6  7  |  .  .  .  7`,
  ],
  [
    'the finale: a wild clears the commonest colour',
    null,
    `
    2  5  2  4  |  .  5  .  4
    6  *  6  7  |  6  .  6  7
    4  2  5  2  |  4  .  5  .`,
  ],
  [
    'the finale: specials go off one by one, from the left',
    null,
    `
    4  5  4  5  2+ |  4  5  4  5  2+
    6  7  6  7  6  |  .  .  6  7  6
    1! 5  4  5  4  |  .  .  4  5  4`,
  ],
]

function firstWave(name: string | null, boards: string) {
  const lines = boards.trim().split('\n')
  const side = (place: number) => lines.map((line) => line.split('|')[place] ?? '')
  const start = stateOn(gemmatch, side(0), { seconds: 15 })
  const state = name ? valueOf(gemmatch.play(start, move(name), 0)).state : start
  const [wave] = wavesOf(advance(gemmatch, state, name ? 200 : 15_600).events)
  if (!wave) throw new Error('there was no wave')
  return { board: state.board, wave, after: boardFromRows(side(1)) }
}

test.each(CASES)('%s', (_, name, boards) => {
  const { board, wave, after } = firstWave(name, boards)
  let left = board
  for (const { cell } of wave.cleared) left = withTile(left, cell, null)
  for (const { cell, tile } of wave.made) left = withTile(left, cell, tile)
  expect(boardToRows(left)).toEqual(boardToRows(after))
  // Each tile scores once, and so does the one that became a special.
  expect(wave.points).toBe(countTiles(board) - countTiles(after) + wave.made.length)
})

test('the table has every pair', () => {
  const pairs = CASES.flatMap(([, name, boards]) => firstWave(name, boards).wave.pairs)
  expect(new Set(pairs)).toEqual(new Set(PAIRS))
})
