// The days' levels and those beyond the Crown. Each is made once while the window lives, ahead of need.
import { type Signal, signal } from '@preact/signals'
import type { LevelFile } from 'gemfall-core/internal/formats'
import type { LevelOrder } from 'gemfall-core/internal/workshop'
import { runJob } from '../engine/workers.ts'

/** The next screen may want the level that the last one did. */
const LINGER_MS = 1000

interface Making {
  readonly level: Promise<LevelFile | null>
  readonly share: Signal<number>
  readonly stop: AbortController
  readonly wishes: Set<AbortSignal>
}

const made = signal<ReadonlyMap<string, LevelFile>>(new Map())
const underWay = new Map<string, Making>()
let lingering: ReturnType<typeof setTimeout> | undefined

const keyOf = (order: LevelOrder): string => JSON.stringify(order)

/** A component that asks is drawn again when the level is there. */
export function madeLevel(order: LevelOrder): LevelFile | undefined {
  return made.value.get(keyOf(order))
}

function stopUnwanted(): void {
  for (const [key, { wishes, stop }] of underWay) {
    if ([...wishes].some(({ aborted }) => !aborted)) continue
    underWay.delete(key)
    stop.abort()
  }
}

function begin(order: LevelOrder): Making {
  stopUnwanted()
  const [key, stop, share] = [keyOf(order), new AbortController(), signal(0)]
  const make = async (): Promise<LevelFile | null> => {
    try {
      const job = { name: 'generate', input: order } as const
      const level = await runJob(job, stop.signal, (news) => (share.value = news))
      made.value = new Map(made.peek()).set(key, level)
      return level
    } catch (error) {
      if (stop.signal.aborted) return null
      throw error
    } finally {
      if (!stop.signal.aborted) underWay.delete(key)
    }
  }
  const making = { level: make(), share, stop, wishes: new Set<AbortSignal>() }
  underWay.set(key, making)
  return making
}

/** All who want a level share one worker, which is ended when none does. Gives `null` once `wish` is aborted. */
export async function wantLevel(
  order: LevelOrder,
  wish: AbortSignal,
  onShare?: (share: number) => void,
): Promise<LevelFile | null> {
  if (wish.aborted) return null
  const known = made.peek().get(keyOf(order))
  if (known) return known
  const { level, share, wishes } = underWay.get(keyOf(order)) ?? begin(order)
  wishes.add(wish)
  const givenUp = new Promise<null>((resolve) =>
    wish.addEventListener('abort', () => {
      clearTimeout(lingering)
      lingering = setTimeout(stopUnwanted, LINGER_MS)
      resolve(null)
    }),
  )
  const stopTelling = share.subscribe((now) => onShare?.(now))
  return Promise.race([level, givenUp]).finally(stopTelling)
}
