import { type Signal, signal } from '@preact/signals'
import type { HintedReplay, Review } from 'gemfall-core/internal/engine'
import type { Replay } from 'gemfall-core/internal/game'
import { analysisOf, reviewGame } from '../engine/questions.ts'
import { bridge } from '../state/bridge.ts'
import type { Shown } from '../state/routes.ts'
import { unpack } from '../state/unpack.ts'

const REVIEWS_KEPT = 4
/** Work that nobody wants goes on this long, as the next screen may want it. */
const HANDOVER_MS = 1000

/** A review, or the share of it that is done. */
export type ReviewState = Review | number | 'failed'

/** One game's review, which several may wait for. */
export interface Reviewing {
  readonly state: Signal<ReviewState>
  /** Settles when what was found is stored, or the work has stopped. */
  readonly done: Promise<void>
}

interface Job extends Reviewing {
  readonly stop: AbortController
  wanted: number
}

/** By the game's id if it is in the history. Oldest first. */
const jobs = new Map<string | Replay, Job>()

/** Rises each time that an analysis has been stored. */
export const analysesKept = signal(0)

function start({ game: { id, replay, hinted, versus }, own }: Shown): Job {
  const state = signal<ReviewState>(0)
  const stop = new AbortController()
  const played: HintedReplay = { ...replay, hinted, versus }
  const keep = async (review: Review): Promise<void> => {
    state.value = review
    if (!own || !id) return
    await bridge.call('keepAnalysis', id, analysisOf(review))
    analysesKept.value++
  }
  const fail = (error: unknown): void => {
    if (!stop.signal.aborted) console.error(error)
    state.value = 'failed'
  }
  const done = reviewGame(played, (share) => (state.value = share), stop.signal).then(keep, fail)
  return { state, done, stop, wanted: 0 }
}

/** Reviews a game once, however many ask, for as long as any of them has not left. */
export function wantReview(shown: Shown, leaving: AbortSignal): Reviewing {
  const key = (shown.own && shown.game.id) || shown.game.replay
  const known = jobs.get(key)
  const job = known && known.state.peek() !== 'failed' ? known : start(shown)
  jobs.delete(key)
  jobs.set(key, job)
  for (const old of [...jobs.keys()].slice(0, -REVIEWS_KEPT)) jobs.delete(old)
  job.wanted++
  const leave = (): void => {
    if (--job.wanted === 0) job.stop.abort()
  }
  leaving.addEventListener('abort', () => setTimeout(leave, HANDOVER_MS), { once: true })
  return job
}

/** Reviews a game of the history, and stores what is found. `null` if that could not be done. */
export async function reviewStored(id: string, leaving: AbortSignal): Promise<Review | null> {
  const loaded = await bridge.call('loadGame', id)
  const game = loaded.ok ? await unpack(loaded.value) : null
  if (!game || leaving.aborted) return null
  const { state, done } = wantReview({ game, own: true }, leaving)
  await done
  const found = state.peek()
  return typeof found === 'object' ? found : null
}
