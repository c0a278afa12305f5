import {
  type AchievementId,
  type Summary,
  achievementsOfPlayer,
} from 'gemfall-core/internal/progress'
import { bridge } from '../state/bridge.ts'

/** What a finished game was the first to earn. */
export async function takeEarnedBy({ id, name }: Summary): Promise<AchievementId[]> {
  const [history, saves] = await Promise.all([bridge.call('history'), bridge.call('savedGames')])
  const unfinished = saves.map(({ game }) => game)
  return achievementsOfPlayer(name, history, unfinished).flatMap((each) =>
    each.game?.id === id ? each.id : [],
  )
}
