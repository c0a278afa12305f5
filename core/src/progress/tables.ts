import type { Options } from '../rules/options.ts'
import { MODE_IDS, type ModeId } from '../rules/modes/registry.ts'
import { type Summary, bestFirst, compareText } from './summary.ts'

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
}

const TABLE_LENGTH = 10

/** The unassisted games of one table, best first. */
export function ranked(games: readonly Summary[], table: string | null): Summary[] {
  if (table === null) return []
  return games.filter((game) => game.table === table && game.assists.length === 0).sort(bestFirst)
}

export function buildTables(games: readonly Summary[]): ScoreTable[] {
  const tables = new Map<string, ScoreTable & { top: Summary[]; assisted: Summary[] }>()
  for (const game of games.toSorted(bestFirst)) {
    const { table: key, mode, rules, options } = game
    if (key === null) continue
    const table = tables.get(key) ?? { key, mode, rules, options, top: [], assisted: [] }
    tables.set(key, table)
    const list: Summary[] = game.assists.length > 0 ? table.assisted : table.top
    if (list.length < TABLE_LENGTH) list.push(game)
  }
  return [...tables.values()].sort(
    (a, b) => MODE_IDS.indexOf(a.mode) - MODE_IDS.indexOf(b.mode) || compareText(a.key, b.key),
  )
}

/** Each table's high score since the program was opened. */
export class SessionBests {
  readonly #games: Summary[] = []
  #gone: ReadonlySet<Summary> = new Set()

  of(table: string | null): number | null {
    const standing = this.#games.filter((game) => !this.#gone.has(game))
    return ranked(standing, table)[0]?.score ?? null
  }

  /** Gives the high score as it stood before this game. An assisted game sets none. */
  enter(game: Summary): number | null {
    const before = this.of(game.table)
    this.#games.push(game)
    return before
  }

  /** A game that has been deleted holds no high score, unless it is put back. */
  follow(history: readonly Summary[]): void {
    const ids = new Set(history.map(({ id }) => id))
    this.#gone = new Set(this.#games.filter(({ id }) => !ids.has(id)))
  }
}
