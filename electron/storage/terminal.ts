import type { Deal, Game } from 'gemfall-core/internal/game'
import { type ScoreTable, type Summary, buildTables } from 'gemfall-core/internal/progress'
import type { Begun, Finished } from '../shared/contract.ts'
import { Disk } from './disk.ts'
import { GAMES_FOLDER } from './game-files.ts'
import { History } from './history.ts'
import { Records } from './records.ts'
import { SeenDeals } from './seen-deals.ts'
import { peekSettings } from './settings-file.ts'

/** Each promise settles when all that could be written is on the disk. */
export interface TerminalStorage {
  /** The name that the app remembers, or `null` if it has not asked. */
  name(): string | null
  beginGame(deal: Deal): Promise<Begun>
  finishGame(game: Game): Promise<Finished>
  scoreTables(): Promise<readonly ScoreTable[]>
  /** The games' files, or their folder, that the answers so far could not read. */
  unread(): string[]
}

/** It only adds files and keeps an index of its own, so it is safe beside a running app. */
export function openTerminalStorage(folder: string): TerminalStorage {
  const disk = new Disk(folder)
  const history = new History(disk, 'terminal')
  const games = async (): Promise<Summary[]> => {
    await history.refresh()
    return history.games
  }
  const records = new Records(history, new SeenDeals(disk), games)
  const flushed = <T>(work: Promise<T>): Promise<T> => work.finally(() => disk.writer.flush())
  return {
    name: () => peekSettings(disk).name,
    beginGame: (deal) => flushed(records.begin(deal)),
    finishGame: (game) => flushed(records.finish(game)),
    scoreTables: () => flushed(games().then(buildTables)),
    unread: () =>
      disk.notices.hindered('unreadable').filter((file) => file.startsWith(GAMES_FOLDER)),
  }
}
