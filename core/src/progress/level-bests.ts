// What follows from the finished tries at one level, which is known by its `levelKey`.
import { earlierFirst } from '../game/owned.ts'
import { type Level, starsFor } from '../rules/level.ts'
import { type Summary, bestFirst } from './summary.ts'

export function triesAtLevel(games: readonly Summary[], key: string | undefined): Summary[] {
  return games.filter(({ level }) => key !== undefined && level?.key === key)
}

/**
 * The most stars that a player's wins are worth, with help or without. They go by the level's present
 * star scores; while those are not known, by what each win was given.
 */
export function bestStars(
  tries: readonly Summary[],
  player: string,
  stars: Level['stars'] | undefined,
): number {
  const worth = (game: Summary): number =>
    stars ? starsFor({ stars }, game.won === true, game.score) : (game.stars ?? 0)
  return tries.reduce((most, game) => Math.max(most, game.owner === player ? worth(game) : 0), 0)
}

const isAssisted = ({ assists }: Summary): boolean => assists.length > 0

/** One win for each player, best first. Those who have won only with help come last, and hold no record. */
export function levelBests(tries: readonly Summary[]): Summary[] {
  const wins = tries
    .filter(({ won }) => won)
    .sort((a, b) => Number(isAssisted(a)) - Number(isAssisted(b)) || bestFirst(a, b))
  const bests = new Map<string, Summary>()
  for (const win of wins) if (!bests.has(win.owner)) bests.set(win.owner, win)
  return [...bests.values()]
}

/** Whose best a game beat when it was played: everyone's, where others have one, or its player's own. */
export function recordSetBy(game: Summary, tries: readonly Summary[]): 'household' | 'own' | null {
  if (!game.won || isAssisted(game)) return null
  const earlier = tries.filter((each) => each.id !== game.id && earlierFirst(each, game) < 0)
  const records = levelBests(earlier).filter((each) => !isAssisted(each))
  const isBeaten = ({ score }: Summary): boolean => game.score > score
  const isOwn = ({ owner }: Summary): boolean => owner === game.owner
  if (!records.every(isOwn) && records.every(isBeaten)) return 'household'
  return records.filter(isOwn).some(isBeaten) ? 'own' : null
}
