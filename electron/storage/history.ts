import { posix } from 'node:path'
import { type Summary, summarise } from 'gemfall-core/internal/progress'
import { ASIDE_FOLDER, type Disk } from './disk.ts'
import { FORMATS, isNewerMode } from './formats.ts'
import { EXTENSION, GameFiles, type LoadFailure, isDamage } from './game-files.ts'
import { inTurn } from './in-turn.ts'
import { Journal, type JournalKind, readJournal } from './journal.ts'
import { fieldAt, parseJson, parseOrNull } from './json.ts'
import { type CheckedGame, baseId } from './same-game.ts'
import { IndexEntrySchema } from './schemas.ts'
import { inSlices, inSteps } from './slices.ts'

const APP_INDEX = 'history.jsonl'
const TERMINAL_INDEX = 'history-terminal.jsonl'
/** How long a game that has never been whole is left in its place, for the rest of it to arrive. */
const ARRIVAL_MS = 24 * 3_600_000

interface IndexEntry {
  readonly id: string
  /** The size and time of the game's file when it was played through. */
  readonly stamp: string
  readonly summary: Summary
}

const INDEX: JournalKind<IndexEntry> = {
  format: FORMATS.index,
  read: (line) =>
    isNewerMode(fieldAt(line, 'summary', 'mode')) ? 'newer' : parseOrNull(IndexEntrySchema, line),
  merge: (ours) => ours,
}

/** Shows how many of the games that must be played through are `done`, until it is ended. */
export type ShowBacklog = (total: number, done: () => number) => { end(): void }

function alike(a: Summary, b: Summary): boolean {
  const { playedAt, score, moves } = a
  return (
    baseId(a.id) === baseId(b.id) &&
    playedAt === b.playedAt &&
    score === b.score &&
    moves === b.moves
  )
}

/** The summary of every finished game. An index saves playing each one through again. */
export class History {
  readonly files: GameFiles
  readonly #disk: Disk
  readonly #owner: 'app' | 'terminal'
  readonly #index: Journal<IndexEntry>
  readonly #entries = new Map<string, IndexEntry>()
  /** The stamps of files that gave no game of their own name, so that each is read only once. */
  readonly #refused = new Map<string, string>()
  /** The games finished in this run, which can be written again if their files are overwritten. */
  readonly #finished = new Map<string, CheckedGame>()
  /** The games that `confirm` has looked at. */
  readonly #checked = new Set<string>()
  readonly #showBacklog: ShowBacklog | undefined
  readonly #inTurn = inTurn()
  #borrowed: ReadonlyMap<string, IndexEntry> | undefined
  #complete = true

  /** Each owner writes an index of its own. Only the app, which can say so, mends the folder. */
  constructor(disk: Disk, owner: 'app' | 'terminal', showBacklog?: ShowBacklog) {
    this.#showBacklog = showBacklog
    this.files = new GameFiles(disk)
    this.#disk = disk
    this.#owner = owner
    this.#index = new Journal(disk, owner === 'app' ? APP_INDEX : TERMINAL_INDEX, INDEX)
  }

  /** Deleted games too. As of the last `refresh`, in no order. */
  get all(): Summary[] {
    return [...this.#entries.values()].map(({ summary }) => summary)
  }

  get games(): Summary[] {
    return this.all.filter(({ id }) => this.files.deletionOf(id) === null)
  }

  get deleted(): Summary[] {
    return this.files.deletedIds().flatMap((id) => this.get(id) ?? [])
  }

  /** The last `refresh` could read every folder of games. */
  get isComplete(): boolean {
    return this.#complete
  }

  get(id: string): Summary | undefined {
    return this.#entries.get(id)?.summary
  }

  /** Catches up with the folder. Only a `thorough` look notices that an older game's file changed. */
  refresh(thorough = false): Promise<void> {
    return this.alone(() => this.#disk.notices.together(() => this.#catchUp(thorough)))
  }

  /**
   * The terminal cannot wait for a copied folder to be played through, so it takes an index's word.
   * This gives the games once those that `pick` chooses from them are known to match their files.
   */
  confirm(pick: (games: readonly Summary[]) => readonly Summary[]): Promise<Summary[]> {
    return this.alone(async () => {
      for (;;) {
        const { games } = this
        const changed = pick(games).filter(({ id }) => {
          const entry = this.#checked.has(id) ? undefined : this.#entries.get(id)
          this.#checked.add(id)
          return entry && !this.files.isHeld(id) && this.#compare(entry) !== 'same'
        })
        if (changed.length === 0) return games
        for (const { id } of changed) await this.#playThrough(id)
      }
    })
  }

  /** Runs `work` while no refresh is under way. */
  alone<T>(work: () => Promise<T>): Promise<T> {
    return this.#inTurn(work)
  }

  /** For a game that has just ended here. Gives whether it is on the disk. */
  finish(checked: CheckedGame, whenStored?: () => void): Promise<boolean> {
    return this.#add(checked, null, (id) => {
      this.#finished.set(id, checked)
      whenStored?.()
    })
  }

  /** For a game from elsewhere, under the id that `placing` gave. */
  add(checked: CheckedGame, id: string, deletion: string | null = null): Promise<boolean> {
    return this.#add({ ...checked, game: { ...checked.game, id } }, deletion)
  }

  /** Takes a game out of the history because its file did not load. */
  refuse(id: string, failure: LoadFailure): void {
    const [disk, file] = [this.#disk, this.files.fileOf(id)]
    // A file that is busy or gone is not damaged: the next refresh looks again.
    if (failure.kind === 'file') return
    this.#entries.delete(id)
    if (failure.kind === 'stray') return
    const stamp = disk.stamp(file)
    this.#refused.set(file, stamp)
    if (!isDamage(failure)) return disk.notices.hinder(file, 'newer-data')
    if (this.#owner === 'terminal') return
    if (this.#mayBeArriving(id)) return disk.notices.hinder(file, 'incomplete')
    disk.notices.recovered(file)
    void disk.writer.write(`game ${id}`, async () => {
      if (disk.stamp(file) === stamp) await disk.moveAside(file)
    })
  }

  /** For games whose files were erased. */
  forget(ids: readonly string[]): void {
    for (const id of ids) {
      this.#entries.delete(id)
      this.#finished.delete(id)
    }
    this.#index.drop(ids)
  }

  #add(
    checked: CheckedGame,
    deletion: string | null,
    whenStored?: (id: string) => void,
  ): Promise<boolean> {
    const summary = summarise(checked.game, checked.outcome)
    const { id } = summary
    this.#entries.set(id, { id, stamp: '', summary })
    return this.files.add(checked, deletion, (storedId) => {
      const stamp = this.files.stamp(storedId)
      this.#entries.delete(id)
      this.#note({
        id: storedId,
        stamp: stamp.ok ? stamp.value : '',
        summary: { ...summary, id: storedId },
      })
      whenStored?.(storedId)
    })
  }

  #note(entry: IndexEntry): void {
    this.#entries.set(entry.id, entry)
    this.#index.put(entry)
  }

  #mayBeArriving(id: string): boolean {
    const [stats, text] = [this.#disk.stat(this.files.fileOf(id)), this.files.text(id)]
    if (this.#index.get(id) || !stats.ok || !text.ok) return false
    return Date.now() - stats.value.ctimeMs < ARRIVAL_MS && parseJson(text.value) === undefined
  }

  async #catchUp(thorough: boolean): Promise<void> {
    const { files } = this
    await this.#index.load()
    const { complete, others } = await files.scan()
    this.#complete = complete
    // While a folder cannot be listed, the index is the best word on what is in it.
    const ids = complete ? files.ids() : [...new Set([...files.ids(), ...this.#index.ids()])]
    const isGone = (id: string): boolean =>
      !files.isListed(id) && (complete || !this.#index.get(id)) && !files.has(id)
    await inSlices(this.#entries.keys(), (id) => {
      if (isGone(id)) this.#entries.delete(id)
    })
    const unindexed: string[] = []
    await inSlices(ids, (id) => {
      const trusted = !thorough && this.#entries.has(id) && !this.#finished.has(id)
      if (trusted || files.isHeld(id)) return
      if (!this.#take(id, this.#entries.get(id) ?? this.#index.get(id), thorough))
        unindexed.push(id)
    })
    if (unindexed.length > 0) this.#borrowed ??= await this.#borrow()
    const strays = [...others]
    const overwritten: Summary[] = []
    const unknown: string[] = []
    await inSlices(unindexed, (id) => {
      if (!this.#take(id, this.#borrowed?.get(id), thorough)) unknown.push(id)
    })
    let done = 0
    const backlog = unknown.length > 0 ? this.#showBacklog?.(unknown.length, () => done) : undefined
    await inSlices(unknown, async (id) => {
      done++
      if (files.isHeld(id)) return
      const before = this.#index.get(id)?.summary
      if ((await this.#playThrough(id)) === 'stray') strays.push(files.fileOf(id))
      const now = this.get(id)
      if (before && now && !alike(before, now)) overwritten.push(before)
    }).finally(() => backlog?.end())
    if (this.#owner === 'app') await this.#mend(strays, unindexed, overwritten)
    if (complete) this.#index.drop(this.#index.ids().filter(isGone))
  }

  /** The terminal also reads the app's index, to save playing the app's games through. */
  async #borrow(): Promise<ReadonlyMap<string, IndexEntry>> {
    if (this.#owner === 'app') return new Map()
    return (await readJournal(this.#disk, APP_INDEX, INDEX)).entries
  }

  /** Gives whether the entry stands for the game's file. */
  #take(id: string, entry: IndexEntry | undefined, thorough: boolean): boolean {
    if (!entry) return false
    const lenient = this.#owner === 'terminal' && !this.#checked.has(id) && !this.#finished.has(id)
    const likeness = lenient && !thorough ? 'alike' : this.#compare(entry)
    const fits = likeness === 'same' || (lenient && likeness === 'alike')
    if (fits) this.#entries.set(id, entry)
    else this.#entries.delete(id)
    return fits
  }

  /** A file that was copied is `alike`: it has the size that the entry says, but another time. */
  #compare({ id, stamp: was }: IndexEntry): 'same' | 'alike' | 'other' {
    const stamp = this.files.stamp(id)
    if (!stamp.ok) return stamp.error === 'unreadable' ? 'same' : 'other'
    if (stamp.value === was) return 'same'
    return Number.parseInt(stamp.value) === Number.parseInt(was) ? 'alike' : 'other'
  }

  async #playThrough(id: string): Promise<'stray' | undefined> {
    const [stamp, file] = [this.files.stamp(id), this.files.fileOf(id)]
    const waiting = this.#disk.notices.isHindered(file)
    if (!waiting && this.#refused.get(file) === this.#disk.stamp(file)) return undefined
    const loaded = await inSteps(this.files.loading(id))
    if (loaded.ok) {
      const summary = summarise(loaded.value.game, loaded.value.outcome)
      this.#note({ id, stamp: stamp.ok ? stamp.value : '', summary })
      this.#disk.notices.release(file)
      return undefined
    }
    this.refuse(id, loaded.error)
    if (loaded.error.kind !== 'stray') return undefined
    this.#disk.notices.release(file)
    return 'stray'
  }

  /** Brings back the games that another program displaced, and tells of those that it cannot. */
  async #mend(
    strays: readonly string[],
    changed: readonly string[],
    overwritten: readonly Summary[],
  ): Promise<void> {
    const disk = this.#disk
    for (const id of changed) {
      const checked = this.#finished.get(id)
      if (!checked || !this.files.has(id)) continue
      const { id: free, fate } = await inSteps(this.files.placing(checked))
      if (fate !== 'new') continue
      this.#finished.delete(id)
      await this.finish({ ...checked, game: { ...checked.game, id: free } })
    }
    // A program that syncs folders keeps the loser of a clash under its name with something added.
    for (const file of strays) await this.#adopt(file, (id) => posix.basename(file).startsWith(id))
    // A file that was moved aside while it was being written is completed there.
    for (const name of (await disk.list(ASIDE_FOLDER)) ?? []) {
      if (!name.endsWith(EXTENSION)) continue
      const file = `${ASIDE_FOLDER}/${name}`
      const kept = await this.#adopt(file, (id) => name.endsWith(`Z-${id}${EXTENSION}`))
      if (kept) await disk.remove(file).catch(() => {})
    }
    for (const lost of overwritten) {
      if (!this.all.some((game) => alike(game, lost)))
        disk.notices.replaced(this.files.fileOf(lost.id))
    }
  }

  /** Gives whether the game in that file is now stored under a name of its own. */
  async #adopt(file: string, isOurs: (id: string) => boolean): Promise<boolean> {
    const stamp = this.#disk.stamp(file)
    if (this.#refused.get(file) === stamp) return false
    const loaded = await inSteps(this.files.loadingFile(file))
    const place =
      loaded.ok && isOurs(loaded.value.game.id)
        ? await inSteps(this.files.placing(loaded.value))
        : null
    if (place?.fate === 'unsure' || (!loaded.ok && loaded.error.kind === 'file')) return false
    this.#refused.set(file, stamp)
    if (!loaded.ok || !place) return false
    return place.fate === 'known' ? !this.files.isHeld(place.id) : this.add(loaded.value, place.id)
  }
}
