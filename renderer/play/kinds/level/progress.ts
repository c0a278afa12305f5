import { type Game, categoryOf } from 'gemfall-core/internal/game'
import { type Journey, journeyOf } from 'gemfall-core/internal/progress'
import { bridge } from '../../../state/bridge.ts'

export async function loadJourney(): Promise<Journey> {
  return journeyOf(await bridge.call('levelGames'))
}

/** The player's, with the one that was played last first. */
export async function unfinishedLevels(): Promise<Game[]> {
  return (await bridge.call('savedGames')).flatMap(({ game }) =>
    categoryOf(game.replay.deal) === 'level' ? game : [],
  )
}
