import {
  type Game,
  type GameChange,
  SLOTS,
  type SlotId,
  slotOf,
  withChanges,
} from 'gemfall-core/internal/game'
import type { OtherSave, SaveChoice, SavedGame } from '../shared/contract.ts'
import type { Disk } from './disk.ts'
import { isNewerMode } from './formats.ts'
import type { GameFiles } from './game-files.ts'
import { OTHER_SAVES_FOLDER, OtherSaves } from './other-saves.ts'
import { SAVES_FOLDER, supersedes, withScore } from './save-file.ts'
import { SaveSlot } from './save-slot.ts'

/** The unfinished games. Saving plays nothing through: it happens twice a second. */
export class SavedGames {
  readonly #disk: Disk
  readonly #finished: GameFiles
  readonly #others: OtherSaves
  readonly #slots = new Map<SlotId, SaveSlot>()
  #sent: Game | null = null

  constructor(disk: Disk, finished: GameFiles) {
    this.#disk = disk
    this.#finished = finished
    this.#others = new OtherSaves(disk)
  }

  /** What Continue offers. */
  all(): SavedGame[] {
    return SLOTS.flatMap((id) => this.#slot(id).show() ?? []).flatMap(
      (game) => withScore(game) ?? [],
    )
  }

  /** Catches up with the disk, and gives each slot's game without counting it as shown. */
  async look(): Promise<Game[]> {
    await this.#others.load()
    for (const name of (await this.#disk.list(SAVES_FOLDER)) ?? []) {
      const id = name.endsWith('.json') ? name.slice(0, -'.json'.length) : null
      const isNewer = isNewerMode(id) && !SLOTS.some((slot) => slot === id)
      if (isNewer) this.#disk.notices.hinder(`${SAVES_FOLDER}/${name}`, 'newer-data')
    }
    return SLOTS.flatMap((id) => this.#slot(id).look() ?? [])
  }

  async save(game: Game): Promise<void> {
    this.#sent = game
    if (!this.#finished.endingOf(game)) await this.#slot(slotOf(game.replay.deal)).save(game)
  }

  /** Gives `false`, and saves nothing, unless the change follows from the game that was last sent. */
  async saveChange(id: string, change: GameChange): Promise<boolean> {
    const game = this.#sent?.id === id ? withChanges(this.#sent, [change]) : null
    if (game) await this.save(game)
    else this.#sent = null
    return game !== null
  }

  discard(id: SlotId): Promise<void> {
    return this.#slot(id).discard()
  }

  putAside(id: SlotId): Promise<void> {
    return this.#slot(id).putAside()
  }

  /** For a game that has ended. What it gives drops its save. */
  willDrop({ id, replay }: Game): () => void {
    return this.#slot(slotOf(replay.deal)).willDrop(id)
  }

  /** The latest first. */
  async others(): Promise<OtherSave[]> {
    await this.look()
    for (const [key, game] of this.#others.games) {
      if (this.#finished.endingOf(game) === 'stored') await this.discardOther(key)
    }
    return [...this.#others.games]
      .flatMap(([key, game]) => {
        const saved = this.#finished.endingOf(game) ? null : withScore(game)
        return saved ? [{ ...saved, key }] : []
      })
      .sort((a, b) => (a.game.playedAt < b.game.playedAt ? 1 : -1))
  }

  /** Makes one of the other saves the game that Continue offers. */
  async choose(key: string): Promise<void> {
    const game = this.#others.games.get(key)
    if (game) await this.#slot(slotOf(game.replay.deal)).swapIn(game)
  }

  async discardOther(key: string): Promise<void> {
    await this.#disk.writer.write(`other save ${key}`, async () => this.#others.remove(key))
  }

  /** Keeps a game from a backup. Where its slot has one already, the player has a choice to make. */
  async restore(game: Game, asOther: boolean): Promise<SaveChoice | null> {
    const slot = this.#slot(slotOf(game.replay.deal))
    const ours = slot.look()
    if (this.#finished.endingOf(game) || (ours && supersedes(ours, game))) return null
    if (!ours && !asOther) {
      await slot.swapIn(game)
      return null
    }
    const key = this.#others.add(game)
    await this.#disk.writer.write(OTHER_SAVES_FOLDER, () => this.#others.write())
    const [here, other] = [ours && withScore(ours), withScore(this.#others.games.get(key) ?? game)]
    return here && other && !asOther ? { here, other: { ...other, key } } : null
  }

  #slot(id: SlotId): SaveSlot {
    const slot = this.#slots.get(id) ?? new SaveSlot(this.#disk, id, this.#others, this.#finished)
    this.#slots.set(id, slot)
    return slot
  }
}
