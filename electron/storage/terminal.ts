import { atOnce } from 'gemfall-core/internal/base'
import type { Deal, Game } from 'gemfall-core/internal/game'
import {
  type PuzzleRecord,
  type PuzzleTry,
  type ScoreTable,
  type Summary,
  bestOf,
  buildTables,
  gamesInTables,
} from 'gemfall-core/internal/progress'
import type { Award, Begun, Finished } from '../shared/contract.ts'
import { Analyses } from './analyses.ts'
import { Disk } from './disk.ts'
import { GAMES_FOLDER } from './game-files.ts'
import { History, type ShowBacklog } from './history.ts'
import { KnownTargets } from './known-targets.ts'
import { PUZZLES_FOLDER, PuzzleRecords } from './puzzle-records.ts'
import { Records } from './records.ts'
import { SeenDeals } from './seen-deals.ts'
import { peekSettings } from './settings-file.ts'

/** Each promise settles when all that could be written is on the disk. */
export interface TerminalStorage {
  /** The name that the app remembers, or `null` if it has not asked. */
  name(): string | null
  beginGame(deal: Deal): Promise<Begun>
  hasSeen(deal: Deal): Promise<boolean>
  finishGame(game: Game): Promise<Finished>
  /** The finished daily deals, in no order. */
  dailies(): Promise<readonly Summary[]>
  /** The same, for which every game's analysis must be read. */
  dailiesWithMedals(): Promise<readonly Summary[]>
  /** `null` if it cannot be read. */
  dealOf(id: string): Deal | null
  keepMedals(awards: readonly Award[]): Promise<void>
  readonly targets: KnownTargets
  puzzleRecord(name: string): Promise<PuzzleRecord>
  /** Gives whether it is on the disk. */
  keepTry(attempt: PuzzleTry): Promise<boolean>
  scoreTables(): Promise<readonly ScoreTable[]>
  /** The files, or their folder, that the answers so far could not read. */
  unread(of?: 'games' | 'puzzles'): string[]
}

type Chooser = Parameters<History['confirm']>[0]

/** It only adds files and keeps an index of its own, so it is safe beside a running app. */
export function openTerminalStorage(folder: string, showBacklog?: ShowBacklog): TerminalStorage {
  const disk = new Disk(folder)
  const history = new History(disk, 'terminal', showBacklog)
  const analyses = new Analyses(disk, 'terminal')
  const games = async (
    look: 'quick' | 'thorough',
    shown: Chooser = () => [],
  ): Promise<Summary[]> => {
    await history.refresh(look === 'thorough')
    return history.confirm(shown)
  }
  const analysed = async (some: readonly Summary[]): Promise<Summary[]> => {
    if (some.length > 0) await analyses.load()
    return analyses.addTo(some)
  }
  const dailies = async (): Promise<Summary[]> =>
    (await games('quick')).filter(({ daily }) => daily)
  const records = new Records(history, new SeenDeals(disk), (table) =>
    games('quick', (all) => [bestOf(all, table) ?? []].flat()),
  )
  const puzzles = new PuzzleRecords(disk, history)
  const flushed = <T>(work: Promise<T>): Promise<T> => work.finally(() => disk.writer.flush())
  return {
    name: () => peekSettings(disk).name,
    beginGame: (deal) => flushed(records.begin(deal)),
    finishGame: (game) => flushed(history.refresh(true).then(() => records.finish(game))),
    hasSeen: (deal) => flushed(records.hasSeen(deal)),
    dailies: () => flushed(dailies()),
    dailiesWithMedals: () => flushed(dailies().then(analysed)),
    dealOf(id) {
      const loaded = atOnce(history.files.loading(id))
      return loaded.ok ? loaded.value.game.replay.deal : null
    },
    keepMedals: (awards) => flushed(analyses.keepMedals(awards)),
    targets: new KnownTargets(disk),
    puzzleRecord: (name) => flushed(puzzles.of(name)),
    async keepTry(attempt) {
      const keep = (): Promise<boolean> => puzzles.keep({ kind: 'try', ...attempt })
      // The window may have written the same try in that instant.
      return (await keep()) || keep()
    },
    scoreTables: () =>
      flushed(
        games('thorough', gamesInTables).then(gamesInTables).then(analysed).then(buildTables),
      ),
    unread: (of = 'games') =>
      disk.notices.hinderedAt(of === 'games' ? GAMES_FOLDER : PUZZLES_FOLDER, 'unreadable'),
  }
}
