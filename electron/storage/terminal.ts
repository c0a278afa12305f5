import type { Deal } from '../../core/src/deal.ts'
import type { Game } from '../../core/src/game.ts'
import type { Summary } from '../../core/src/summary.ts'
import type { Begun, Finished, ScoreTable } from '../contract.ts'
import { Disk } from './disk.ts'
import { History } from './history.ts'
import { readKept } from './kept-file.ts'
import { Records } from './records.ts'
import { SETTINGS_FILE, readSettings } from './settings-file.ts'
import { buildTables } from './tables.ts'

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
    name: () => readKept(disk, SETTINGS_FILE, readSettings).value?.name ?? null,
    beginGame: (deal) => flushed(records.begin(deal)),
    finishGame: (game) => flushed(records.finish(game)),
    scoreTables: () => flushed(games().then(buildTables)),
  }
}
