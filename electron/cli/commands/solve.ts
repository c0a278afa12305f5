import { availableParallelism } from 'node:os'
import { type Board, cellName } from 'gemfall-core/internal/board'
import type { Solution } from 'gemfall-core/internal/engine'
import { scoreCollapse } from 'gemfall-core/internal/rules'
import { type Arguments, type Flags, wholeNumber } from '../arguments.ts'
import { InputError, UsageError, forEachInput } from '../failure.ts'
import { type ListedBoard, blankFlag, listBoards } from '../input-files.ts'
import { plural, print, printJson, printable } from '../output.ts'
import { Progress } from '../progress.ts'
import { SolverPool } from '../solver-pool.ts'
import { stopSignal } from '../stop-signal.ts'

const DEFAULT_SECONDS = 5
const MAX_SECONDS = 7 * 24 * 60 * 60
/** The pool starts fewer, but a script may pass the cores of a large machine. */
const MAX_THREADS_ASKED = 256

function secondsFlag(flags: Flags): number {
  const text = flags.get('time') ?? `${DEFAULT_SECONDS}`
  const seconds = Number(text.replace(/s$/, ''))
  if (seconds > 0 && seconds <= MAX_SECONDS) return seconds
  throw new UsageError(
    `--time must be a number of seconds above 0 and up to ${MAX_SECONDS}, not "${text}"`,
  )
}

function printSolution(
  file: string,
  { number, label }: ListedBoard,
  board: Board,
  solution: Solution,
  json: boolean,
): void {
  const checked = scoreCollapse(board, solution.moves)
  if (!checked.ok || checked.value.score !== solution.score) {
    throw new InputError(
      label,
      "the solver's game does not follow the rules: this is a fault in Gemfall",
    )
  }
  const { score, left } = checked.value
  const moves = solution.moves.map(cellName).join(' ')
  if (json) return printJson({ file, board: number, score, cleared: left === 0, moves })
  const end = left === 0 ? 'board cleared' : `${plural(left, 'tile')} left`
  const proof = solution.exact ? 'exact: no game scores more' : 'best found'
  print(`${printable(label)}: score ${score}, ${end} (${proof})`, moves || 'The board has no move.')
}

function threadsFlag(flags: Flags): number {
  const text = flags.get('threads')
  return text === undefined
    ? availableParallelism()
    : wholeNumber('--threads', text, { min: 1, max: MAX_THREADS_ASKED })
}

export async function run({ operands, flags }: Arguments): Promise<void> {
  const seconds = secondsFlag(flags)
  const threads = threadsFlag(flags)
  // Wrong usage is said once, not for each file.
  blankFlag(flags)
  if (operands.length === 0) throw new UsageError('solve needs a board file')

  const pool = new SolverPool(threads)
  let signal: AbortSignal | undefined
  await forEachInput(operands, async (file, index) => {
    if (signal?.aborted) return
    const boards = listBoards(file, flags)
    // Not before, or Ctrl+C could not end a wait for standard input.
    signal ??= stopSignal()
    const place = operands.length > 1 ? `${index + 1}/${operands.length} ` : ''
    await forEachInput(boards, async (listed) => {
      if (signal?.aborted) return
      const board = listed.load()
      const total = boards.length > 1 ? ` of ${boards.length}` : ''
      const began = performance.now()
      let best = 0
      const progress = new Progress(`${place}${listed.label}${total}`, () => {
        const spent = Math.min(seconds, (performance.now() - began) / 1000)
        return [spent / seconds, `${Math.ceil(seconds - spent)} s left, best ${best}`]
      })
      const onProgress = ({ score }: Solution): void => void (best = score)
      const solution = await pool
        .solve({ board, closeColumns: true }, { seconds, signal, onProgress })
        .finally(() => progress.end())
      printSolution(file, listed, board, solution, flags.has('json'))
    })
  })
  await pool.close()
}
