import { type Cell, cellName, parseCell } from 'gemfall-core/internal/board'
import { describeProblem } from 'gemfall-core/internal/game'
import { scoreCollapse } from 'gemfall-core/internal/rules'
import { type Arguments, refuseExtra } from '../arguments.ts'
import { InputError, UsageError } from '../failure.ts'
import { loadBoard } from '../input-files.ts'
import { plural, print, printJson } from '../output.ts'

function readCells(file: string, moves: string): Cell[] {
  const words = moves.match(/[a-z]{1,2}[\s,]*\d+(?![^\s,;])|[^\s,;]+/gi) ?? []
  return words.map((word, index) => {
    const cell = parseCell(word)
    if (!cell)
      throw new InputError(
        file,
        `move ${index + 1} (${word.slice(0, 20)}) is not a cell such as c4`,
      )
    return cell
  })
}

export function run(args: Arguments): void {
  const [file] = args.operands
  const moves = args.flags.get('moves')
  if (file === undefined) throw new UsageError('score needs a board file')
  if (moves === undefined) throw new UsageError('score needs --moves, such as --moves "a1 c2"')
  refuseExtra(args, 1)

  const scored = scoreCollapse(loadBoard(file, args.flags), readCells(file, moves))
  if (!scored.ok) {
    const { number, cell, refusal } = scored.error
    throw new InputError(
      file,
      describeProblem({ cause: 'illegal-move', number, move: cellName(cell), refusal }),
    )
  }
  const { score, left, over } = scored.value
  if (args.flags.has('json')) printJson({ score, left, over })
  else print(`Score ${score}, ${plural(left, 'tile')} left, ${over ? 'game over' : 'moves remain'}`)
}
