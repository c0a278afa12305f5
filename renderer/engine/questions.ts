import type { Analysis, Review } from 'gemfall-core/internal/engine'
import type { Replay } from 'gemfall-core/internal/game'
import { runJob } from './workers.ts'

/** `onProgress` hears the share done, from 0 to 1. */
export function reviewGame(
  replay: Replay,
  onProgress: (done: number) => void,
  signal: AbortSignal,
): Promise<Review> {
  return runJob({ name: 'review', input: replay }, signal, onProgress)
}

/** Two people share one record, so it holds the accuracy of neither. */
export function analysisOf({ par, engine, sides, ...review }: Review): Analysis {
  const accuracy = sides ? undefined : review.accuracy
  return { engine, ...(accuracy !== undefined && { accuracy }), ...(par !== undefined && { par }) }
}
