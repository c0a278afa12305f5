import { isDeepStrictEqual } from 'node:util'
import { type Result, fail, ok } from 'gemfall-core/internal/base'
import type { Deal, Game } from 'gemfall-core/internal/game'
import type { Begun, Failure, Finished, Notice } from '../shared/contract.ts'
import { DEFAULT_SETTINGS, type Settings } from '../shared/settings.ts'
import type { Disk } from './disk.ts'
import { GAMES_FOLDER, gameFile } from './game-files.ts'
import { History } from './history.ts'
import { Records } from './records.ts'
import { SAVES_FOLDER, SavedGames } from './saved-games.ts'
import { Scores } from './scores.ts'
import { SETTINGS_FILE, readSettings } from './settings-file.ts'
import { type OpenStore, storeFile } from './store-file.ts'
import type { StoredFile } from './stored-file.ts'

/** All that the app keeps. Opening it reads two small files; the rest is read when it is wanted. */
export class AppStorage {
  readonly history: History
  readonly scores: Scores
  readonly saves: SavedGames
  readonly #disk: Disk
  readonly #records: Records
  readonly #settings: StoredFile<Settings>

  constructor(disk: Disk, openStore: OpenStore) {
    this.#disk = disk
    this.history = new History(disk, 'app')
    this.scores = new Scores(disk, openStore, this.history)
    this.saves = new SavedGames(disk, this.history.files)
    this.#records = new Records(disk, this.history, () => this.scores.knownSoon())
    this.#settings = storeFile(disk, openStore, SETTINGS_FILE, readSettings)
  }

  get settings(): Settings {
    return this.#settings.value ?? DEFAULT_SETTINGS
  }

  async changeSettings(change: Partial<Settings>): Promise<void> {
    const settings = { ...this.settings, ...change }
    if (!isDeepStrictEqual(settings, this.settings)) await this.#settings.set(settings)
  }

  /** Looks every file over and mends what it can, and only then starts to give notices. */
  async check(listener: (notice: Notice) => void): Promise<void> {
    this.saves.all()
    for (const folder of ['.', SAVES_FOLDER, GAMES_FOLDER]) await this.#disk.sweep(folder)
    await this.scores.rebuildTables()
    await this.#disk.writer.flush()
    this.#disk.notices.listen(listener)
  }

  beginGame(deal: Deal): Promise<Begun> {
    return this.#records.begin(deal)
  }

  hasSeen(deal: Deal): Promise<boolean> {
    return this.#records.hasSeen(deal)
  }

  async finishGame(game: Game): Promise<Finished> {
    // The save stays on the disk until the finished game has joined it there.
    const dropSave = (): void => void this.saves.discard(game.replay.deal.mode, game.id)
    const finished = await this.#records.finish(game, dropSave)
    void this.scores.rebuildTables()
    return finished
  }

  loadGame(id: string): Result<Game, Failure> {
    const loaded = this.history.files.load(id)
    if (loaded.ok) return ok(loaded.value.game)
    const { error } = loaded
    this.history.refuse(id, error)
    const source = gameFile(id)
    return fail(
      error.kind === 'stray' ? { kind: 'file', cause: 'missing', source } : { ...error, source },
    )
  }

  /** Waits for a game that is being handed in, so that what is asked next includes it. */
  settled(): Promise<void> {
    return this.#records.idle()
  }

  /** Settles when all that can be written has been. */
  async flush(): Promise<void> {
    await this.settled()
    await this.#disk.writer.flush()
  }
}
