// The bots' slower work on a level, with progress.
import { setImmediate as nextTurn } from 'node:timers/promises'
import { type Work, paced, watched } from 'gemfall-core/internal/base'
import { fittingStars } from 'gemfall-core/internal/engine'
import type { LevelDraft, LevelFile } from 'gemfall-core/internal/formats'
import type { Deal } from 'gemfall-core/internal/game'
import {
  type LevelOrder,
  generating,
  orderOfPlace,
  withTruePlace,
} from 'gemfall-core/internal/workshop'
import { Progress } from './progress.ts'

const SLICE_MS = 30

const placed = new Map<string, LevelFile>()

/** Throws the reason of `stop`, once that aborts. */
async function withProgress<T>(words: string, work: Work<T>, stop?: AbortSignal): Promise<T> {
  stop?.throwIfAborted()
  let done = 0
  const progress = new Progress('', () => [done, words])
  const told = watched(work, (share) => {
    done = share
    stop?.throwIfAborted()
  })
  return paced(told, SLICE_MS, Date.now, nextTurn).finally(() => progress.end())
}

export async function makeLevel(
  order: LevelOrder,
  stop?: AbortSignal,
  words = 'Making the level',
): Promise<LevelFile> {
  const key = JSON.stringify(order)
  const file = placed.get(key) ?? (await withProgress(words, generating(order), stop))
  if (order.place) placed.set(key, file)
  return file
}

export function withStars(draft: LevelDraft, stop?: AbortSignal): Promise<LevelFile> {
  return withProgress('Setting the stars', fittingStars(draft), stop)
}

/** A replay's level is a day's, or one beyond the Crown, only if the generator makes the same. */
export async function withCheckedPlace(deal: Deal): Promise<Deal> {
  const order = orderOfPlace(deal)
  return withTruePlace(deal, order && (await makeLevel(order, undefined, 'Checking the level')))
}
