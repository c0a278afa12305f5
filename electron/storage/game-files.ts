import * as v from 'valibot'
import { type Result, fail, ok } from 'gemfall-core/internal/base'
import { GameIdSchema, readReplay, writeReplay } from 'gemfall-core/internal/formats'
import type { Game, Outcome } from 'gemfall-core/internal/game'
import type { Trouble } from '../shared/contract.ts'
import type { Disk } from './disk.ts'
import { writeWhole } from './write-file.ts'
import type { ReadFailure } from './read-text.ts'

export const GAMES_FOLDER = 'games'
const EXTENSION = '.gemfall'

export interface CheckedGame {
  readonly game: Game
  readonly outcome: Outcome
}

/** A `stray` is a sound replay that Gemfall did not put there, such as a friend's. */
export type LoadFailure = Extract<Trouble, { kind: 'file' | 'replay' }> | { readonly kind: 'stray' }

export function gameFile(id: string): string {
  return `${GAMES_FOLDER}/${id}${EXTENSION}`
}

/** One replay file for each finished game, written once. All else about scores follows from these. */
export class GameFiles {
  readonly #disk: Disk
  /** The text of each game that the disk has not yet taken. */
  readonly #held = new Map<string, string>()

  constructor(disk: Disk) {
    this.#disk = disk
  }

  async ids(): Promise<Set<string>> {
    const ids = new Set(this.#held.keys())
    for (const name of await this.#disk.list(GAMES_FOLDER)) {
      const id = name.slice(0, -EXTENSION.length)
      if (name.endsWith(EXTENSION) && v.is(GameIdSchema, id)) ids.add(id)
    }
    return ids
  }

  has(id: string): boolean {
    return this.#held.has(id) || this.isStored(id)
  }

  isStored(id: string): boolean {
    return this.#disk.has(gameFile(id))
  }

  /** It changes if the file does. */
  stamp(id: string): string | null {
    const stats = this.#disk.stat(gameFile(id))
    return stats && `${stats.size} ${Math.round(stats.mtimeMs)}`
  }

  text(id: string): Result<string, ReadFailure> {
    const held = this.#held.get(id)
    return held === undefined ? this.#disk.read(gameFile(id)) : ok(held)
  }

  load(id: string): Result<CheckedGame, LoadFailure> {
    const text = this.text(id)
    if (!text.ok) {
      return fail({ kind: 'file', cause: text.error === 'too-large' ? 'unreadable' : text.error })
    }
    const read = readReplay(text.value)
    if (!read.ok) return fail({ kind: 'replay', problem: read.error })
    const { game, outcome } = read.value
    const { playedAt } = game
    if (game.id !== id || !playedAt) return fail({ kind: 'stray' })
    return ok({ game: { ...game, id, playedAt }, outcome })
  }

  /** `whenStored` runs once the file is on the disk, which may be much later. */
  add({ game, outcome }: CheckedGame, whenStored: () => void): Promise<boolean> {
    const [disk, file] = [this.#disk, gameFile(game.id)]
    const text = writeReplay(game, outcome.score)
    this.#held.set(game.id, text)
    return disk.writer.write(file, async () => {
      const isNew = !disk.has(file)
      if (isNew) await writeWhole(disk.path(file), text)
      this.#held.delete(game.id)
      if (isNew) whenStored()
    })
  }
}
