import { type Summary, earlierFirst } from 'gemfall-core/internal/progress'
import type { Deletion } from '../shared/contract.ts'
import type { Analyses } from './analyses.ts'
import { type Disk, timeName } from './disk.ts'
import { DELETED_FOLDER, GAMES_FOLDER } from './game-files.ts'
import type { History } from './history.ts'
import { PUZZLES_FOLDER, type PuzzleRecords } from './puzzle-records.ts'
import type { SeenDeals } from './seen-deals.ts'
import { inSlices } from './slices.ts'
import { patiently } from './write-file.ts'

function timeOf(deletion: string): string {
  return deletion.replace(/T(\d\d)-(\d\d)-(\d\d)-/, 'T$1:$2:$3.')
}

/** Deleted games count in nothing, but wait in a folder of their own until they are erased. */
export class Deletions {
  readonly #disk: Disk
  readonly #history: History
  readonly #analyses: Analyses
  readonly #seen: SeenDeals
  readonly #puzzles: PuzzleRecords
  #latest = 0

  constructor(
    disk: Disk,
    history: History,
    analyses: Analyses,
    seen: SeenDeals,
    puzzles: PuzzleRecords,
  ) {
    this.#disk = disk
    this.#puzzles = puzzles
    this.#history = history
    this.#analyses = analyses
    this.#seen = seen
  }

  /** The latest first. */
  async list(): Promise<Deletion[]> {
    await this.#history.refresh()
    const found = new Map<string, Deletion>()
    for (const game of this.#history.deleted.sort(earlierFirst)) {
      const id = this.#history.files.deletionOf(game.id) ?? ''
      const games = (found.get(id)?.games ?? 0) + 1
      found.set(id, { id, at: timeOf(id), name: game.name, games, puzzles: 0, latest: game })
    }
    for (const { entry, deleted: id } of await this.#puzzles.all()) {
      if (!id || !('name' in entry)) continue
      const known = found.get(id) ?? { id, at: timeOf(id), name: entry.name, games: 0, puzzles: 0 }
      found.set(id, { ...known, puzzles: known.puzzles + 1 })
    }
    return [...found.values()].sort((a, b) => (a.id < b.id ? 1 : -1))
  }

  /** Gives the deletion's id, and whether every game went. */
  async delete(ids: readonly string[]): Promise<{ id: string; whole: boolean }> {
    this.#latest = Math.max(Date.now(), this.#latest + 1)
    const [id, wanted, { files }] = [timeName(this.#latest), new Set(ids), this.#history]
    const chosen = (game: Summary): boolean => wanted.has(game.id) && !files.deletionOf(game.id)
    return { id, whole: await this.#each(id, chosen, (game) => files.move(game.id, id)) }
  }

  /** Deletes all of one player's finished games, tries and Rushes together. */
  async reset(name: string): Promise<{ id: string; whole: boolean }> {
    await this.#history.refresh()
    const theirs = this.#history.games.filter((game) => game.name === name)
    const { id, whole } = await this.delete(theirs.map((game) => game.id))
    const puzzles = await this.#puzzles.delete(name, id)
    return { id, whole: whole && puzzles && (await this.#allRead(GAMES_FOLDER, PUZZLES_FOLDER)) }
  }

  async putBack(id: string): Promise<boolean> {
    const { files } = this.#history
    const puzzles = await this.#puzzles.putBack(id)
    const games = await this.#each(id, this.#isIn(id), (game) => files.move(game.id, null))
    return games && puzzles && this.#allRead(`${DELETED_FOLDER}/${id}`)
  }

  async erase(id: string): Promise<boolean> {
    const { files } = this.#history
    const erased: string[] = []
    const whole = await this.#each(id, this.#isIn(id), async (game) => {
      // A game from a backup may be the only sign that its deal was played.
      if (game.code !== null) await this.#seen.add([game.code])
      await files.erase(game.id)
      erased.push(game.id)
    })
    this.#history.forget(erased)
    await this.#analyses.forget(erased)
    const puzzles = await this.#puzzles.erase(id, erased)
    await files.tidy(id)
    return whole && puzzles && this.#allRead(`${DELETED_FOLDER}/${id}`)
  }

  /** What could not be read was not chosen, and is still where it was. */
  async #allRead(...folders: readonly string[]): Promise<boolean> {
    await this.#disk.tryAgain()
    return folders.every(
      (folder) => this.#disk.notices.hinderedAt(folder, 'unreadable', 'incomplete').length === 0,
    )
  }

  #isIn(deletion: string): (game: Summary) => boolean {
    return ({ id }) => this.#history.files.deletionOf(id) === deletion
  }

  /** Gives whether the disk let it be done to every chosen game. */
  async #each(
    deletion: string,
    isChosen: (game: Summary) => boolean,
    work: (game: Summary) => Promise<void>,
  ): Promise<boolean> {
    const history = this.#history
    await history.refresh()
    return history.alone(async () => {
      let whole = true
      await inSlices(history.all.filter(isChosen), (game) =>
        // After one refusal the rest get one try each, or a locked folder would take hours.
        (whole ? patiently(() => work(game)) : work(game)).catch(() => void (whole = false)),
      )
      await history.files.tidy(deletion)
      return whole
    })
  }
}
