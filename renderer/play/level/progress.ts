import { type Journey, type Summary, journeyOf } from 'gemfall-core/internal/progress'
import { bridge } from '../../state/bridge.ts'
import { settings } from '../../state/settings.ts'

/** A player's finished tries at levels. */
export async function loadTries(name = settings.peek().name ?? ''): Promise<Summary[]> {
  return (await bridge.call('levelGames')).filter((game) => game.name === name)
}

export async function loadJourney(name?: string): Promise<Journey> {
  return journeyOf(await loadTries(name))
}
