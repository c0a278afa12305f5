import { rmdir } from 'node:fs/promises'
import { posix } from 'node:path'
import * as v from 'valibot'
import { type Result, type Work, atOnce, fail, ok } from 'gemfall-core/internal/base'
import {
  GameIdSchema,
  readingReplay,
  writeReplay,
  writingReplay,
} from 'gemfall-core/internal/formats'
import type { Game } from 'gemfall-core/internal/game'
import type { Trouble } from '../shared/contract.ts'
import type { Absence, Disk } from './disk.ts'
import { type CheckedGame, baseId, continues, markingId, samePlay } from './same-game.ts'
import { inSlices, inSteps } from './slices.ts'
import { writeWhole } from './write-file.ts'
import { NotNow } from './writer.ts'

export const GAMES_FOLDER = 'games'
/** It has a folder for each deletion, named by its time. */
export const DELETED_FOLDER = 'deleted'
export const DeletionSchema = v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\dT(\d\d-){3}\d{3}Z$/))
export const EXTENSION = '.gemfall'
/** Of the work of opening a replay. The rest is packing it for the page. */
export const CHECKING_SHARE = 0.97

/** A `stray` is a sound replay that Gemfall did not put there, such as a friend's. */
export type LoadFailure = Extract<Trouble, { kind: 'file' | 'replay' }> | { readonly kind: 'stray' }

/** Where a game belongs among those that are stored. */
export interface Place {
  readonly id: string
  /** It is `unsure` if a file that may be this game cannot be understood just now. */
  readonly fate: 'new' | 'known' | 'unsure'
}

export interface Scan {
  /** Every folder could be read. */
  readonly complete: boolean
  /** Replays whose names are no ids. */
  readonly others: readonly string[]
}

export function fileIn(deletion: string | null, id: string): string {
  return `${deletion === null ? GAMES_FOLDER : `${DELETED_FOLDER}/${deletion}`}/${id}${EXTENSION}`
}

type Loading = Work<Result<CheckedGame, LoadFailure>>

function* checking(text: Result<string, Absence | 'damaged'>): Loading {
  if (!text.ok && text.error !== 'damaged') return fail({ kind: 'file', cause: text.error })
  const read = yield* readingReplay(text.ok ? text.value : '?')
  if (!read.ok) return fail({ kind: 'replay', problem: read.error })
  const { game, outcome } = read.value
  const { id, playedAt } = game
  return id && playedAt ? ok({ game: { ...game, id, playedAt }, outcome }) : fail({ kind: 'stray' })
}

export function isDamage(failure: LoadFailure): boolean {
  return failure.kind === 'replay' && failure.problem.cause !== 'newer-version'
}

/** One replay file for each finished game, written once. All else about scores follows from these. */
export class GameFiles {
  readonly #disk: Disk
  /** Each id that has a file. */
  readonly #ids = new Set<string>()
  /** The deletion that each deleted game lies in. */
  readonly #deletions = new Map<string, string>()
  /** The games that the disk has not yet taken. */
  readonly #held = new Map<string, CheckedGame>()

  constructor(disk: Disk) {
    this.#disk = disk
  }

  /** Catches up with the folders, to which another program may have added. */
  async scan(): Promise<Scan> {
    const listed = await this.#disk.list(DELETED_FOLDER)
    const deletions = (listed ?? []).filter((name) => v.is(DeletionSchema, name)).sort()
    const found = new Map<string, string | null>()
    const others: string[] = []
    let complete = listed !== null
    // A game that a synced folder shows in both places is not deleted.
    for (const deletion of [...deletions, null]) {
      const folder = posix.dirname(fileIn(deletion, ''))
      const names = await this.#disk.list(folder)
      complete &&= names !== null
      await inSlices(names ?? [], (name) => {
        if (!name.endsWith(EXTENSION)) return
        const id = name.slice(0, -EXTENSION.length)
        if (this.#ids.has(id) || v.is(GameIdSchema, id)) found.set(id, deletion)
        else if (deletion === null) others.push(`${folder}/${name}`)
      })
    }
    await inSlices(found, ([id, deletion]) => this.#place(id, deletion))
    await inSlices(this.#ids.size > found.size ? this.#ids : [], (id) => {
      if (!found.has(id) && !this.has(id)) this.#forget(id)
    })
    return { complete, others }
  }

  /** Of deleted games too, as of the last scan. */
  ids(): string[] {
    return [...this.#ids]
  }

  deletedIds(): string[] {
    return [...this.#deletions.keys()]
  }

  /** If not, a game that seems to be missing may lie in a deletion that cannot be listed. */
  get knowsAllDeleted(): boolean {
    const unread = this.#disk.notices.hinderedAt(DELETED_FOLDER, 'unreadable')
    return unread.every((file) => posix.extname(file) !== '')
  }

  isListed(id: string): boolean {
    return this.#ids.has(id)
  }

  deletionOf(id: string): string | null {
    return this.#deletions.get(id) ?? null
  }

  fileOf(id: string): string {
    return fileIn(this.deletionOf(id), id)
  }

  has(id: string): boolean {
    return this.#held.has(id) || !this.#disk.isMissing(this.fileOf(id))
  }

  isHeld(id: string): boolean {
    return this.#held.has(id)
  }

  /** It changes if the file does, but not if the file is moved. */
  stamp(id: string): Result<string, Absence> {
    const stats = this.#disk.stat(this.fileOf(id))
    return stats.ok ? ok(`${stats.value.size} ${Math.round(stats.value.mtimeMs)}`) : stats
  }

  text(id: string): Result<string, Absence | 'damaged'> {
    const held = this.#held.get(id)
    return held ? ok(writeReplay(held.game, held.outcome.score)) : this.#disk.read(this.fileOf(id))
  }

  *loading(id: string): Loading {
    const loaded = yield* checking(this.text(id))
    return loaded.ok && loaded.value.game.id !== id ? fail({ kind: 'stray' }) : loaded
  }

  /** Reads a game from any file, whatever its name. */
  loadingFile(file: string): Loading {
    return checking(this.#disk.read(file))
  }

  /** Whether a finished game has every move of this unfinished one, and is on the disk yet. */
  endingOf(save: Game): 'stored' | 'held' | null {
    const base = baseId(save.id)
    if (!this.has(base)) return null
    const ending = [base, ...this.ids().filter((id) => id !== base && id.startsWith(base))].find(
      (id) => {
        const loaded = atOnce(this.loading(id))
        return loaded.ok && continues(loaded.value.game, save)
      },
    )
    if (ending === undefined) return null
    return this.isHeld(ending) ? 'held' : 'stored'
  }

  placing(checked: CheckedGame): Work<Place> {
    return this.#placing(checked, (id) => this.loading(id))
  }

  /**
   * Gives whether the game is on the disk. `whenStored` runs once it is, which may be much later,
   * with the id that it has there: another game may have taken its own meanwhile.
   */
  add(
    checked: CheckedGame,
    deletion: string | null,
    whenStored: (id: string) => void,
  ): Promise<boolean> {
    const [disk, { game, outcome }] = [this.#disk, checked]
    this.#held.set(game.id, checked)
    if (!this.#ids.has(game.id)) this.#place(game.id, deletion)
    return disk.writer.write(`game ${game.id}`, async () => {
      const { id, fate } = await inSteps(
        this.#placing(checked, (each) => this.loadingFile(this.fileOf(each))),
      )
      if (fate !== 'known') {
        const text = await inSteps(writingReplay({ ...game, id }, outcome.score))
        const file = this.fileOf(id)
        if (!disk.isMissing(file)) {
          const there = await inSteps(this.loadingFile(file))
          if (there.ok || !isDamage(there.error)) throw new NotNow()
          await disk.moveAside(file)
          disk.notices.release(file)
        }
        await writeWhole(disk.path(file), text)
        this.#ids.add(id)
      }
      this.#held.delete(game.id)
      whenStored(id)
    })
  }

  /** Into a deletion, or with `null` back among the games. It throws if the disk refuses. */
  async move(id: string, deletion: string | null): Promise<void> {
    const target = fileIn(deletion, id)
    if (!this.#disk.isMissing(target)) throw new NotNow()
    await this.#disk.move(this.fileOf(id), target)
    this.#place(id, deletion)
  }

  async erase(id: string): Promise<void> {
    await this.#disk.remove(this.fileOf(id))
    this.#forget(id)
  }

  /** Removes the folder of a deletion, if nothing is left in it. */
  async tidy(deletion: string): Promise<void> {
    await rmdir(this.#disk.path(`${DELETED_FOLDER}/${deletion}`)).catch(() => {})
  }

  #place(id: string, deletion: string | null): void {
    this.#ids.add(id)
    if (deletion === null) this.#deletions.delete(id)
    else this.#deletions.set(id, deletion)
  }

  #forget(id: string): void {
    this.#ids.delete(id)
    this.#deletions.delete(id)
  }

  *#placing(checked: CheckedGame, loading: (id: string) => Loading): Work<Place> {
    const [own, marked] = [checked.game.id, yield* markingId(checked)]
    const taken = new Set<string>()
    let unsure = false
    for (const id of new Set([own, baseId(own), marked])) {
      const there = yield* loading(id)
      if (there.ok && samePlay(there.value, checked)) return { id, fate: 'known' }
      const failure = there.ok ? null : there.error
      if (failure && (isDamage(failure) || ('cause' in failure && failure.cause === 'missing'))) {
        continue
      }
      unsure ||= failure !== null && failure.kind !== 'stray'
      // In a folder that cannot be read, nothing says that the id is taken.
      if (there.ok || this.stamp(id).ok) taken.add(id)
    }
    return { id: taken.has(own) ? marked : own, fate: unsure ? 'unsure' : 'new' }
  }
}
