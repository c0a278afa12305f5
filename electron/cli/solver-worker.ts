import { parentPort } from 'node:worker_threads'
import { type Position, type Solution, search } from 'gemfall-core/internal/engine'

export interface LaneJob {
  readonly position: Position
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

parentPort?.on('message', ({ position, lane, lanes, deadline, stop }: LaneJob) => {
  const timeLeft = (): number => deadline - Date.now()
  const solution = search(position, {
    lane,
    lanes,
    timeLeft,
    shouldStop: () => Atomics.load(stop, 0) === 1 || timeLeft() <= 0,
    onBest: (best) => report(best, false),
  })
  report(solution, true)
})
