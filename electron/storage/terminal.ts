import type { Game } from 'gemfall-core/internal/game'
import { type Rating, journeyOf } from 'gemfall-core/internal/progress'
import type { Player } from '../shared/player.ts'
import { Disk, type ShowBacklog } from './files/disk.ts'
import type { KnownTargets } from './known-targets.ts'
import { Storage } from './storage.ts'

export interface PlayerFigures {
  readonly player: Player
  readonly games: number
  readonly unfinished: number
  readonly stars: number
  /** `null` before their first rated puzzle, and for a player who has it hidden. */
  readonly rating: Rating | null
}

export type TerminalStorage = Omit<Storage['calls'], 'playAs' | 'saveGame'> & {
  /** Chooses for this run the player with this id, or else of this name, who is added if there is none. */
  playAs(name: string, id?: string): Promise<Player>
  /** Gives whether it is on the disk. */
  saveGame(game: Game): Promise<boolean>

  readonly targets: KnownTargets
  /** The files, or their folder, that the answers so far could not read. */
  unread(of?: 'games' | 'puzzles' | 'all'): string[]
  everyone(): Promise<PlayerFigures[]>
  /** Tries once more whatever the disk has refused, and leaves the caches ready for the next run. */
  flush(): Promise<void>
}

/** The window's own storage. It only ever adds to what is known, so it is safe beside a running app. */
export function openTerminalStorage(folder: string, showBacklog?: ShowBacklog): TerminalStorage {
  const storage = new Storage(new Disk(folder, { showBacklog }))
  const { calls, records, targets } = storage
  // The window looks every file over in the background. Here it is done where a score depends on it.
  const lookOver = (): Promise<void> => storage.ready().then(() => records.games.refresh(true))
  return {
    ...calls,
    async playAs(name, id) {
      await storage.ready()
      const known = records.roster.of(id)
      const { player } = await calls.playAs(known && !known.isRemoved ? known.player.name : name)
      if (!player) throw new Error(`there is no player "${name}"`)
      return player
    },
    saveGame: (game) => calls.saveGame(game).then(() => records.saves.isStored(game.id)),
    finishGame: (game) => lookOver().then(() => calls.finishGame(game)),
    scoreTables: () => lookOver().then(calls.scoreTables),
    // The window does this every few seconds. Without it, a kill would cost the next run its caches.
    puzzleRecord: (player) => calls.puzzleRecord(player).finally(() => storage.flush()),
    keepTry: (attempt) => calls.keepTry(attempt).finally(() => void storage.flush()),
    targets,
    unread: (of = 'games') =>
      of === 'all' ? records.all.flatMap(({ unusable }) => unusable) : records[of].unread,
    async everyone() {
      await lookOver()
      await records.refreshAll()
      await storage.players.adopt()
      const games = records.shown(records.games)
      const figures: PlayerFigures[] = []
      for (const player of records.roster.players) {
        const own = games.filter((game) => records.isOf(player.id, game))
        const { rating, curve } = await calls.puzzleRecord(player.id)
        const { length: unfinished } = await storage.saves.of(player.id)
        const shown = curve.length > 0 && !player.gentle ? rating : null
        figures.push({
          player,
          games: own.length,
          unfinished,
          stars: journeyOf(own).total,
          rating: shown,
        })
      }
      return figures
    },
    flush: () => storage.flush(),
  }
}
