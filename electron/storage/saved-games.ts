import * as v from 'valibot'
import type { Result } from 'gemfall-core/internal/base'
import { GameSchema } from 'gemfall-core/internal/formats'
import { type Game, type Outcome, type Problem, checkReplay } from 'gemfall-core/internal/game'
import { MODE_IDS, type ModeId } from 'gemfall-core/internal/rules'
import type { SavedGame } from '../shared/contract.ts'
import type { Disk } from './disk.ts'
import type { GameFiles } from './game-files.ts'
import { parseOrNull } from './json.ts'
import { StoredFile, wholeOrNull } from './stored-file.ts'

export const SAVES_FOLDER = 'saves'

const SaveSchema = v.object({ game: GameSchema })

interface Save {
  readonly game: Game
}

/** One unfinished game for each mode. Saving plays nothing through: it happens twice a second. */
export class SavedGames {
  readonly #disk: Disk
  readonly #finished: GameFiles
  readonly #slots = new Map<ModeId, StoredFile<Save>>()
  readonly #checks = new WeakMap<Game, Result<Outcome, Problem>>()

  constructor(disk: Disk, finished: GameFiles) {
    this.#disk = disk
    this.#finished = finished
  }

  get(mode: ModeId): SavedGame | null {
    const game = this.#slot(mode).value?.game
    if (!game || this.#finished.has(game.id)) return null
    const checked = this.#check(game)
    return checked.ok ? { game, score: checked.value.score } : null
  }

  all(): SavedGame[] {
    return MODE_IDS.flatMap((mode) => this.get(mode) ?? [])
  }

  async save(game: Game): Promise<void> {
    if (!this.#finished.has(game.id)) await this.#slot(game.replay.deal.mode).set({ game })
  }

  /** With an `id`, only if that is the game saved. */
  async discard(mode: ModeId, id?: string): Promise<void> {
    const slot = this.#slot(mode)
    if (slot.value && (id === undefined || slot.value.game.id === id)) await slot.set(null)
  }

  #check(game: Game): Result<Outcome, Problem> {
    const checked = this.#checks.get(game) ?? checkReplay(game.replay)
    this.#checks.set(game, checked)
    return checked
  }

  #slot(mode: ModeId): StoredFile<Save> {
    const slot =
      this.#slots.get(mode) ??
      new StoredFile<Save>(this.#disk, `${SAVES_FOLDER}/${mode}.json`, (json) => {
        const save = parseOrNull(SaveSchema, json)
        if (save?.game.replay.deal.mode !== mode) return null
        const checked = this.#check(save.game)
        if (checked.ok) return wholeOrNull(save)
        return checked.error.cause === 'newer-version' ? 'newer' : null
      })
    this.#slots.set(mode, slot)
    return slot
  }
}
