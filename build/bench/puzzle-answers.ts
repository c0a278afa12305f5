import { BANK } from 'gemfall-core/internal/bank'
import { modeOf, startDeal } from 'gemfall-core/internal/game'
import {
  PUZZLE_KINDS,
  type RatedPuzzle,
  answersOf,
  judgeMove,
  isReply,
  positionOf,
  puzzleDeal,
  refute,
} from 'gemfall-core/internal/puzzles'
import { settledState } from 'gemfall-core/internal/rules'
import { median } from './median.ts'
import { timed } from './timed.ts'

const ANSWER_GOAL_MS = 100
const LATER = 60_000

/** Milliseconds for the search, and for the slowest verdict and reason of any move along the solution. */
function measure(puzzle: RatedPuzzle): { search: number; verdict: number; reason: number } {
  const [search, answers] = timed(() => answersOf(puzzle))
  const deal = puzzleDeal(puzzle)
  const mode = modeOf(deal)
  let { state } = startDeal(deal)
  let [verdict, reason] = [0, 0]
  for (const [index, right] of puzzle.solution.entries()) {
    const before = state
    const others = isReply(puzzle, index) ? [] : mode.moves(before, index * LATER)
    for (const move of [...others, right]) {
      const [judging, judged] = timed(() => {
        const played = mode.play(before, move, index * LATER)
        if (played.ok) state = settledState(mode, played.value.state)
        return judgeMove(puzzle, answers, state, index + 1)
      })
      verdict = Math.max(verdict, judging)
      if (judged !== 'wrong') continue
      const position = positionOf(state, index + 1)
      reason = Math.max(reason, timed(() => refute(puzzle, position))[0])
    }
  }
  return { search, verdict, reason }
}

export async function run(): Promise<void> {
  console.log('Milliseconds of CPU over the whole bank: median, and worst.')
  console.log(`The goal for a verdict is ${ANSWER_GOAL_MS}. The other two run in a worker.`)
  const rows = PUZZLE_KINDS.map((kind) => {
    const all = BANK.filter((puzzle) => puzzle.kind === kind).map(measure)
    const spread = (part: keyof (typeof all)[number]): string => {
      const times = all.map((each) => each[part])
      return `${median(times).toFixed(1)}, ${Math.max(...times).toFixed(1)}`
    }
    return {
      kind,
      puzzles: all.length,
      'search on opening': spread('search'),
      'verdict on a move': spread('verdict'),
      'reason for a wrong one': spread('reason'),
    }
  })
  console.table(rows)
}
