import { parentPort } from 'node:worker_threads'
import { type Puzzle, type Solution, search } from '../src/solver/collapse/index.ts'

export interface LaneJob {
  readonly puzzle: Puzzle
  readonly lane: number
  readonly lanes: number
  /** As `Date.now()`, which all threads share. */
  readonly deadline: number
  /** Set to 1 to stop. It is shared memory because a searching thread reads no messages. */
  readonly stop: Int32Array
}

export interface LaneReport {
  readonly solution: Solution
  readonly done: boolean
}

function report(solution: Solution, done: boolean): void {
  parentPort?.postMessage({ solution, done } satisfies LaneReport)
}

parentPort?.on('message', ({ puzzle, lane, lanes, deadline, stop }: LaneJob) => {
  const timeLeft = (): number => deadline - Date.now()
  const solution = search(puzzle, {
    lane,
    lanes,
    timeLeft,
    shouldStop: () => Atomics.load(stop, 0) === 1 || timeLeft() <= 0,
    onBest: (best) => report(best, false),
  })
  report(solution, true)
})
