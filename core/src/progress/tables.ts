import { compareText } from '../game/owned.ts'
import type { Options } from '../rules/options.ts'
import { MODE_IDS, type ModeId } from '../rules/modes/registry.ts'
import { type Summary, bestFirst } from './summary.ts'

export interface ScoreTable {
  readonly key: string
  readonly mode: ModeId
  /** The version of the mode's rules. Scores under other rules have a table of their own. */
  readonly rules: number
  readonly options: Options
  /** The ten best unassisted games, best first; the earlier game wins a tie. */
  readonly top: readonly Summary[]
  /** The ten best assisted games. They are shown, but hold no rank. */
  readonly assisted: readonly Summary[]
  /** Each player's best unassisted game, best first, however far below the ten it is. */
  readonly bests: readonly Summary[]
}

const TABLE_LENGTH = 10

/** The best unassisted game of one table. */
export function bestOf(games: readonly Summary[], table: string | null): Summary | undefined {
  let best: Summary | undefined
  for (const game of table === null ? [] : games) {
    if (game.table !== table || game.assists.length > 0) continue
    if (!best || bestFirst(game, best) < 0) best = game
  }
  return best
}

function enterBest(bests: Summary[], game: Summary): void {
  const own = bests.find(({ owner }) => owner === game.owner)
  if (own && bestFirst(own, game) <= 0) return
  bests.splice(own ? bests.indexOf(own) : bests.length, 1, game)
  bests.sort(bestFirst)
}

export function buildTables(games: readonly Summary[]): ScoreTable[] {
  const tables = new Map<
    string,
    ScoreTable & { top: Summary[]; assisted: Summary[]; bests: Summary[] }
  >()
  for (const game of games) {
    const { table: key, mode, rules, options } = game
    if (key === null) continue
    const table = tables.get(key) ?? { key, mode, rules, options, top: [], assisted: [], bests: [] }
    tables.set(key, table)
    if (game.assists.length === 0) enterBest(table.bests, game)
    const list: Summary[] = game.assists.length > 0 ? table.assisted : table.top
    const place = list.findLastIndex((other) => bestFirst(other, game) <= 0) + 1
    if (place === TABLE_LENGTH) continue
    list.splice(place, 0, game)
    list.splice(TABLE_LENGTH)
  }
  return [...tables.values()].sort(
    (a, b) => MODE_IDS.indexOf(a.mode) - MODE_IDS.indexOf(b.mode) || compareText(a.key, b.key),
  )
}

/** The few games that the tables show, which alone make the same tables. */
export function gamesInTables(games: readonly Summary[]): Summary[] {
  const shown = buildTables(games).flatMap(({ top, assisted, bests }) => [
    ...top,
    ...assisted,
    ...bests,
  ])
  return [...new Set(shown)]
}

/** Each player's high score in each table since the program was opened. */
export class SessionBests {
  readonly #games: Summary[] = []
  #gone: ReadonlySet<Summary> = new Set()

  of({ table, owner }: Pick<Summary, 'table' | 'owner'>): number | null {
    const standing = this.#games.filter((game) => game.owner === owner && !this.#gone.has(game))
    return bestOf(standing, table)?.score ?? null
  }

  /** Gives the high score as it stood before this game. An assisted game sets none. */
  enter(game: Summary): number | null {
    const before = this.of(game)
    this.#games.push(game)
    return before
  }

  /** A game that has been deleted holds no high score, unless it is put back. */
  follow(history: readonly Summary[]): void {
    const ids = new Set(history.map(({ id }) => id))
    this.#gone = new Set(this.#games.filter(({ id }) => !ids.has(id)))
  }
}
