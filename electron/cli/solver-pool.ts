import { on } from 'node:events'
import type { Worker } from 'node:worker_threads'
import type { Position, Solution } from 'gemfall-core/internal/engine'
import type { LaneJob, LaneReport } from './solver-worker.ts'
import { startWorker } from './start-worker.ts'

/** A thread costs about 12 MB before it searches, and the solver keeps under 500 MB in all. */
const MAX_THREADS = 16

export interface SolveOptions {
  readonly seconds: number
  /** Ends the search early, with the best game so far. */
  readonly signal?: AbortSignal
  /** Called with each game that beats all before it. */
  readonly onProgress?: (best: Solution) => void
}

/** Threads for the Collapse solver. Kept from board to board, they start each one already compiled. */
export class SolverPool {
  readonly #workers: readonly Worker[]

  constructor(threads: number) {
    this.#workers = Array.from({ length: Math.min(threads, MAX_THREADS) }, () =>
      startWorker('solver-worker'),
    )
  }

  /** One position at a time. */
  async solve(
    position: Position,
    { seconds, signal, onProgress }: SolveOptions,
  ): Promise<Solution> {
    const deadline = Date.now() + seconds * 1000
    const lanes = this.#workers.length
    const stop = new Int32Array(new SharedArrayBuffer(4))
    const stopAll = (): void => void Atomics.store(stop, 0, 1)
    let bestScore = -1

    const runLane = async (worker: Worker, lane: number): Promise<Solution> => {
      worker.postMessage({ position, lane, lanes, deadline, stop } satisfies LaneJob)
      for await (const [message] of on(worker, 'message')) {
        const { solution, done } = message as LaneReport
        if (solution.exact) stopAll()
        if (solution.score > bestScore) {
          bestScore = solution.score
          onProgress?.(solution)
        }
        if (done) return solution
      }
      throw new Error('a solver thread ended without an answer')
    }

    if (signal?.aborted) stopAll()
    signal?.addEventListener('abort', stopAll)
    try {
      const solutions = await Promise.all(this.#workers.map(runLane))
      return solutions.reduce((best, next) => (next.exact || next.score > best.score ? next : best))
    } finally {
      stopAll()
      signal?.removeEventListener('abort', stopAll)
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.terminate()))
  }
}
