import { EventEmitter, once } from 'node:events'
import {
  MEDALS,
  type Medal,
  type Targets,
  byMedal,
  hasTargets,
  medalAbove,
  medalBy,
  readyTargets,
  sharedTargetsKey,
} from 'gemfall-core/internal/engine'
import type { Deal } from 'gemfall-core/internal/game'
import type { KnownTargets } from '../../storage/known-targets.ts'
import { startWorker } from '../start-worker.ts'
import type { TargetReport } from '../targets-worker.ts'
import { metal } from './style.ts'

export interface Standing {
  readonly medal: Medal | null
  /** `null` once diamond is won. */
  readonly next: { readonly medal: Medal; readonly points: number } | null
}

/** A deal's targets and par, as far as they are known. A thread works them out while the game goes on. */
export class MedalTargets {
  /** The deal has medals. */
  readonly offered: boolean
  par: number | null = null
  readonly #found: Partial<Record<Medal, number>>
  readonly #news = new EventEmitter()
  #working = false

  constructor(deal: Deal, known: KnownTargets) {
    const key = sharedTargetsKey(deal)
    this.offered = hasTargets(deal)
    this.#found = { ...(readyTargets(deal) ?? (key ? known.get(key) : null)) }
    if (!this.offered || this.all) return
    const worker = startWorker('targets-worker')
    this.#working = true
    worker.on('message', ({ medal, target, par }: TargetReport) => {
      this.#found[medal] = target
      this.par = par
      if (key && this.all) void known.keep(key, this.all)
      this.#news.emit('news')
    })
    // The game goes on without its targets, and gets its medal another time.
    worker.on('error', () => {})
    worker.on('exit', () => {
      this.#working = false
      this.#news.emit('news')
    })
    worker.unref()
    worker.postMessage(deal)
  }

  get all(): Targets | null {
    const found = this.#found
    return found.diamond === undefined ? null : byMedal((medal) => found[medal] ?? 0)
  }

  /** Whether it would take a wait to say what this score earns, and how far it is from the next. */
  isOpen(score: number): boolean {
    return this.#working && !this.all && MEDALS.every((medal) => (this.#found[medal] ?? 0) <= score)
  }

  /** Waits until `isOpen` no longer holds, or `stop` aborts. */
  async settle(score: number, stop: AbortSignal): Promise<void> {
    // The thread alone does not keep the program running.
    const awake = setInterval(() => {}, 1000)
    while (this.isOpen(score) && !stop.aborted) {
      await once(this.#news, 'news', { signal: stop }).catch(() => {})
    }
    clearInterval(awake)
  }

  /** `undefined` if the targets that decide it are not known. */
  standing(score: number): Standing | undefined {
    const medal = medalBy(score, (each) => this.#found[each] ?? Infinity)
    const next = medalAbove(medal)
    const target = next && this.#found[next]
    if (target === undefined) return undefined
    return { medal, next: next && target !== null ? { medal: next, points: target - score } : null }
  }
}

export function medalName(medal: Medal): string {
  return metal(medal, medal.charAt(0).toUpperCase() + medal.slice(1))
}

export function describeTargets(targets: Targets): string {
  return `Medals: ${MEDALS.map((medal) => `${medalName(medal)} ${targets[medal]}`).join(', ')}`
}

/** Such as `Silver, 340 to Gold`. */
export function describeStanding({ medal, next }: Standing): string {
  const toGo = next && `${next.points} to ${medalName(next.medal)}`
  return [medal && medalName(medal), toGo].filter(Boolean).join(', ')
}
