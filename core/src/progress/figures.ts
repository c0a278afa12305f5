import type { Special } from '../board/board.ts'
import type { Summary } from './summary.ts'

export const RECENT_GAMES = 10

/** The games that share a key, such as a name or a table. The largest set comes first. */
export function setsOf<Key>(
  games: readonly Summary[],
  keyOf: (game: Summary) => Key,
): Map<Key, Summary[]> {
  const sets = new Map<Key, Summary[]>()
  for (const game of games) {
    const set = sets.get(keyOf(game))
    if (set) set.push(game)
    else sets.set(keyOf(game), [game])
  }
  return new Map([...sets].toSorted(([, a], [, b]) => b.length - a.length))
}

export interface Figures {
  readonly games: number
  readonly assisted: number
  /** The earliest unassisted game with the highest score. */
  readonly best: Summary | undefined
  /** The largest combo, or in Collapse group, of an unassisted game. */
  readonly largest: number
  readonly average: number
  /** Of the last `RECENT_GAMES`, once there are more than that. */
  readonly recentAverage: number | undefined
  readonly made: Readonly<Record<Special, number>>
  /** Games that ended on an empty board. */
  readonly cleared: number
  /** Points made for each 100 of par, in the games whose par is known. */
  readonly shareOfPar: number | undefined
}

function total(games: readonly Summary[], valueOf: (game: Summary) => number): number {
  return games.reduce((sum, game) => sum + valueOf(game), 0)
}

const points = (games: readonly Summary[]): number => total(games, ({ score }) => score)

/** Of one or more games with the same options, oldest first. */
export function figuresOf(games: readonly Summary[]): Figures {
  const unaided = games.filter(({ assists }) => assists.length === 0)
  const withPar = games.filter(({ par }) => par)
  const made = (special: Special): number => total(games, (game) => game.made[special])
  return {
    games: games.length,
    assisted: games.length - unaided.length,
    best: unaided.reduce<Summary | undefined>(
      (best, game) => (best && best.score >= game.score ? best : game),
      undefined,
    ),
    largest: unaided.reduce((most, { largest }) => Math.max(most, largest), 0),
    average: Math.round(points(games) / games.length),
    recentAverage:
      games.length > RECENT_GAMES
        ? Math.round(points(games.slice(-RECENT_GAMES)) / RECENT_GAMES)
        : undefined,
    made: { line: made('line'), bomb: made('bomb'), wild: made('wild') },
    cleared: games.filter(({ left }) => left === 0).length,
    shareOfPar:
      withPar.length > 0
        ? (100 * points(withPar)) / total(withPar, ({ par = 0 }) => par)
        : undefined,
  }
}
