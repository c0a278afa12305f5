import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import { type Analysis, ENGINE_VERSION, mergeAnalyses } from 'gemfall-core/internal/engine'
import { GameIdSchema } from 'gemfall-core/internal/formats'
import type { Summary } from 'gemfall-core/internal/progress'
import type { Award } from '../shared/contract.ts'
import type { Disk } from './disk.ts'
import { FORMATS } from './formats.ts'
import { Journal, type JournalKind, readJournal } from './journal.ts'
import { parseOrNull } from './json.ts'
import { AnalysisSchema } from './schemas.ts'

type Entry = Analysis & { readonly id: string }

const EntrySchema = v.object({ id: GameIdSchema, ...AnalysisSchema.entries })

/** Where one engine found both, `first` stands. */
function merge(first: Entry, second: Entry): Entry {
  return { id: first.id, ...mergeAnalyses(second, first) }
}

const KIND: JournalKind<Entry> = {
  format: FORMATS.analyses,
  read: (line) => parseOrNull(EntrySchema, line),
  merge,
}

const FILES = { app: 'analyses.jsonl', terminal: 'analyses-terminal.jsonl' }

/** What the engine has found out about each game. Each owner writes a file of its own, and reads both. */
export class Analyses {
  readonly #disk: Disk
  readonly #journal: Journal<Entry>
  readonly #othersFile: string
  #others: { readonly stamp: string; readonly entries: ReadonlyMap<string, Entry> } | undefined

  constructor(disk: Disk, owner: keyof typeof FILES) {
    this.#disk = disk
    this.#journal = new Journal<Entry>(disk, FILES[owner], KIND)
    this.#othersFile = FILES[owner === 'app' ? 'terminal' : 'app']
  }

  async load(): Promise<void> {
    await this.#journal.load()
    const stamp = this.#disk.stamp(this.#othersFile)
    if (stamp === this.#others?.stamp) return
    const { entries } = await readJournal(this.#disk, this.#othersFile, KIND)
    this.#others = { stamp, entries }
  }

  /** As of the last `load`. */
  of(id: string): Analysis | undefined {
    const [own, others] = [this.#journal.get(id), this.#others?.entries.get(id)]
    const entry = own && others ? merge(own, others) : (own ?? others)
    if (!entry) return undefined
    const { id: _id, ...analysis } = entry
    return analysis
  }

  /** The games, each with what is known of it as of the last `load`. */
  addTo(games: readonly Summary[]): Summary[] {
    return games.map((game) => {
      const analysis = this.of(game.id)
      return analysis ? { ...game, ...analysis } : game
    })
  }

  /** Adds to what is known of the game. `stands` says which is right where the two disagree. */
  async keep(id: string, analysis: Analysis, stands: 'new' | 'known'): Promise<void> {
    await this.load()
    this.#add(id, analysis, stands)
  }

  async keepMedals(awards: readonly Award[]): Promise<void> {
    await this.load()
    for (const { id, medal } of awards) this.#add(id, { medal }, 'new')
  }

  #add(id: string, analysis: Analysis, stands: 'new' | 'known'): void {
    const judged = analysis.accuracy !== undefined || analysis.par !== undefined
    const added: Entry = { id, ...(judged && { engine: ENGINE_VERSION }), ...analysis }
    const known = this.#journal.get(id) ?? { id }
    const merged = stands === 'new' ? merge(added, known) : merge(known, added)
    if (!isDeepStrictEqual(merged, known)) this.#journal.put(merged)
  }

  async forget(ids: readonly string[]): Promise<void> {
    await this.load()
    this.#journal.drop(ids)
  }
}
