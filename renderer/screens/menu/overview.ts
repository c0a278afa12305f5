// The menu loads this after its first frame, which need not wait for the ladder and the streaks.

import { RUNGS, modesWith, rungOf } from 'gemfall-core/internal/game'
import {
  type PuzzleRecord,
  type ScoreTable,
  type Summary,
  dailyResults,
  ladderOf,
  nextOnMap,
  streakTries,
  streaks,
  travelsOf,
} from 'gemfall-core/internal/progress'
import { hasTasted, lessonOnOffer } from '../../play/kinds/lesson/progress.ts'
import { bridge } from '../../state/bridge.ts'
import { playerId } from '../../state/players.ts'
import { settings } from '../../state/settings.ts'
import { type Next, type Standing, lastPlayed, whatNext } from './what-next.ts'

/** All that the menu shows of a player. It comes at once, so that nothing shown is then replaced. */
export interface Overview extends Standing {
  readonly next: Next
  readonly tables: readonly ScoreTable[]
  readonly stars: number
  readonly puzzles: PuzzleRecord
  /** For each of today's deals, its level and its puzzle, whether it has been played. */
  readonly dailiesPlayed: readonly boolean[]
}

export async function loadOverview(today: string): Promise<Overview> {
  const player = playerId.peek()
  const [saves, tables, levels, duels, dailies, puzzles] = await Promise.all([
    bridge.call('savedGames'),
    bridge.call('scoreTables'),
    bridge.call('levelGames'),
    bridge.call('duels'),
    bridge.call('dailyGames'),
    bridge.call('puzzleRecord', player),
  ])
  const isOwn = ({ owner }: Pick<Summary, 'owner'>): boolean => owner === player
  const unfinished = saves.map(({ game }) => game)
  const tries = streakTries(player, dailies, unfinished, puzzles)
  const results = dailyResults(dailies.filter(isOwn)).get(today) ?? {}
  const travels = travelsOf(levels)
  const ladder = ladderOf(duels)
  const climbs = duels.map(({ game }) => game).filter(rungOf)
  const { lastMode } = settings.peek()
  const now = new Date().toISOString()
  const isKnown =
    hasTasted() ||
    levels.length + duels.length + tries.length + Object.keys(puzzles.seen).length > 0 ||
    tables.some(({ bests }) => bests.some(isOwn))
  const standing: Standing = {
    today,
    // Zen and assisted games, so all of Gentle's, are only in the history, which may be long.
    isNew: !isKnown && !(await bridge.call('history')).some(isOwn),
    saves,
    streak: {
      days: streaks(tries, today).current,
      safe: tries.some(({ daily }) => daily === today),
      mode: modesWith('daily').includes(lastMode) ? lastMode : 'blitz',
    },
    levels: {
      next: nextOnMap(travels),
      won: travels.journey.won + travels.beyond.stars.size,
      lastAt: lastPlayed(levels, now),
    },
    duels: {
      ...(ladder.beaten.length < RUNGS.length && { next: ladder.open }),
      played: climbs.length,
      lastAt: lastPlayed(climbs, now),
    },
    lesson: lessonOnOffer(),
  }
  return {
    ...standing,
    next: whatNext(standing),
    tables,
    stars: travels.journey.total,
    puzzles,
    dailiesPlayed: [
      ...modesWith('daily').map((mode) => mode in results),
      levels.some(({ level }) => level?.day === today),
      puzzles.dailies[today]?.decided === true,
    ],
  }
}
