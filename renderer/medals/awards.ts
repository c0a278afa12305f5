import { signal } from '@preact/signals'
import {
  type Medal,
  type Targets,
  higherMedal,
  medalAbove,
  medalFor,
} from 'gemfall-core/internal/engine'
import type { Deal } from 'gemfall-core/internal/game'
import type { Summary } from 'gemfall-core/internal/progress'
import type { Award } from '../../electron/shared/contract.ts'
import { bridge } from '../state/bridge.ts'
import { medalsKept } from '../state/stored.ts'
import { useTargets } from './targets.ts'

/** By game, the medals given since the window opened: a list that was loaded earlier lacks them. */
const awarded = signal<ReadonlyMap<string, Medal | null>>(new Map())

export async function award(awards: readonly Award[]): Promise<void> {
  if (awards.length === 0) return
  awarded.value = new Map([
    ...awarded.value,
    ...awards.map(({ id, medal }) => [id, medal] as const),
  ])
  await bridge.call('keepMedals', awards)
  medalsKept.value++
}

/** `undefined` if it has yet to be worked out. A component that asks is drawn again when it is. */
export function medalOf({ id, medal }: Pick<Summary, 'id' | 'medal'>): Medal | null | undefined {
  return medal === undefined ? awarded.value.get(id) : medal
}

export interface Standing {
  readonly targets: Targets
  readonly medal: Medal | null
  /** `null` once diamond is won. */
  readonly next: { readonly medal: Medal; readonly points: number } | null
}

/** A medal already `kept` stands, even if the targets have risen since. */
export function standingOf(score: number, targets: Targets, kept?: Medal | null): Standing {
  const medal = higherMedal(medalFor(score, targets), kept)
  const next = medalAbove(medal)
  return { targets, medal, next: next && { medal: next, points: targets[next] - score } }
}

/** `null` if the deal has no medals; `undefined` while the bots are still playing. */
export function useStanding(
  deal: Deal,
  { score, medal }: Pick<Summary, 'score' | 'medal'>,
): Standing | null | undefined {
  const targets = useTargets(deal)
  return targets && standingOf(score, targets, medal)
}
