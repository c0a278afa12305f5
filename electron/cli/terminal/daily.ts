import {
  type PuzzleTry,
  type Summary,
  dailyResults,
  streakTries,
  streaks,
} from 'gemfall-core/internal/progress'
import { MODES, MODE_IDS } from 'gemfall-core/internal/rules'
import { plural } from '../output.ts'
import { medalName } from './medal-texts.ts'
import { bold } from './style.ts'

/** Such as `streak: 3 days, play today to keep it`. */
export function describeStreak(
  name: string,
  games: readonly Summary[],
  today: string,
  puzzles: readonly PuzzleTry[],
): string {
  const tries = streakTries(name, games, [], puzzles)
  const { current } = streaks(tries, today)
  if (current === 0) return 'no streak yet'
  const safe = tries.some(({ daily }) => daily === today)
  return `streak: ${plural(current, 'day')}${safe ? '' : ', play today to keep it'}`
}

function describeTry(game: Summary | undefined): string {
  if (!game) return 'not played'
  const { score, medal, assists } = game
  return [score, medal && medalName(medal), assists.length > 0 && 'assisted']
    .filter((part) => part || part === 0)
    .join(', ')
}

/** How one player stands in each of today's deals. */
export function describeDay(
  name: string,
  games: readonly Summary[],
  today: string,
  puzzles: readonly PuzzleTry[],
): string[] {
  const results = dailyResults(games.filter((game) => game.name === name)).get(today)
  return [
    `${bold(`The deals of ${today}`)} (${describeStreak(name, games, today, puzzles)})`,
    'Everyone gets the same deals, and your first try counts.',
    ...MODE_IDS.map(
      (mode, place) =>
        `  ${bold(`${place + 1}`)}  ${MODES[mode].title.padEnd(9)}  ${describeTry(results?.[mode])}`,
    ),
  ]
}
