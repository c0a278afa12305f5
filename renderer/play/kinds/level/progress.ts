import { type Game, categoryOf } from 'gemfall-core/internal/game'
import { type Travels, mapNumber, travelsOf } from 'gemfall-core/internal/progress'
import { bridge } from '../../../state/bridge.ts'

export async function loadTravels(): Promise<Travels> {
  return travelsOf(await bridge.call('levelGames'))
}

/** The player's, with the one that was played last first. */
export async function unfinishedLevels(): Promise<Game[]> {
  return (await bridge.call('savedGames')).flatMap(({ game }) =>
    categoryOf(game.replay.deal) === 'level' ? game : [],
  )
}

/** The others wait on the day's card, or in the workshop. */
export async function unfinishedOnMap(): Promise<Game[]> {
  return (await unfinishedLevels()).filter(({ replay }) => mapNumber(replay.deal))
}
