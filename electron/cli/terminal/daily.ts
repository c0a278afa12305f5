import { modesWith } from 'gemfall-core/internal/game'
import {
  type Summary,
  bestsOfDayLevel,
  resultsOfDay,
  streakTries,
  streaks,
} from 'gemfall-core/internal/progress'
import { MODES } from 'gemfall-core/internal/rules'
import type { Player } from '../../shared/player.ts'
import type { TerminalStorage } from '../../storage/terminal.ts'
import { plural } from '../output.ts'
import { medalName } from './medal-targets.ts'
import { bold, dim } from './style.ts'
import { drawStars } from './texts.ts'

/** Such as `streak: 3 days, play today to keep it`. `player` is whoever is playing, if anyone is. */
export async function describeStreak(
  storage: TerminalStorage,
  player: Player | null,
  today: string,
): Promise<string> {
  const id = player?.id ?? ''
  const [games, saves, puzzles] = await Promise.all([
    storage.dailyGames(),
    storage.savedGames(),
    storage.puzzleRecord(id),
  ])
  const tries = streakTries(
    id,
    games,
    saves.map(({ game }) => game),
    puzzles,
  )
  const { current } = streaks(tries, today)
  if (current === 0) return 'no streak yet'
  const safe = tries.some(({ daily }) => daily === today)
  return `streak: ${plural(current, 'day')}${safe ? '' : ', play today to keep it'}`
}

function describeTry(game: Summary | undefined): string {
  if (!game) return 'not played'
  const { score, medal, assists, level, stars } = game
  const award = level ? (stars ? drawStars(stars) : 'not won') : medal && medalName(medal)
  return [score, award, assists.length > 0 && 'assisted']
    .filter((part) => part || part === 0)
    .join(', ')
}

/** How one player stands in each of today's deals, and the others who have played it. */
export async function describeDay(
  storage: TerminalStorage,
  player: Player,
  today: string,
): Promise<string[]> {
  const games = await storage.dailyGames()
  const rows = (key: string, title: string, all: readonly Summary[]): string[] => {
    const own = all.find(({ owner }) => owner === player.id)
    return [
      `  ${bold(key)}  ${title.padEnd(9)}  ${describeTry(own)}`,
      ...all
        .filter((game) => game !== own)
        .map((game) =>
          dim(`${' '.repeat(16)}${describeTry(game)} by ${game.name || 'a player with no name'}`),
        ),
    ]
  }
  return [
    `${bold(`The boards of ${today}`)} (${await describeStreak(storage, player, today)})`,
    'Everyone gets the same boards, and your first try counts.',
    ...modesWith('daily').flatMap((mode, place) =>
      rows(`${place + 1}`, MODES[mode].title, resultsOfDay(games, mode, today)),
    ),
    'Everyone gets the same level too, and your best try counts.',
    ...rows('l', 'Level', bestsOfDayLevel(games, today)),
  ]
}
