import { type Medal, medalBy, sharedTargetsKey, targetFinder } from 'gemfall-core/internal/engine'
import type { Deal } from 'gemfall-core/internal/game'
import { type Summary, dealLike } from 'gemfall-core/internal/progress'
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

/** Gives those of these games that lack one their medal, and keeps it. Tells whether any did. */
export async function awardMissing(
  storage: TerminalStorage,
  games: readonly Summary[],
): Promise<boolean> {
  const missing = games.filter(({ medal }) => medal === undefined)
  const awards = missing.flatMap((game) => {
    const deal = dealLike(game) ?? storage.dealOf(game.id)
    return deal ? { id: game.id, medal: findMedal(deal, game.score, storage.targets) } : []
  })
  if (awards.length > 0) await storage.keepMedals(awards)
  return awards.length > 0
}
