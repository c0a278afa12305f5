import * as v from 'valibot'
import type { Game } from 'gemfall-core/internal/game'
import type { Disk } from './disk.ts'
import { type Found, inspect, textOf } from './guarded-file.ts'
import { digest } from './json.ts'
import { movesOf } from './same-game.ts'
import { SAVE, SAVES_FOLDER, supersedes } from './save-file.ts'
import { writeWhole } from './write-file.ts'
import { NotNow } from './writer.ts'

export const OTHER_SAVES_FOLDER = `${SAVES_FOLDER}/other`
export const OtherKeySchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/))

function fileOf(key: string): string {
  return `${OTHER_SAVES_FOLDER}/${key}.json`
}

/** Unfinished games that met another of their mode. Each has a file of its own, written once. */
export class OtherSaves {
  readonly #disk: Disk
  readonly #found = new Map<string, Found<Game>>()
  readonly #unwritten = new Map<string, Game>()

  constructor(disk: Disk) {
    this.#disk = disk
  }

  /** By key, as of the last `load`. */
  get games(): ReadonlyMap<string, Game> {
    const stored = [...this.#found].flatMap(([key, { value }]) =>
      value ? [[key, value] as const] : [],
    )
    return new Map([...stored, ...this.#unwritten])
  }

  async load(): Promise<void> {
    const disk = this.#disk
    const listed = ((await disk.list(OTHER_SAVES_FOLDER)) ?? [])
      .map((name) => name.replace(/\.json$/, ''))
      .filter((key) => v.is(OtherKeySchema, key))
    for (const key of new Set([...this.#found.keys(), ...listed])) {
      const found = inspect(disk, fileOf(key), SAVE, this.#found.get(key))
      this.#found.set(key, found)
      if (found.state === 'unreadable') continue
      if (found.state === 'missing') this.#found.delete(key)
      if (found.state === 'good' || found.state === 'missing') disk.notices.release(fileOf(key))
      else disk.notices.hinder(fileOf(key), found.state === 'newer' ? 'newer-data' : 'incomplete')
    }
  }

  /** Gives its key. It is on the disk after the next `write`. */
  add(game: Game): string {
    const [kept] = [...this.games].find(([, other]) => supersedes(other, game)) ?? []
    if (kept) return kept
    const key = digest(`${game.id} ${game.playedAt} ${movesOf(game)}`).slice(0, 16)
    this.#unwritten.set(key, game)
    return key
  }

  /** For a writer's job. */
  async write(): Promise<void> {
    const disk = this.#disk
    for (const [key, game] of this.#unwritten) {
      const file = fileOf(key)
      const { state } = inspect(disk, file, SAVE)
      // Its name follows from its game, so a file of that name is this game, read or not.
      if (state === 'unreadable' && !disk.stat(file).ok) throw new NotNow()
      if (state === 'cut' || state === 'damaged') await disk.moveAside(file)
      if (disk.isMissing(file)) await writeWhole(disk.path(file), textOf(SAVE, game))
      this.#found.set(key, { state: 'good', value: game, stamp: disk.stamp(file) })
      this.#unwritten.delete(key)
      this.removeBehind(game, key)
    }
  }

  /** At once, or `add` could count on a game that is on its way out. */
  remove(key: string): void {
    if (!this.games.has(key)) return
    this.#disk.removeNow(fileOf(key))
    this.#unwritten.delete(key)
    this.#found.delete(key)
  }

  /** Removes the earlier states of a game that is on the disk. */
  removeBehind(game: Game, ownKey?: string): void {
    for (const [key, other] of this.games) {
      if (key !== ownKey && supersedes(game, other)) this.remove(key)
    }
  }
}
