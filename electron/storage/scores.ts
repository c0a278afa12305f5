import { setImmediate as nextTurn, setTimeout as delay } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import type { Analysis, Medal } from 'gemfall-core/internal/engine'
import type { Fields } from 'gemfall-core/internal/formats'
import {
  type ScoreTable,
  type Summary,
  buildTables,
  earlierFirst,
  gamesInTables,
  medalsByTable,
} from 'gemfall-core/internal/progress'
import type { Award } from '../shared/contract.ts'
import type { Analyses } from './analyses.ts'
import type { Disk } from './disk.ts'
import { FORMATS, isNewerMode } from './formats.ts'
import { type Reading, wholeOrDamaged } from './guarded-file.ts'
import type { History } from './history.ts'
import { digest, fieldAt, parseOrNull } from './json.ts'
import { ScoresSchema } from './schemas.ts'
import { type OpenStore, throughStore } from './store-file.ts'
import { StoredFile } from './stored-file.ts'

const FILE = 'scores.json'
/** How long the start or end of a game waits while a lost index is made again. */
const PATIENCE_MS = 3000

interface Cache {
  readonly covers: string
  readonly tables: readonly ScoreTable[]
}

function readCache(fields: Fields): Reading<Cache> {
  const { tables } = fields
  const isNewer = Array.isArray(tables) && tables.some((each) => isNewerMode(fieldAt(each, 'mode')))
  return isNewer
    ? { state: 'newer', value: null }
    : wholeOrDamaged(parseOrNull(ScoresSchema, fields))
}

function digestOf(ids: readonly string[]): string {
  return digest(ids.toSorted().join())
}

/** The history with its analyses, and the high-score tables that follow from it. */
export class Scores {
  readonly #history: History
  readonly #analyses: Analyses
  readonly #cache: StoredFile<Cache>
  #loaded = false

  constructor(disk: Disk, openStore: OpenStore, history: History, analyses: Analyses) {
    this.#history = history
    this.#analyses = analyses
    this.#cache = new StoredFile<Cache>(disk, FILE, {
      format: FORMATS.scores,
      read: readCache,
      write: (cache) => ({ ...cache }),
      store: throughStore(disk, openStore, FILE),
    })
  }

  async newestFirst(): Promise<Summary[]> {
    const games = this.#analyses.addTo(await this.#games())
    // Each half of the work is long enough with twenty thousand games.
    await nextTurn()
    return games.sort((a, b) => earlierFirst(b, a))
  }

  async dailies(): Promise<Summary[]> {
    return this.#analyses.addTo((await this.#games()).filter(({ daily }) => daily !== null))
  }

  async levels(): Promise<Summary[]> {
    return this.#analyses.addTo((await this.#games()).filter(({ level }) => level))
  }

  /** One player's best medal in each table. */
  async medalsOf(name: string): Promise<Record<string, Medal>> {
    const theirs = (await this.#games()).filter((game) => game.name === name)
    return Object.fromEntries(medalsByTable(this.#analyses.addTo(theirs)))
  }

  /** At launch the stored tables answer, if they were made from the games that are there now. */
  async tables(): Promise<readonly ScoreTable[]> {
    const cache = this.#loaded ? null : this.#cache.value
    if (!cache) return this.rebuildTables()
    const { files } = this.#history
    await this.#history.alone(() => files.scan())
    const ids = files.ids().filter((id) => files.deletionOf(id) === null)
    return cache.covers === digestOf(ids) ? cache.tables : this.rebuildTables()
  }

  async rebuildTables(): Promise<readonly ScoreTable[]> {
    const games = await this.#games()
    const tables = buildTables(this.#analyses.addTo(gamesInTables(games)))
    const made = { covers: digestOf(games.map(({ id }) => id)), tables }
    const cache = this.#cache.value
    // A folder that cannot be read is not an empty one.
    if (!this.#history.isComplete) return games.length === 0 && cache ? cache.tables : made.tables
    if ((games.length > 0 || cache) && !isDeepStrictEqual(made, cache)) void this.#cache.set(made)
    return made.tables
  }

  /** Every game; or, if finding them takes too long, those found so far and those in the tables. */
  async knownSoon(): Promise<readonly Summary[]> {
    const late = delay(PATIENCE_MS, true, { ref: false })
    const isLate = await Promise.race([this.#history.refresh().then(() => false), late])
    const tabled = isLate ? (this.#cache.value?.tables.flatMap(({ top }) => top) ?? []) : []
    return [...this.#history.games, ...tabled]
  }

  /** What is already known of the game stays, unless `analysis` says otherwise. */
  async keepAnalysis(id: string, analysis: Analysis): Promise<void> {
    if (this.#history.files.has(id)) await this.#analyses.keep(id, analysis, 'new')
  }

  /** The stored tables, which answer at the next launch, get them too. */
  async keepMedals(awards: readonly Award[]): Promise<void> {
    await this.#analyses.keepMedals(awards.filter(({ id }) => this.#history.files.has(id)))
    await this.rebuildTables()
  }

  /** Without their analyses, which are then loaded. */
  async #games(): Promise<Summary[]> {
    await Promise.all([this.#history.refresh(), this.#analyses.load()])
    this.#loaded = true
    return this.#history.games
  }
}
