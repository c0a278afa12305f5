import { type Medal, medalBy, sharedTargetsKey, targetFinder } from 'gemfall-core/internal/engine'
import type { Deal } from 'gemfall-core/internal/game'
import { type Summary, dealLike } from 'gemfall-core/internal/progress'
import type { Award } from '../shared/contract.ts'
import type { KnownTargets } from '../storage/known-targets.ts'
import type { TerminalStorage } from '../storage/terminal.ts'

const finders = new Map<string, ReturnType<typeof targetFinder>>()

/** It can take seconds, but only once for each set of options. */
export function findMedal(deal: Deal, score: number, known?: KnownTargets): Medal | null {
  const key = sharedTargetsKey(deal)
  const stored = key ? known?.get(key) : null
  const targetOf = stored
    ? (medal: Medal) => stored[medal]
    : (finders.get(key ?? '') ?? targetFinder(deal))
  if (key) finders.set(key, targetOf)
  return targetOf && medalBy(score, targetOf)
}

async function dealOf(storage: TerminalStorage, id: string): Promise<Deal | null> {
  const loaded = await storage.loadGame(id)
  return loaded.ok ? loaded.value.replay.deal : null
}

/** Gives those of these games that lack one their medal, and keeps it. Tells whether any did. */
export async function awardMissing(
  storage: TerminalStorage,
  games: readonly Summary[],
): Promise<boolean> {
  const missing = games.filter(({ medal }) => medal === undefined)
  const awards: Award[] = []
  for (const game of missing) {
    const deal = dealLike(game) ?? (await dealOf(storage, game.id))
    if (deal) awards.push({ id: game.id, medal: findMedal(deal, game.score, storage.targets) })
  }
  if (awards.length > 0) await storage.keepMedals(awards)
  return awards.length > 0
}
