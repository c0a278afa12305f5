import { type Summary, summarise } from 'gemfall-core/internal/progress'
import type { Disk } from './disk.ts'
import { type CheckedGame, GameFiles, type LoadFailure, gameFile } from './game-files.ts'
import { Journal, readJournal } from './journal.ts'
import { IndexEntrySchema } from './schemas.ts'
import { inSlices } from './slices.ts'

const APP_INDEX = 'history.jsonl'
const TERMINAL_INDEX = 'history-terminal.jsonl'

interface IndexEntry {
  readonly id: string
  /** The size and time of the game's file when it was played through. */
  readonly stamp: string
  readonly summary: Summary
}

/** The summary of every finished game. An index saves playing each one through again. */
export class History {
  readonly files: GameFiles
  readonly #disk: Disk
  readonly #owner: 'app' | 'terminal'
  readonly #index: Journal<IndexEntry>
  readonly #summaries = new Map<string, Summary>()
  /** The stamps of files that gave no game, so that each is read only once. */
  readonly #refused = new Map<string, string | null>()
  #borrowed: Map<string, IndexEntry> | undefined
  #latest: Promise<void> = Promise.resolve()

  /** Each owner writes an index of its own. Only the app, which can say so, moves a file aside. */
  constructor(disk: Disk, owner: 'app' | 'terminal') {
    this.files = new GameFiles(disk)
    this.#disk = disk
    this.#owner = owner
    this.#index = new Journal<IndexEntry>(
      disk,
      owner === 'app' ? APP_INDEX : TERMINAL_INDEX,
      IndexEntrySchema,
    )
  }

  /** As of the last `refresh`, in no order. */
  get games(): Summary[] {
    return [...this.#summaries.values()]
  }

  get(id: string): Summary | undefined {
    return this.#summaries.get(id)
  }

  /** Catches up with the folder, to which another program may have added. */
  refresh(): Promise<void> {
    const catchUp = (): Promise<void> => this.#disk.notices.together(() => this.#catchUp())
    this.#latest = this.#latest.then(catchUp, catchUp)
    return this.#latest
  }

  /** Gives whether the game is on the disk. `whenStored` runs as soon as it is. */
  async add(checked: CheckedGame, whenStored?: () => void): Promise<boolean> {
    const summary = summarise(checked.game, checked.outcome)
    const { id } = summary
    await this.#index.load()
    this.#summaries.set(id, summary)
    return this.files.add(checked, () => {
      this.#index.put({ id, stamp: this.files.stamp(id) ?? '', summary })
      whenStored?.()
    })
  }

  /** Takes a game out of the history because its file did not load. */
  refuse(id: string, trouble: LoadFailure): void {
    const [disk, file] = [this.#disk, gameFile(id)]
    this.#summaries.delete(id)
    // A file that is busy or gone is not damaged: the next refresh looks again.
    if (trouble.kind === 'file') return
    this.#refused.set(id, this.files.stamp(id))
    if (this.#owner === 'terminal' || trouble.kind === 'stray') return
    if (trouble.problem.cause === 'newer-version') {
      disk.notices.newer(file)
    } else {
      disk.notices.recovered(file)
      void disk.writer.write(`${file} aside`, () => disk.moveAside(file))
    }
  }

  async #catchUp(): Promise<void> {
    await this.#index.load()
    const ids = await this.files.ids()
    for (const id of this.#summaries.keys()) {
      if (!ids.has(id) && !this.files.has(id)) this.#summaries.delete(id)
    }
    const unindexed: string[] = []
    await inSlices(ids, (id) => {
      if (!this.#summaries.has(id) && !this.#take(id, this.#index.get(id))) unindexed.push(id)
    })
    if (unindexed.length > 0) this.#borrowed ??= await this.#borrow()
    await inSlices(unindexed, (id) => {
      if (!this.#take(id, this.#borrowed?.get(id))) this.#playThrough(id)
    })
  }

  /** The terminal also reads the app's index, to save playing the app's games through. */
  async #borrow(): Promise<Map<string, IndexEntry>> {
    if (this.#owner === 'app') return new Map()
    const { entries } = await readJournal(this.#disk, APP_INDEX, IndexEntrySchema)
    return new Map(entries.map((entry) => [entry.id, entry]))
  }

  #take(id: string, entry: IndexEntry | undefined): boolean {
    if (!entry || entry.stamp !== this.files.stamp(id)) return false
    this.#summaries.set(id, entry.summary)
    return true
  }

  #playThrough(id: string): void {
    const stamp = this.files.stamp(id)
    if (stamp === null || this.#refused.get(id) === stamp) return
    const loaded = this.files.load(id)
    if (!loaded.ok) return this.refuse(id, loaded.error)
    const summary = summarise(loaded.value.game, loaded.value.outcome)
    this.#summaries.set(id, summary)
    this.#index.put({ id, stamp, summary })
  }
}
