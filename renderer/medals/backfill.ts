import { computed, effect } from '@preact/signals'
import { type Medal, medalFor } from 'gemfall-core/internal/engine'
import type { Deal } from 'gemfall-core/internal/game'
import { type Summary, dealLike } from 'gemfall-core/internal/progress'
import { bridge } from '../state/bridge.ts'
import { route } from '../state/routes.ts'
import { storedRevision } from '../state/stored.ts'
import { award } from './awards.ts'
import { knownTargets, workOutTargets } from './targets.ts'

/** The launch, and a game's results, come first. */
const CALM_MS = 1000

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

/** `undefined` if it takes work to find out. */
function plainMedal(game: Summary): Medal | null | undefined {
  if (game.score === 0) return null
  const deal = dealLike(game)
  const targets = deal ? knownTargets(deal) : undefined
  return targets && medalFor(game.score, targets)
}

async function dealOf(game: Summary): Promise<Deal | null> {
  const like = dealLike(game)
  if (like) return like
  const loaded = await bridge.call('loadGame', game.id)
  return loaded.ok ? loaded.value.replay.deal : null
}

/** The plain ones at once; then the rest, newest first, resting as long as each took. */
async function awardMissing(signal: AbortSignal): Promise<void> {
  const missing = (await bridge.call('history')).filter(({ medal }) => medal === undefined)
  const sorted = missing.map((game) => ({ game, medal: plainMedal(game) }))
  await award(
    sorted.flatMap(({ game: { id }, medal }) => (medal === undefined ? [] : { id, medal })),
  )
  for (const { game } of sorted.filter(({ medal }) => medal === undefined)) {
    const began = performance.now()
    const deal = await dealOf(game)
    signal.throwIfAborted()
    if (!deal) continue
    const targets = await workOutTargets(deal, signal)
    await award([{ id: game.id, medal: targets && medalFor(game.score, targets) }])
    await pause(performance.now() - began)
  }
}

/** Gives each stored game that lacks one its medal, whenever no game is being played. */
export function keepMedalsComing(): void {
  const occasion = computed(() => (route.value.screen === 'game' ? null : storedRevision.value))
  effect(() => {
    if (occasion.value === null) return undefined
    const stop = new AbortController()
    const start = (): void =>
      void awardMissing(stop.signal).catch(
        (error: unknown) => stop.signal.aborted || reportError(error),
      )
    const timer = setTimeout(start, CALM_MS)
    return () => {
      clearTimeout(timer)
      stop.abort()
    }
  })
}
