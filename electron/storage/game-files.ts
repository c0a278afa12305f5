import { rmdir } from 'node:fs/promises'
import { posix } from 'node:path'
import * as v from 'valibot'
import { type Result, fail, ok } from 'gemfall-core/internal/base'
import { GameIdSchema, readReplay, writeReplay } from 'gemfall-core/internal/formats'
import type { Game } from 'gemfall-core/internal/game'
import type { Trouble } from '../shared/contract.ts'
import type { Absence, Disk } from './disk.ts'
import { type CheckedGame, baseId, continues, markedId, samePlay } from './same-game.ts'
import { writeWhole } from './write-file.ts'
import { NotNow } from './writer.ts'

export const GAMES_FOLDER = 'games'
/** It has a folder for each deletion, named by its time. */
export const DELETED_FOLDER = 'deleted'
export const DeletionSchema = v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\dT(\d\d-){3}\d{3}Z$/))
export const EXTENSION = '.gemfall'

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

function check(text: Result<string, Absence | 'damaged'>): Result<CheckedGame, LoadFailure> {
  if (!text.ok && text.error !== 'damaged') return fail({ kind: 'file', cause: text.error })
  const read = readReplay(text.ok ? text.value : '?')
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
  /** Each id that has a file, with the deletion that it lies in, if any. */
  readonly #deletions = new Map<string, string | null>()
  /** The text of each game that the disk has not yet taken. */
  readonly #held = new Map<string, string>()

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
      for (const name of names?.filter((each) => each.endsWith(EXTENSION)) ?? []) {
        const id = name.slice(0, -EXTENSION.length)
        if (v.is(GameIdSchema, id)) found.set(id, deletion)
        else if (deletion === null) others.push(`${folder}/${name}`)
      }
    }
    for (const id of this.#deletions.keys()) {
      if (!found.has(id) && !this.has(id)) this.#deletions.delete(id)
    }
    for (const [id, deletion] of found) this.#deletions.set(id, deletion)
    return { complete, others }
  }

  /** Of deleted games too, as of the last scan. */
  ids(): string[] {
    return [...this.#deletions.keys()]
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
    return held === undefined ? this.#disk.read(this.fileOf(id)) : ok(held)
  }

  load(id: string): Result<CheckedGame, LoadFailure> {
    const loaded = check(this.text(id))
    return loaded.ok && loaded.value.game.id !== id ? fail({ kind: 'stray' }) : loaded
  }

  /** Reads a game from any file, whatever its name. */
  loadFile(file: string): Result<CheckedGame, LoadFailure> {
    return check(this.#disk.read(file))
  }

  /** Whether a finished game has every move of this unfinished one, and is on the disk yet. */
  endingOf(save: Game): 'stored' | 'held' | null {
    const base = baseId(save.id)
    if (!this.has(base)) return null
    const ending = [base, ...this.ids().filter((id) => id !== base && id.startsWith(base))].find(
      (id) => {
        const loaded = this.load(id)
        return loaded.ok && continues(loaded.value.game, save)
      },
    )
    if (ending === undefined) return null
    return this.isHeld(ending) ? 'held' : 'stored'
  }

  placeOf(checked: CheckedGame): Place {
    return this.#placeOf(checked, (id) => this.load(id))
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
    this.#held.set(game.id, writeReplay(game, outcome.score))
    if (!this.#deletions.has(game.id)) this.#deletions.set(game.id, deletion)
    return disk.writer.write(`game ${game.id}`, async () => {
      const { id, fate } = this.#placeOf(checked, (each) => this.loadFile(this.fileOf(each)))
      if (fate !== 'known') {
        const file = this.fileOf(id)
        if (!disk.isMissing(file)) {
          const there = this.loadFile(file)
          if (there.ok || !isDamage(there.error)) throw new NotNow()
          await disk.moveAside(file)
          disk.notices.release(file)
        }
        await writeWhole(disk.path(file), writeReplay({ ...game, id }, outcome.score))
        this.#deletions.set(id, this.deletionOf(id))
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
    this.#deletions.set(id, deletion)
  }

  async erase(id: string): Promise<void> {
    await this.#disk.remove(this.fileOf(id))
    this.#deletions.delete(id)
  }

  /** Removes the folder of a deletion, if nothing is left in it. */
  async tidy(deletion: string): Promise<void> {
    await rmdir(this.#disk.path(`${DELETED_FOLDER}/${deletion}`)).catch(() => {})
  }

  #placeOf(checked: CheckedGame, load: (id: string) => Result<CheckedGame, LoadFailure>): Place {
    const [own, marked] = [checked.game.id, markedId(checked)]
    const taken = new Set<string>()
    let unsure = false
    for (const id of new Set([own, baseId(own), marked])) {
      const there = load(id)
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
