import { MODE_IDS } from '../../core/src/modes/registry.ts'
import { bestFirst, compareText } from '../../core/src/order.ts'
import type { Summary } from '../../core/src/summary.ts'
import type { ScoreTable } from '../contract.ts'

const TABLE_LENGTH = 10

/** The unassisted games of one table, best first. */
export function ranked(games: readonly Summary[], table: string | null): Summary[] {
  if (table === null) return []
  return games.filter((game) => game.table === table && game.assists.length === 0).sort(bestFirst)
}

export function buildTables(games: readonly Summary[]): ScoreTable[] {
  const tables = new Map<string, ScoreTable & { top: Summary[]; assisted: Summary[] }>()
  for (const game of games.toSorted(bestFirst)) {
    const { table: key, mode, options } = game
    if (key === null) continue
    const table = tables.get(key) ?? { key, mode, options, top: [], assisted: [] }
    tables.set(key, table)
    const list: Summary[] = game.assists.length > 0 ? table.assisted : table.top
    if (list.length < TABLE_LENGTH) list.push(game)
  }
  return [...tables.values()].sort(
    (a, b) => MODE_IDS.indexOf(a.mode) - MODE_IDS.indexOf(b.mode) || compareText(a.key, b.key),
  )
}
