import { createHash } from 'node:crypto'
import { setTimeout as delay } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import type { Analysis } from 'gemfall-core/internal/engine'
import {
  type ScoreTable,
  type Summary,
  buildTables,
  earlierFirst,
} from 'gemfall-core/internal/progress'
import type { Disk } from './disk.ts'
import type { History } from './history.ts'
import { Journal } from './journal.ts'
import { parseOrNull } from './json.ts'
import { AnalysisEntrySchema, ScoresSchema } from './schemas.ts'
import { type OpenStore, storeFile } from './store-file.ts'
import { type StoredFile, wholeOrNull } from './stored-file.ts'

/** How long the start or end of a game waits while a lost index is made again. */
const PATIENCE_MS = 3000

interface Cache {
  readonly covers: string
  readonly tables: readonly ScoreTable[]
}

function digest(ids: Iterable<string>): string {
  return createHash('sha256')
    .update([...ids].sort().join())
    .digest('hex')
}

/** The history with its analyses, and the high-score tables that follow from it. */
export class Scores {
  readonly #history: History
  readonly #analyses: Journal<Analysis & { readonly id: string }>
  readonly #cache: StoredFile<Cache>
  #loaded = false

  constructor(disk: Disk, openStore: OpenStore, history: History) {
    this.#history = history
    this.#analyses = new Journal(disk, 'analyses.jsonl', AnalysisEntrySchema)
    this.#cache = storeFile<Cache>(disk, openStore, 'scores.json', (json) =>
      wholeOrNull(parseOrNull(ScoresSchema, json)),
    )
  }

  async newestFirst(): Promise<Summary[]> {
    return (await this.#games()).sort((a, b) => earlierFirst(b, a))
  }

  /** At launch the stored tables answer, if they were made from the games that are there now. */
  async tables(): Promise<readonly ScoreTable[]> {
    const cache = this.#loaded ? null : this.#cache.value
    if (cache && cache.covers === digest(await this.#history.files.ids())) return cache.tables
    return this.rebuildTables()
  }

  async rebuildTables(): Promise<readonly ScoreTable[]> {
    const games = await this.#games()
    const made = { covers: digest(games.map(({ id }) => id)), tables: buildTables(games) }
    const worthKeeping = games.length > 0 || this.#cache.value !== null
    if (worthKeeping && !isDeepStrictEqual(made, this.#cache.value)) void this.#cache.set(made)
    return made.tables
  }

  /** Every game; or, if finding them takes too long, those found so far and those in the tables. */
  async knownSoon(): Promise<readonly Summary[]> {
    const late = delay(PATIENCE_MS, true, { ref: false })
    const isLate = await Promise.race([this.#history.refresh().then(() => false), late])
    const tabled = isLate ? (this.#cache.value?.tables.flatMap(({ top }) => top) ?? []) : []
    return [...this.#history.games, ...tabled]
  }

  async analysisOf(id: string): Promise<Analysis> {
    await this.#analyses.load()
    const { id: _id, ...analysis } = this.#analyses.get(id) ?? {}
    return analysis
  }

  /** What is already known of the game stays, unless `analysis` says otherwise. */
  async keepAnalysis(id: string, analysis: Analysis): Promise<void> {
    await this.#analyses.load()
    const before = this.#analyses.get(id) ?? { id }
    const { accuracy = before.accuracy, par = before.par } = analysis
    if (!this.#history.files.has(id) || (accuracy === before.accuracy && par === before.par)) return
    this.#analyses.put({
      id,
      ...(accuracy !== undefined && { accuracy }),
      ...(par !== undefined && { par }),
    })
  }

  async #games(): Promise<Summary[]> {
    await Promise.all([this.#history.refresh(), this.#analyses.load()])
    this.#loaded = true
    return this.#history.games.map((game) => {
      const analysis = this.#analyses.get(game.id)
      return analysis ? { ...game, ...analysis } : game
    })
  }
}
