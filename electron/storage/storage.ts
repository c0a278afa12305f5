import { setTimeout as delay } from 'node:timers/promises'
import pLimit from 'p-limit'
import type { Deal } from 'gemfall-core/internal/game'
import { duelsOf } from 'gemfall-core/internal/progress'
import type { Handlers, Notice, StorageCalls } from '../shared/contract.ts'
import type { Disk } from './files/disk.ts'
import { tellOfUnfinishedRestore } from './files/restore-mark.ts'
import { inSteps } from './files/slices.ts'
import { Deletions } from './household/deletions.ts'
import { Games } from './household/games.ts'
import { Levels } from './household/levels.ts'
import { Players } from './household/players.ts'
import { Puzzles } from './household/puzzles.ts'
import { Records } from './household/records.ts'
import { SavedGames } from './household/saved-games.ts'
import { type OpenStore, scoreCacheFile } from './household/score-store.ts'
import { Scores } from './household/scores.ts'
import { SeenDeals } from './household/seen-deals.ts'
import type { Choices } from './kinds/choices.ts'
import { KnownTargets } from './known-targets.ts'
import { Upgrade, hasOldMisses } from './older/upgrade.ts'
import { CACHE_FOLDER } from './records/file-index.ts'
import type { Collection } from './records/collection.ts'

/** How long the start of a game in the window waits while a lost index is made again. */
const PATIENCE_MS = 3000

type Answers = {
  [Name in keyof StorageCalls]: (
    ...args: Parameters<Handlers[Name]>
  ) => Promise<ReturnType<StorageCalls[Name]>>
}

/** All that Gemfall keeps, for the window or the terminal. Each part is read when it is wanted. */
export class Storage {
  readonly disk: Disk
  readonly records: Records
  readonly players: Players
  readonly games: Games
  readonly saves: SavedGames
  readonly levels: Levels
  readonly targets: KnownTargets
  readonly calls: Answers
  /** The players and the settings are known. */
  readonly opened: Promise<void>
  readonly #seen: SeenDeals
  readonly #scores: Scores
  readonly #puzzles: Puzzles
  readonly #looking = pLimit(1)
  #upgraded: Promise<unknown>
  #cleared: Promise<unknown> = Promise.resolve()
  #changes = 0
  #version = 0

  /** The terminal has no store, and makes its tables each time. */
  constructor(disk: Disk, openStore?: OpenStore, settings?: Collection<Choices>) {
    const records = new Records(disk, settings)
    this.disk = disk
    this.records = records
    this.players = new Players(records)
    this.targets = new KnownTargets(disk)
    this.#seen = new SeenDeals(records)
    this.#scores = new Scores(records, openStore && scoreCacheFile(disk, openStore))
    this.#puzzles = new Puzzles(records)
    this.games = new Games(records, this.#scores, this.#seen)
    this.saves = new SavedGames(records, this.games, this.#seen)
    this.levels = new Levels(records)
    const upgrade = new Upgrade(records, this.players, this.#seen)
    this.opened = records.refreshView().then(() => upgrade.begin())
    this.#upgraded = this.opened.then(() => this.#finishUpgrade(upgrade, false))
    this.calls = this.#answers()
  }

  /** What is asked next includes an older Gemfall's files, and a game that is being handed in. */
  async ready(): Promise<void> {
    await this.#upgraded
    await Promise.all([this.records.refreshView(), this.games.idle()])
  }

  /** Looks every file over and mends what it can, and only then starts to give notices. */
  async check(listener: (notice: Notice) => void): Promise<void> {
    const { disk, records } = this
    await this.ready()
    for (const folder of ['.', CACHE_FOLDER, ...records.all.map(({ kind }) => kind.name)])
      await disk.sweep(folder)
    await Promise.all([records.refreshAll(true), this.#cleared])
    if (await hasOldMisses(records)) await this.#upgradeAgain()
    await this.#follow()
    await tellOfUnfinishedRestore(disk)
    await this.flush()
    disk.notices.listen(listener)
  }

  /** Reads what has changed under us, or can be read at last. Gives whether anything has. */
  lookAgain(): Promise<boolean> {
    const { disk, records } = this
    const { notices } = disk
    const look = async (): Promise<boolean> => {
      await this.#upgraded
      const wasLocked = notices.blocked('unreadable').length
      await disk.tryAgain()
      for (const collection of records.all) await collection.look()
      if (notices.blocked('unreadable').length < wasLocked) await this.#upgradeAgain()
      await this.#follow()
      await this.#saveCaches()
      const since = this.#changes
      this.#changes = notices.changes
      return this.#changes !== since
    }
    return this.#looking(() => notices.together(look))
  }

  /** Settles when all that can be written has been. */
  async flush(): Promise<void> {
    await this.#upgraded
    await Promise.all([this.#cleared, this.games.idle(), this.saves.idle(), this.levels.idle()])
    for (const collection of this.records.all) await collection.flush()
    await this.disk.writer.flush()
    await this.#saveCaches()
    for (const collection of this.records.all) await collection.flush()
  }

  async #finishUpgrade(upgrade: Upgrade, surely: boolean): Promise<void> {
    const { notices } = this.disk
    if (!(await notices.together(() => upgrade.goOn(surely)))) return
    notices.changes++
    this.#cleared = upgrade.end()
  }

  async #upgradeAgain(): Promise<void> {
    const upgrade = new Upgrade(this.records, this.players, this.#seen)
    await (this.#upgraded = this.#cleared
      .then(() => upgrade.begin())
      .then(() => this.#finishUpgrade(upgrade, true)))
  }

  /** What follows from records that have come or changed. */
  async #follow(): Promise<void> {
    const { games, saves, puzzles, players } = this.records
    await this.games.rescue()
    await this.levels.tidy()
    const version = games.version + saves.version + puzzles.version
    if (version === this.#version) return
    this.#version = version
    const known = players.version
    await this.players.adopt()
    if (players.version !== known) this.disk.notices.changes++
  }

  async #saveCaches(): Promise<void> {
    await Promise.all([this.#scores.tables.save(), this.#puzzles.standing.save()])
  }

  /** The window does not wait long for it. Whether a deal was finished before is asked again at its end. */
  async #prepare(deal: Deal): Promise<string> {
    await this.opened
    const player = this.players.currentId
    const prepared = this.ready().then(() => this.games.prepare(player, deal))
    await (this.disk.terminal
      ? prepared
      : Promise.race([prepared, delay(PATIENCE_MS, null, { ref: false })]))
    return player
  }

  #answers(): Answers {
    const { records, players, games, saves, levels, targets } = this
    const [scores, puzzles, deletions] = [this.#scores, this.#puzzles, new Deletions(records)]
    /** Whoever is playing when it is asked, though another may be by the time that it is answered. */
    const ready = async <T>(answer: (player: string) => T | Promise<T>): Promise<T> => {
      await this.opened
      const player = players.currentId
      await this.ready()
      return answer(records.playerOf(player))
    }
    const soon = <T>(answer: () => T | Promise<T>): Promise<T> => this.opened.then(answer)
    const changing = (change: () => Promise<void>) => soon(change).then(() => players.household)
    return {
      household: () => changing(() => records.refreshView()),
      changeSettings: (change) => soon(() => players.changeSettings(change)),
      noteTold: (player, achievements) => soon(() => players.noteTold(player, achievements)),
      playAs: (name) => changing(() => players.playAs(name)),
      addPlayer: (name) => soon(() => players.add(name)),
      choosePlayer: (id) => changing(() => players.choose(id)),
      changePlayer: (id, change) => changing(() => players.change(id, change)),
      mergePlayer: (id, into) => changing(() => players.merge(id, into)),

      beginGame: async (deal) => games.begin(await this.#prepare(deal), deal),
      hasSeen: async (deal) => this.#seen.has(await this.#prepare(deal), deal),
      saveGame: (game) => soon(() => saves.save(game)),
      saveChange: (id, change) => soon(() => saves.saveChange(id, change)),
      savedGames: () => soon(() => saves.of(players.currentId)),
      discardSavedGame: (id) => soon(() => saves.discardUnlessAtStake(id)),
      finishGame: (game) => soon(() => saves.finish(game, players.currentId)),

      scoreTables: () => ready(() => scores.tables.get()),
      history: () => ready(() => scores.newestFirst()),
      dailyGames: () => ready(() => scores.where(({ daily, level }) => !!(daily ?? level?.day))),
      levelGames: (of) =>
        ready((player) =>
          scores.where(({ level, owner }) => !!level && (!!of || owner === player)),
        ),
      duels: () =>
        ready(async (player) => {
          // One that was killed in its last chain is still among the saves.
          await saves.tidy()
          return duelsOf(await scores.where((game) => !!game.scores), player)
        }),
      bestMedals: (gentleToo) => ready((player) => scores.medalsOf(player, !!gentleToo)),
      loadGame: (id) => ready(() => records.games.list().then(() => inSteps(games.loading(id)))),
      keepAnalysis: (id, analysis) => ready(() => scores.keepAnalysis(id, analysis)),
      keepMedals: (awards) => ready(() => scores.keepMedals(awards)),
      knownTargets: async (key) => targets.get(key),
      keepTargets: (key, found) => targets.keep(key, found),

      keepTry: (attempt) => ready(() => puzzles.keepTry(attempt)),
      loadTry: (id) => ready(() => puzzles.loadTry(id)),
      keepRush: (rush) => ready(() => puzzles.keepRush(rush)),
      puzzleRecord: (player) => ready(() => puzzles.recordOf(records.playerOf(player))),
      pastPuzzles: () => ready((player) => puzzles.pastOf(player)),
      rushTable: () => ready(() => puzzles.rushTable()),
      keepMisses: (game, misses) => ready(() => scores.keepMisses(game, misses)),
      unsearched: (ids) => ready(() => scores.unsearched(ids)),
      misses: (today) => ready((player) => puzzles.missesOf(player, today)),

      levels: () => soon(() => levels.list()),
      keepLevel: (...edit) => soon(() => levels.keep(players.currentId, ...edit)),
      keepSentLevel: (draft) => soon(() => levels.keepSent(players.currentId, draft)),
      deleteLevel: (id) =>
        ready(async (player) => {
          const [record, ...twins] = await levels.recordsOf(id, player)
          return record ? deletions.deleteLevel(record, twins) : null
        }),

      deleteGame: (id) => ready((player) => deletions.deleteGame(id, player)),
      resetPlayer: (player) => ready(() => deletions.reset(records.playerOf(player))),
      removePlayer: (player) => ready(() => deletions.removePlayer(player)),
      deletions: () => ready(() => deletions.list()),
      putBack: (id) =>
        ready(() =>
          players
            .makeRoomFor(records.deletions.get(id)?.hides.players ?? [])
            .then(() => deletions.putBack(id)),
        ),
      erase: (id) =>
        ready(async () => {
          // An earlier record of a level would show again once its last one had gone.
          const mayGo = !records.deletions.get(id)?.hides.levels || (await levels.tidy())
          return mayGo && deletions.erase(id)
        }),
    }
  }
}
