// What follows from the finished tries at one level, which is known by its `levelKey`.
import { earlierFirst } from '../game/owned.ts'
import { spareMoves } from '../game/replay.ts'
import { type StarMarks, starsOfWin } from '../rules/stars.ts'
import { type Summary, bestFirst } from './summary.ts'

export function triesAtLevel(games: readonly Summary[], key: string | undefined): Summary[] {
  return games.filter(({ level }) => key !== undefined && level?.key === key)
}

/**
 * The most stars that a player's wins are worth, with help or without: what each was given, or more
 * if the level's present marks are known and ask less.
 */
export function bestStars(
  tries: readonly Summary[],
  player: string,
  marks: StarMarks | undefined,
): number {
  const today = (win: Summary): number =>
    marks ? starsOfWin(marks, { score: win.score, spare: spareMoves(win) }) : 0
  return tries
    .filter(({ owner, won }) => owner === player && won)
    .reduce((most, win) => Math.max(most, win.stars ?? 0, today(win)), 0)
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
