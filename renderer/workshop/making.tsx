import { signal } from '@preact/signals'
import { type LevelDraft, type LevelFile, starred, tidyLevel } from 'gemfall-core/internal/formats'
import { levelKey } from 'gemfall-core/internal/game'
import type { Level } from 'gemfall-core/internal/rules'
import type { LevelOrder } from 'gemfall-core/internal/workshop'
import { runJob } from '../engine/workers.ts'
import { t } from '../text/text.ts'
import { ProgressDialog, showUntil } from '../ui/progress-dialog.tsx'
import { wantLevel } from './placed-levels.ts'

/** A wait shorter than this needs no explaining. */
const UNNOTICED_MS = 400

/** Runs in a worker, and shows its progress if it takes a moment. Gives `null` if it is cancelled. */
async function awaitLevel(
  make: (stop: AbortSignal, tell: (share: number) => void) => Promise<LevelFile | null>,
  title: string,
): Promise<LevelFile | null> {
  const stop = new AbortController()
  const share = signal(0)
  const job = make(stop.signal, (news) => (share.value = news))
  const timer = setTimeout(async () => {
    await showUntil(Promise.allSettled([job]), (cancel) => (
      <ProgressDialog title={title} share={share.value} cancel={cancel} />
    ))
    stop.abort()
  }, UNNOTICED_MS)
  try {
    return await job
  } catch (error) {
    if (!stop.signal.aborted) throw error
    return null
  } finally {
    clearTimeout(timer)
  }
}

/** `null` if the player would not wait for it. */
export function makeLevel(order: LevelOrder): Promise<LevelFile | null> {
  return awaitLevel(
    (...rest) => runJob({ name: 'generate', input: order }, ...rest),
    t().workshop.making,
  )
}

/** The same for a day's level or one beyond the Crown, which may have been made or begun already. */
export function awaitPlacedLevel(order: LevelOrder): Promise<LevelFile | null> {
  return awaitLevel((...rest) => wantLevel(order, ...rest), t().workshop.making)
}

const botsStars = new Map<string, Level['stars']>()

/** Its own, or else the bots' if they have set them since the window was opened. */
export function knownStars({ level }: LevelDraft, key: string): Level['stars'] | undefined {
  return level.stars ?? botsStars.get(key)
}

/** Tidy, with the stars that it leaves to the bots set. `null` if the player would not wait for that. */
export async function withStars(given: LevelDraft): Promise<LevelFile | null> {
  const draft = tidyLevel(given)
  const key = levelKey(draft)
  const known = knownStars(draft, key)
  if (known) return starred(draft, known)
  const file = await awaitLevel(
    (...rest) => runJob({ name: 'stars', input: draft }, ...rest),
    t().workshop.settingStars,
  )
  if (file) botsStars.set(key, file.level.stars)
  return file
}
