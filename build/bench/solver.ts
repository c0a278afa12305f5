import { readdirSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import type { Board } from 'gemfall-core/internal/board'
import { randomPosition } from '../../core/src/testing/positions.ts'
import { scoreCollapse } from 'gemfall-core/internal/rules'
import { loadBoard } from '../../electron/cli/input-files.ts'
import { SolverPool } from '../../electron/cli/solver-pool.ts'
import { userFolder } from '../setup/desktop.mjs'
import { otherGemfall, randomPlayouts } from './solver-baseline.ts'

interface Named {
  readonly name: string
  readonly board: Board
}

const GENERATED = [
  { cols: 8, rows: 8, colours: 3 },
  { cols: 12, rows: 10, colours: 4 },
  { cols: 15, rows: 15, colours: 3 },
  { cols: 15, rows: 15, colours: 5 },
  { cols: 15, rows: 15, colours: 7 },
  { cols: 20, rows: 20, colours: 4 },
  { cols: 30, rows: 30, colours: 6 },
  { cols: 50, rows: 50, colours: 5 },
]

function generated(): Named[] {
  return GENERATED.map((kind, seed) => ({
    name: `${kind.cols}×${kind.rows}, ${kind.colours} colours`,
    board: randomPosition(kind, seed).board,
  }))
}

/** Reads the folder's `boards` folder instead, if it has one. */
function boardsIn(folder: string): Named[] {
  const entries = readdirSync(folder, { withFileTypes: true })
  if (entries.some((entry) => entry.isDirectory() && entry.name === 'boards')) {
    return boardsIn(join(folder, 'boards'))
  }
  const names = entries.filter((entry) => !entry.isDirectory() && !entry.name.startsWith('.'))
  if (names.length === 0) throw new Error(`${folder} holds no board files`)
  return names
    .map(({ name }) => ({ name, board: loadBoard(join(folder, name)) }))
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
}

function printRow(
  name: string,
  solver: string | number,
  baseline: string | number,
  note = '',
): void {
  console.log(
    `${name.padEnd(20)}${`${solver}`.padStart(9)}${`${baseline}`.padStart(10)}  ${note}`.trimEnd(),
  )
}

export async function run(args: string[]): Promise<void> {
  const options = { time: { type: 'string', default: '1' }, beside: { type: 'string' } } as const
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true })
  const seconds = Number(values.time)
  if (!(seconds > 0)) throw new Error(`--time must be a number of seconds, not "${values.time}"`)
  const [folder] = positionals
  const boards = folder === undefined ? generated() : boardsIn(resolve(userFolder, folder))
  const threads = availableParallelism()
  const { beside } = values
  const baselineOf = beside ? otherGemfall(resolve(userFolder, beside)) : randomPlayouts
  const other = beside ? `that of ${beside} on as many` : 'random playouts on one'
  console.log(`${seconds} s a board: the solver on ${threads} threads, and ${other}.`)
  printRow('board', 'solver', 'baseline')
  const pool = new SolverPool(threads)
  const total = { solver: 0, baseline: 0 }
  try {
    // Starting the threads is not counted against the first board.
    await pool.solve(randomPosition({ cols: 3, rows: 2, colours: 2 }, 0), { seconds })
    for (const { name, board } of boards) {
      const { moves, score, cleared, exact } = await pool.solve(
        { board, closeColumns: true },
        { seconds },
      )
      const checked = scoreCollapse(board, moves)
      if (!checked.ok || !checked.value.over || checked.value.score !== score) {
        throw new Error(`${name}: the solver's game does not follow the rules`)
      }
      const baseline = baselineOf(board, seconds)
      total.solver += score
      total.baseline += baseline
      printRow(
        name,
        score,
        baseline,
        [cleared && 'cleared', exact && 'exact'].filter(Boolean).join(', '),
      )
    }
  } finally {
    await pool.close()
  }
  printRow('total', total.solver, total.baseline, `${(total.solver / total.baseline).toFixed(3)}×`)
  console.log(`Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`)
}
