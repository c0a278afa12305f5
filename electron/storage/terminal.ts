import type { Deal, Game } from 'gemfall-core/internal/game'
import { type ScoreTable, type Summary, buildTables } from 'gemfall-core/internal/progress'
import type { Begun, Finished } from '../shared/contract.ts'
import { Disk } from './disk.ts'
import { History } from './history.ts'
import { Records } from './records.ts'
import { SETTINGS_FILE, readSettings } from './settings-file.ts'
import { readStored } from './stored-file.ts'

/** Each promise settles when all that could be written is on the disk. */
export interface TerminalStorage {
  /** The name that the app remembers, or `null` if it has not asked. */
  name(): string | null
  beginGame(deal: Deal): Promise<Begun>
  finishGame(game: Game): Promise<Finished>
  scoreTables(): Promise<readonly ScoreTable[]>
}

/** It only adds files and keeps an index of its own, so it is safe beside a running app. */
export function openTerminalStorage(folder: string): TerminalStorage {
  const disk = new Disk(folder)
  const history = new History(disk, 'terminal')
  const games = async (): Promise<Summary[]> => {
    await history.refresh()
    return history.games
  }
  const records = new Records(disk, history, games)
  const flushed = <T>(work: Promise<T>): Promise<T> => work.finally(() => disk.writer.flush())
  return {
    name: () => readStored(disk, SETTINGS_FILE, readSettings).value?.name ?? null,
    beginGame: (deal) => flushed(records.begin(deal)),
    finishGame: (game) => flushed(records.finish(game)),
    scoreTables: () => flushed(games().then(buildTables)),
  }
}
