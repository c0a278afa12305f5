import { posix } from 'node:path'
import * as v from 'valibot'
import type { Miss, PuzzleRecord, Rush } from 'gemfall-core/internal/progress'
import type { Disk } from './disk.ts'
import { DELETED_FOLDER, DeletionSchema } from './game-files.ts'
import type { History } from './history.ts'
import type { Hindrance } from './notices.ts'
import { ENTRY_FILE, type PuzzleEntry, PuzzleFiles, entryName } from './puzzle-files.ts'

export const PUZZLES_FOLDER = 'puzzles'
/** Each file waits for the disk to confirm it, and several can wait together. */
const AT_ONCE = 32

/** An entry, and the deletion that it lies in, if any. */
export interface PlacedEntry {
  readonly entry: PuzzleEntry
  readonly deleted?: string | undefined
}

/** What becomes of a backup's entry. It is left out if its own file here is `newer`, or `unchecked`. */
type Restorer = (each: PlacedEntry) => {
  readonly fate: 'new' | 'known' | 'deleted' | 'newer' | 'unchecked'
  readonly stored?: Promise<boolean>
}

/** Every player's tries, Rushes and misses. Ratings, streaks and due dates follow from these. */
export class PuzzleRecords {
  readonly #disk: Disk
  readonly #history: History
  readonly #live: PuzzleFiles
  readonly #deleted = new Map<string, PuzzleFiles>()
  #stamp: string
  #writing = 0

  constructor(disk: Disk, history: History) {
    this.#disk = disk
    this.#history = history
    this.#live = new PuzzleFiles(disk, PUZZLES_FOLDER)
    this.#stamp = disk.stamp(PUZZLES_FOLDER)
  }

  /** Gives whether it is on the disk. If not, it is held and tried again. */
  async keep(entry: PuzzleEntry): Promise<boolean> {
    this.#writing++
    const stored = await this.#live.keep(entry)
    this.#writing--
    this.#stamp = this.#disk.stamp(PUZZLES_FOLDER)
    return stored
  }

  /** Whether another program has written to the folder since this was last asked. */
  hasChanged(): boolean {
    if (this.#writing > 0) return false
    const before = this.#stamp
    this.#stamp = this.#disk.stamp(PUZZLES_FOLDER)
    return before !== this.#stamp
  }

  /** Reads the files that were on their way, which change no folder's stamp as they grow. */
  async lookAgain(): Promise<void> {
    const arriving = this.#disk.notices.hindered('incomplete')
    if (arriving.some((file) => ENTRY_FILE.test(posix.basename(file)))) await this.all()
  }

  /** Misses are a game's, so they go and return with it. */
  async of(name: string): Promise<PuzzleRecord> {
    const entries = await this.#entries()
    const found = entries.flatMap((entry) => (entry.kind === 'misses' ? entry : []))
    if (found.some(({ misses }) => misses.length > 0)) await this.#history.refresh()
    return {
      tries: entries.flatMap((entry) => (entry.kind === 'try' && entry.name === name ? entry : [])),
      rushes: entries.flatMap((entry) =>
        entry.kind === 'rush' && entry.name === name ? entry : [],
      ),
      misses: found.flatMap(({ id, misses }): Miss[] => {
        const game = this.#history.get(id)
        if (game?.name !== name || this.#history.files.deletionOf(id)) return []
        return misses.map((miss) => ({
          ...miss,
          game: id,
          mode: game.mode,
          playedAt: game.playedAt,
        }))
      }),
    }
  }

  async rushes(): Promise<Rush[]> {
    return (await this.#entries()).flatMap((entry) => (entry.kind === 'rush' ? entry : []))
  }

  /** Those who have a try or a Rush. */
  async players(): Promise<string[]> {
    return [
      ...new Set((await this.#entries()).flatMap((entry) => ('name' in entry ? entry.name : []))),
    ]
  }

  async searched(): Promise<string[]> {
    return (await this.#entries()).flatMap(({ kind, id }) => (kind === 'misses' ? id : []))
  }

  /** With the deleted ones. */
  async all(): Promise<PlacedEntry[]> {
    const placed: PlacedEntry[] = (await this.#entries()).map((entry) => ({ entry }))
    for (const deleted of (await this.#disk.list(DELETED_FOLDER)) ?? []) {
      if (!v.is(DeletionSchema, deleted)) continue
      for (const entry of (await this.#filesOf(deleted).entries()).values())
        placed.push({ entry, deleted })
    }
    return placed
  }

  /** Gives a way to merge a backup's entries with these. What was deleted here stays so. */
  async restorer(): Promise<Restorer> {
    const here = new Map(
      (await this.all()).toReversed().map((each) => [entryName(each.entry), each]),
    )
    const { notices } = this.#disk
    const names = (...kinds: Hindrance[]): Set<string> =>
      new Set(
        [PUZZLES_FOLDER, DELETED_FOLDER]
          .flatMap((folder) => notices.hinderedAt(folder, ...kinds))
          .map((file) => posix.basename(file)),
      )
    const [newer, unread] = [names('newer-data'), names('unreadable', 'incomplete')]
    const unlisted = unread.has(PUZZLES_FOLDER) || !this.#history.files.knowsAllDeleted
    return (each) => {
      const file = `${entryName(each.entry)}.json`
      if (newer.has(file)) return { fate: 'newer' }
      if (unlisted || unread.has(file)) return { fate: 'unchecked' }
      const known = here.get(entryName(each.entry))
      here.set(entryName(each.entry), known ?? each)
      const fate = known ? (known.deleted ? 'deleted' : 'known') : 'new'
      return { fate, stored: this.#filesOf((known ?? each).deleted).keep(each.entry) }
    }
  }

  /** Moves a player's tries and Rushes into a deletion. This, `putBack` and `erase` give whether all went. */
  async delete(name: string, deletion: string): Promise<boolean> {
    const theirs = (await this.#entries()).filter((entry) => 'name' in entry && entry.name === name)
    return this.#move(theirs, this.#live, this.#filesOf(deletion))
  }

  async putBack(deletion: string): Promise<boolean> {
    const files = this.#filesOf(deletion)
    return this.#move([...(await files.entries()).values()], files, this.#live)
  }

  /** With the misses of those games, which are erased too. */
  async erase(deletion: string, games: readonly string[]): Promise<boolean> {
    const [files, ids] = [this.#filesOf(deletion), new Set(games)]
    const misses = (await this.#entries()).filter(
      ({ kind, id }) => kind === 'misses' && ids.has(id),
    )
    const entries = [...(await files.entries()).values()]
    return (await this.#remove(entries, files)) && this.#remove(misses, this.#live)
  }

  async #entries(): Promise<PuzzleEntry[]> {
    return [...(await this.#live.entries()).values()]
  }

  #filesOf(deletion: string | undefined): PuzzleFiles {
    if (!deletion) return this.#live
    const files =
      this.#deleted.get(deletion) ?? new PuzzleFiles(this.#disk, `${DELETED_FOLDER}/${deletion}`)
    this.#deleted.set(deletion, files)
    return files
  }

  /** Nothing leaves its folder until it is in the other, so a kill costs nothing. */
  async #move(entries: PuzzleEntry[], from: PuzzleFiles, to: PuzzleFiles): Promise<boolean> {
    const copied: PuzzleEntry[] = []
    for (let first = 0; first < entries.length && copied.length === first; first += AT_ONCE) {
      const some = entries.slice(first, first + AT_ONCE)
      const stored = await Promise.all(some.map((entry) => to.keep(entry)))
      copied.push(...some.filter((_, index) => stored[index]))
    }
    return (await this.#remove(copied, from)) && copied.length === entries.length
  }

  #remove(entries: readonly PuzzleEntry[], from: PuzzleFiles): Promise<boolean> {
    return from.remove(entries).then(
      () => true,
      () => false,
    )
  }
}
