import { type Result, type Work, asPart, fail, ok } from 'gemfall-core/internal/base'
import { type Packed, packing } from 'gemfall-core/internal/formats'
import type { Deal, Game } from 'gemfall-core/internal/game'
import type { Begun, Failure, Finished, Notice } from '../shared/contract.ts'
import type { Settings } from '../shared/settings.ts'
import { Analyses } from './analyses.ts'
import { Deletions } from './deletions.ts'
import type { Disk } from './disk.ts'
import { CHECKING_SHARE, GAMES_FOLDER } from './game-files.ts'
import { History } from './history.ts'
import { OTHER_SAVES_FOLDER } from './other-saves.ts'
import { KnownTargets } from './known-targets.ts'
import { PUZZLES_FOLDER, PuzzleRecords } from './puzzle-records.ts'
import { Records } from './records.ts'
import { tellOfUnfinishedRestore } from './restore-mark.ts'
import { SAVES_FOLDER } from './save-file.ts'
import { SavedGames } from './saved-games.ts'
import { Scores } from './scores.ts'
import { SeenDeals } from './seen-deals.ts'
import { SettingsFile } from './settings-file.ts'
import type { OpenStore } from './store-file.ts'

/** All that the app keeps. Opening it reads two small files; the rest is read when it is wanted. */
export class AppStorage {
  readonly disk: Disk
  readonly history: History
  readonly analyses: Analyses
  readonly targets: KnownTargets
  readonly seen: SeenDeals
  readonly scores: Scores
  readonly saves: SavedGames
  readonly puzzles: PuzzleRecords
  readonly deletions: Deletions
  readonly #records: Records
  readonly #settings: SettingsFile
  #changes = 0
  #gamesStamp = ''

  constructor(disk: Disk, openStore: OpenStore) {
    this.disk = disk
    this.history = new History(disk, 'app')
    this.analyses = new Analyses(disk, 'app')
    this.targets = new KnownTargets(disk)
    this.seen = new SeenDeals(disk)
    this.scores = new Scores(disk, openStore, this.history, this.analyses)
    this.saves = new SavedGames(disk, this.history.files)
    this.puzzles = new PuzzleRecords(disk, this.history)
    this.deletions = new Deletions(disk, this.history, this.analyses, this.seen, this.puzzles)
    this.#records = new Records(this.history, this.seen, () => this.scores.knownSoon())
    this.#settings = new SettingsFile(disk, openStore)
  }

  get settings(): Settings {
    return this.#settings.value
  }

  changeSettings(change: Partial<Settings>): Promise<void> {
    return this.#settings.change(change)
  }

  /** Looks every file over and mends what it can, and only then starts to give notices. */
  async check(listener: (notice: Notice) => void): Promise<void> {
    const { disk } = this
    this.#gamesStamp = disk.stamp(GAMES_FOLDER)
    for (const folder of ['.', SAVES_FOLDER, OTHER_SAVES_FOLDER, GAMES_FOLDER, PUZZLES_FOLDER])
      await disk.sweep(folder)
    await this.scores.rebuildTables()
    await this.saves.others()
    await tellOfUnfinishedRestore(disk)
    await disk.writer.flush()
    disk.notices.listen(listener)
  }

  /**
   * Reads what has changed under us, or can be read at last. Gives whether anything has, since it
   * was last asked.
   */
  lookAgain(): Promise<boolean> {
    const { notices } = this.disk
    return notices.together(async () => {
      await this.disk.tryAgain()
      this.#settings.look()
      await this.saves.look()
      const stamp = this.disk.stamp(GAMES_FOLDER)
      const changed = notices.changes !== this.#changes || stamp !== this.#gamesStamp
      this.#gamesStamp = stamp
      if (changed || notices.hindered('incomplete').length > 0) {
        const count = this.history.games.length
        await this.history.refresh(changed)
        if (this.history.games.length !== count) notices.changes++
      }
      await this.puzzles.lookAgain()
      if (this.puzzles.hasChanged()) notices.changes++
      const since = this.#changes
      this.#changes = notices.changes
      return this.#changes !== since
    })
  }

  beginGame(deal: Deal): Promise<Begun> {
    return this.#records.begin(deal)
  }

  hasSeen(deal: Deal): Promise<boolean> {
    return this.#records.hasSeen(deal)
  }

  async finishGame(game: Game): Promise<Finished> {
    // The save stays on the disk until the finished game has joined it there.
    const dropSave = this.saves.willDrop(game)
    const finished = await this.#records.finish(game, dropSave)
    void this.scores.rebuildTables()
    return finished
  }

  *loadingGame(id: string): Work<Result<Packed<Game>, Failure>> {
    const loaded = yield* asPart(this.history.files.loading(id), 0, CHECKING_SHARE)
    if (loaded.ok) return ok(yield* asPart(packing(loaded.value.game), CHECKING_SHARE, 1))
    const { error } = loaded
    this.history.refuse(id, error)
    const source = this.history.files.fileOf(id)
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
    await this.disk.writer.flush()
  }
}
