import { setImmediate as nextTurn } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import {
  type Analysis,
  ENGINE_VERSION,
  type Medal,
  mergeAnalyses,
} from 'gemfall-core/internal/engine'
import { compareText, earlierFirst } from 'gemfall-core/internal/game'
import {
  type ScoreTable,
  type Summary,
  buildTables,
  gamesInTables,
  medalsByTable,
} from 'gemfall-core/internal/progress'
import type { FoundMiss } from 'gemfall-core/internal/puzzles'
import type { Award } from '../../shared/contract.ts'
import { inSlices } from '../files/slices.ts'
import { Cache, type CacheFile } from '../records/cache.ts'
import type { Records } from './records.ts'

type Choose = (games: readonly Summary[]) => readonly Summary[]

/** The finished games with what the engine has found in them, and the tables that follow. */
export class Scores {
  readonly tables: Cache<readonly ScoreTable[]>
  readonly #records: Records

  constructor(records: Records, cacheFile: CacheFile | undefined) {
    this.#records = records
    this.tables = new Cache<readonly ScoreTable[]>({
      cacheFile,
      sources: [records.games, records.analyses],
      key: () => records.viewKey,
      refresh: () => Promise.all([this.confirm(gamesInTables), records.analyses.refresh()]),
      make: () => buildTables(this.#analysed(gamesInTables(records.shown(records.games)))),
      isEmpty: (tables) => tables.length === 0,
    })
  }

  /** Brings the games up to date. Those that `choose` picks are then known to match their files. */
  async confirm(choose: Choose): Promise<void> {
    const records = this.#records
    await records.games.refresh()
    // The app looks every file over in the background.
    if (!records.disk.terminal) return
    for (;;) {
      const { version } = records.games
      await records.games.confirm(choose(records.shown(records.games)).map(({ id }) => id))
      if (records.games.version === version) return
    }
  }

  async where(isWanted: (game: Summary) => boolean): Promise<Summary[]> {
    const records = this.#records
    await records.games.refresh()
    const games = records.shown(records.games).filter(isWanted)
    if (games.length > 0) await records.analyses.refresh()
    return this.#analysed(games)
  }

  /** By date, as a calendar would have them: two machines' orders say nothing of each other. */
  async newestFirst(): Promise<Summary[]> {
    const games = await this.where(() => true)
    // Each half of the work is long enough with twenty thousand games.
    await nextTurn()
    return games.sort((a, b) => compareText(b.playedAt, a.playedAt) || earlierFirst(b, a))
  }

  async medalsOf(player: string, gentleToo: boolean): Promise<Record<string, Medal>> {
    const games = await this.where(({ owner }) => owner === player)
    return Object.fromEntries(medalsByTable(games, gentleToo))
  }

  /** What is already known of the game stays, unless `analysis` says otherwise. */
  keepAnalysis(id: string, analysis: Analysis): Promise<void> {
    const isJudged = analysis.accuracy !== undefined || analysis.par !== undefined
    return this.#keep([{ id, found: { ...(isJudged && { engine: ENGINE_VERSION }), ...analysis } }])
  }

  keepMedals(awards: readonly Award[]): Promise<void> {
    return this.#keep(awards.map(({ id, medal }) => ({ id, found: { medal } })))
  }

  keepMisses(id: string, misses: readonly FoundMiss[]): Promise<void> {
    return this.#keep([{ id, found: {}, misses }])
  }

  async unsearched(ids: readonly string[]): Promise<string[]> {
    const { analyses } = this.#records
    await analyses.refresh()
    return ids.filter((id) => !analyses.get(id)?.misses)
  }

  async #keep(
    findings: { id: string; found: Analysis; misses?: readonly FoundMiss[] }[],
  ): Promise<void> {
    const { games, analyses } = this.#records
    await Promise.all([games.refresh(), analyses.refresh()])
    const writes: Promise<boolean>[] = []
    await inSlices(findings, async (each) => {
      const { order = 0, found } = analyses.get(each.id) ?? {}
      const isKnown =
        found && !each.misses && isDeepStrictEqual(mergeAnalyses(found, each.found), found)
      if (isKnown || !games.get(each.id)) return
      writes.push((await analyses.keep({ ...each, owner: '', order: order + 1 })).stored)
    })
    await Promise.all(writes)
  }

  #analysed(games: readonly Summary[]): Summary[] {
    return games.map((game) => ({ ...game, ...this.#records.analyses.get(game.id)?.found }))
  }
}
