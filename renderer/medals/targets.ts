import { useEffect, useState } from 'preact/hooks'
import {
  type Targets,
  hasTargets,
  readyTargets,
  sharedTargetsKey,
} from 'gemfall-core/internal/engine'
import type { Deal } from 'gemfall-core/internal/game'
import { runJob } from '../engine/workers.ts'
import { bridge } from '../state/bridge.ts'

const KEPT = 64

const found = new Map<string, Targets | null>()
const finding = new Map<string, Promise<Targets | null>>()

const keyOf = (deal: Deal): string => sharedTargetsKey(deal) ?? JSON.stringify(deal)

/** `null` if the deal has none; `undefined` if they have yet to be worked out. */
export function knownTargets(deal: Deal): Targets | null | undefined {
  return hasTargets(deal) ? (readyTargets(deal) ?? found.get(keyOf(deal))) : null
}

/** Work that nobody is waiting to see, and that a game about to start may stop. */
export async function workOutTargets(deal: Deal, signal: AbortSignal): Promise<Targets | null> {
  const known = knownTargets(deal)
  if (known !== undefined) return known
  const shared = sharedTargetsKey(deal)
  const stored = shared ? await bridge.call('knownTargets', shared) : null
  const targets = stored ?? (await runJob({ name: 'targets', input: deal }, signal))
  if (shared && targets && !stored) void bridge.call('keepTargets', shared, targets)
  found.set(keyOf(deal), targets)
  for (const old of [...found.keys()].slice(0, -KEPT)) found.delete(old)
  return targets
}

/** All who ask share one worker, which runs on from a game to its results. */
export function targetsOf(deal: Deal): Promise<Targets | null> {
  const key = keyOf(deal)
  const work =
    finding.get(key) ??
    workOutTargets(deal, new AbortController().signal).finally(() => finding.delete(key))
  finding.set(key, work)
  return work
}

/** `null` if the deal has none; `undefined` while the bots are still playing. */
export function useTargets(deal: Deal): Targets | null | undefined {
  const key = keyOf(deal)
  const [answer, setAnswer] = useState<{ key: string; targets: Targets | null }>()
  const known = answer?.key === key ? answer.targets : knownTargets(deal)
  useEffect(() => {
    let current = true
    void targetsOf(deal)
      .catch((error: unknown) => (reportError(error), null))
      .then((targets) => current && setAnswer({ key, targets }))
    return () => {
      current = false
    }
  }, [key])
  return known
}
