import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import { type Analysis, ENGINE_VERSION, mergeAnalyses } from 'gemfall-core/internal/engine'
import { GameIdSchema } from 'gemfall-core/internal/formats'
import type { Disk } from './disk.ts'
import { FORMATS } from './formats.ts'
import { Journal } from './journal.ts'
import { parseOrNull } from './json.ts'
import { AnalysisSchema } from './schemas.ts'

type Entry = Analysis & { readonly id: string }

const EntrySchema = v.object({ id: GameIdSchema, ...AnalysisSchema.entries })

/** Where one engine found both, `first` stands. */
function merge(first: Entry, second: Entry): Entry {
  return { id: first.id, ...mergeAnalyses(second, first) }
}

/** What the engine has found out about each game. */
export class Analyses {
  readonly #journal: Journal<Entry>

  constructor(disk: Disk) {
    this.#journal = new Journal<Entry>(disk, 'analyses.jsonl', {
      format: FORMATS.analyses,
      read: (line) => parseOrNull(EntrySchema, line),
      merge,
    })
  }

  load(): Promise<void> {
    return this.#journal.load()
  }

  /** As of the last `load`. */
  of(id: string): Analysis | undefined {
    const entry = this.#journal.get(id)
    if (!entry) return undefined
    const { id: _id, ...analysis } = entry
    return analysis
  }

  /** Adds to what is known of the game. `stands` says which is right where the two disagree. */
  async keep(id: string, analysis: Analysis, stands: 'new' | 'known'): Promise<void> {
    await this.load()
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
