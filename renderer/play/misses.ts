import { kindRules } from 'gemfall-core/internal/game'
import { LATEST_GAMES, type Summary } from 'gemfall-core/internal/progress'
import { runJob } from '../engine/workers.ts'
import { bridge } from '../state/bridge.ts'
import { noteStoredChange } from '../state/stored.ts'
import { unpack } from '../state/unpack.ts'

/** A game that cannot be read or searched is tried only once. */
const tried = new Set<string>()

async function searchGame(id: string, leaving: AbortSignal): Promise<number> {
  const loaded = await bridge.call('loadGame', id)
  if (!loaded.ok) return 0
  const { replay, hinted } = await unpack(loaded.value)
  const misses = await runJob({ name: 'misses', input: { ...replay, hinted } }, leaving)
  await bridge.call('keepMisses', id, misses)
  return misses.length
}

/** Searches the latest of one player's games, which come newest first, off the window's thread. */
export async function collectMisses(
  games: readonly Summary[],
  leaving: AbortSignal,
): Promise<void> {
  const latest = games
    .filter((game) => kindRules(game).review && !game.scores)
    .slice(0, LATEST_GAMES)
    .map(({ id }) => id)
  let found = 0
  for (const id of await bridge.call('unsearched', latest)) {
    if (tried.has(id)) continue
    found += await searchGame(id, leaving).catch((error: unknown) => {
      if (!leaving.aborted) console.error(error)
      return 0
    })
    if (leaving.aborted) return
    tried.add(id)
  }
  if (found > 0) noteStoredChange()
}
