// All that passes between the window and the main process. Only types live here, so the window
// loads none of the code that checks them.

import type { Result } from 'gemfall-core/internal/base'
import type {
  BoardNote,
  BoardProblem,
  LevelDraft,
  LevelProblem,
  Packed,
  PackedWithRival,
} from 'gemfall-core/internal/formats'
import type {
  Deal,
  Game,
  GameChange,
  Problem,
  Replay,
  SharedGame,
} from 'gemfall-core/internal/game'
import type { Analysis, Medal, Targets } from 'gemfall-core/internal/engine'
import type {
  Miss,
  OwnDuel,
  PastPuzzle,
  PuzzleRecord,
  PuzzleTry,
  Rush,
  ScoreTable,
  Summary,
} from 'gemfall-core/internal/progress'
import type { FoundMiss } from 'gemfall-core/internal/puzzles'
import type { BySide, ModeId } from 'gemfall-core/internal/rules'
import type { Face, Player } from './player.ts'
import type { Language, Settings } from './settings.ts'

export interface SavedGame {
  readonly game: Game
  readonly score: number
  /** Only for a duel, whose `score` is nobody's. */
  readonly scores?: BySide<number>
}

export type Trouble =
  | { readonly kind: 'replay'; readonly problem: Problem }
  | { readonly kind: 'board'; readonly problem: BoardProblem }
  | { readonly kind: 'level'; readonly problem: LevelProblem }
  | { readonly kind: 'file'; readonly cause: 'missing' | 'folder' | 'unreadable' | 'unwritable' }
  | {
      readonly kind: 'backup'
      readonly cause: 'not-a-backup' | 'cut-short' | 'newer-version' | 'too-large'
    }

/** `source` is the name of the file, or the code as it was typed. */
export type Failure = Trouble & { readonly source: string }

/** A backup that was opened or dropped. `restoreOffered` takes its `offer`. */
export interface OpenedBackup {
  readonly kind: 'backup'
  readonly source: string
  readonly offer: number
}

export type Opened =
  | {
      readonly kind: 'replay'
      readonly source: string
      readonly game: Packed<SharedGame>
      readonly score: number
    }
  | {
      readonly kind: 'deal'
      readonly source: string
      readonly deal: Deal
      readonly notes?: readonly BoardNote[]
    }
  | {
      readonly kind: 'level'
      readonly source: string
      readonly draft: LevelDraft
      /** It was given as a code, and not in a file. */
      readonly isCode?: true
    }
  /** `source` is a puzzle's code, not yet checked. */
  | { readonly kind: 'puzzle'; readonly source: string }
  | OpenedBackup
  | { readonly kind: 'failure'; readonly failure: Failure }

export type FileNotice = { readonly files: readonly string[] } & (
  | { readonly kind: 'recovered'; readonly folder: string }
  | { readonly kind: 'newer-data' | 'unreadable' | 'incomplete' | 'replaced' }
)

/** Something about stored data that the player is told once. */
export type Notice =
  | FileNotice
  | { readonly kind: 'reading-again'; readonly after: 'unreadable' | 'incomplete' }
  | { readonly kind: 'unfinished-restore'; readonly source: string }
  | { readonly kind: 'cannot-save'; readonly cause: 'full' | 'read-only' | 'locked' | 'other' }
  | { readonly kind: 'saving-again' }

/** Who plays here, and who is playing now. */
export interface Household {
  readonly players: readonly Player[]
  /** `null` until someone has said who they are. */
  readonly player: Player | null
  /** The computer's, and that player's. */
  readonly settings: Settings
}

export interface Startup extends Household {
  readonly platform: 'windows' | 'macos' | 'linux'
  readonly systemLanguage: Language
  /** Whose dates and numbers the system writes, such as `CA`, if it says. */
  readonly systemRegion: string | null
  readonly fullscreen: boolean
  /** After a crash of the page, the id of the saved game to bring back. */
  readonly recover: string | null
}

export interface Begun {
  /** The player has played or watched this deal before. */
  readonly seen: boolean
  /** Their best unassisted game with these options; with its replay if they set a clock or a move limit. */
  readonly best: { readonly score: number; readonly replay: Replay | null } | null
}

export interface Finished {
  readonly summary: Summary
  /** The all-time high score of its table before this game. */
  readonly previousBest: number | null
  /** The name of whoever had set that, if it was another player. */
  readonly holder: string | null
  /** Its player's own best before it. */
  readonly ownBest: number | null
  /** Nothing of it is left to write. If not, it is held in memory and tried again. */
  readonly stored: boolean
}

export type LevelOrigin = 'made' | 'sent'

/** A level that a player made or was sent. */
export interface KeptLevel {
  readonly id: string
  readonly owner: string
  readonly order: number
  readonly draft: LevelDraft
  readonly origin: LevelOrigin
  /** When, as an ISO 8601 time. */
  readonly changedAt: string
  /** What `keepLevel` takes as `from`. */
  readonly version: readonly [id: string, edits: number]
}

export interface LevelKept {
  /** Another than was given, if that is another player's or another machine has changed it meanwhile. */
  readonly id: string
  /** Whether it is on the disk. If not, it is held in memory and tried again. */
  readonly stored: boolean
}

/** What was deleted together. */
export interface Deletion {
  readonly id: string
  /** When, as an ISO 8601 time. */
  readonly at: string
  readonly name: string
  /** It is that player, with all that is theirs. */
  readonly isPlayer: boolean
  readonly games: number
  /** Tries and Rushes, which only a reset deletes. */
  readonly puzzles: number
  readonly latest?: Summary
  /** The names of the levels: one, or all of a player's. */
  readonly levels?: readonly string[]
}

/** A `folder` is that of the games, which cannot be read. */
export type BackupFailure = Failure | { readonly kind: 'folder'; readonly source: string }

export interface BackedUp {
  readonly file: string
  readonly games: number
  readonly levels: number
  /** The files and folders that belong in it, but could not be read. */
  readonly missing: readonly string[]
  /** If not, it has gaps and would replace a file: `settleBackup` says what to do. */
  readonly written: boolean
}

export interface Progress {
  /** From 0 to 1. */
  readonly share: number
  readonly added: number
}

/** A player's first few misses in their turn, and how many there are. */
export interface Misses {
  readonly first: readonly Miss[]
  readonly due: number
  readonly count: number
}

/** A finished game's medal, or `null` if it earned none. */
export interface Award {
  readonly id: string
  readonly medal: Medal | null
}

/** The optional parts are there only when they apply. */
export interface Restored {
  readonly added: number
  readonly known: number
  readonly damaged: number
  /** Games that the player has deleted here. They stay so. */
  readonly deleted?: number
  /** Tries and Rushes that were added. */
  readonly puzzles?: number
  /** Those that the player has deleted here. */
  readonly deletedPuzzles?: number
  /** Levels that were added, or brought up to date. */
  readonly levels?: number
  readonly deletedLevels?: number
  readonly newer?: number
  /** Files that could not be read when the backup was made. */
  readonly missing?: number
  readonly stopped?: 'cancelled' | 'cannot-save' | 'cannot-read'
}

/** What may be asked of the stored data. Unless it says otherwise, a call is about whoever is playing. */
export interface StorageCalls {
  household(): Household
  changeSettings(change: Partial<Settings>): void
  /** Adds to the `told` of a player who need not be the one playing. */
  noteTold(player: string, achievements: readonly string[]): void
  /** Chooses the player of this name, who is added if there is none. */
  playAs(name: string): Household
  /** The same player, but whoever is playing stays. */
  addPlayer(name: string): Player
  choosePlayer(id: string): Household
  /** A name that is another player's makes the two one. */
  changePlayer(id: string, change: { name?: string; face?: Face; gentle?: boolean }): Household
  /** All of theirs becomes the other's. With `null`, it is theirs again. */
  mergePlayer(id: string, into: string | null): Household

  /** Notes that the player has now seen this deal, by playing or by watching it. */
  beginGame(deal: Deal): Begun
  /** Whether `beginGame` would find the deal seen. It notes nothing. */
  hasSeen(deal: Deal): boolean
  /** Keeps an unfinished game under its own id. */
  saveGame(game: Game): void
  /** The same for the game that was last sent, as it now is. `false` asks for the whole game. */
  saveChange(id: string, change: GameChange): boolean
  /** The one that was played last comes first. A duel that another player began is still theirs. */
  savedGames(): readonly SavedGame[]
  /** A duel that was played stays: it can only be given up. */
  discardSavedGame(id: string): void
  /**
   * Works out the score and keeps the game, once however often it is sent, unless no move was made.
   * A duel that is not over is given up, by whoever is playing unless it says otherwise.
   * Its save is dropped. Its summary has another id if a different game has taken this one.
   */
  finishGame(game: Game): Finished

  /** Of everyone. */
  scoreTables(): readonly ScoreTable[]
  /** Everyone's finished games, newest first. */
  history(): readonly Summary[]
  /** Only the daily deals and the days' levels among them, in no order. */
  dailyGames(): readonly Summary[]
  /** The player's finished tries at levels, or everyone's, in no order. */
  levelGames(of?: 'everyone'): readonly Summary[]
  /** The player's finished duels, in either seat, the earliest first. */
  duels(): readonly OwnDuel[]
  /** The player's best medal in each table, by its key. */
  bestMedals(of?: 'gentle-too'): Readonly<Record<string, Medal>>
  loadGame(id: string): Result<Packed<Game>, Failure>
  keepAnalysis(id: string, analysis: Analysis): void
  /** A medal that a game already has is never lowered. */
  keepMedals(awards: readonly Award[]): void
  /** By `sharedTargetsKey`. */
  knownTargets(key: string): Targets | null
  keepTargets(key: string, targets: Targets): void

  /** Send it again after every step. A failure that is stored is never undone. Gives whether it is on the disk. */
  keepTry(attempt: PuzzleTry): boolean
  loadTry(id: string): PuzzleTry | null
  keepRush(rush: Rush): boolean
  puzzleRecord(player: string): PuzzleRecord
  pastPuzzles(): readonly PastPuzzle[]
  /** The ten best of everyone. */
  rushTable(): readonly Rush[]
  keepMisses(game: string, misses: readonly FoundMiss[]): void
  /** Those of these games whose misses are not known. */
  unsearched(games: readonly string[]): readonly string[]
  misses(today: string): Misses

  /** Everyone's, the last changed first. */
  levels(): readonly KeptLevel[]
  /**
   * A new level, under any unused id such as a UUID, or a change to one. Another player's is copied.
   * A change gives the `version` that it began from, the same after every stroke, so that what another
   * machine does to the level meanwhile is kept beside it.
   */
  keepLevel(
    id: string,
    draft: LevelDraft,
    origin: LevelOrigin,
    from?: KeptLevel['version'],
  ): LevelKept
  /** Gives the player's own with that key if there is one, which comes back if it was deleted. */
  keepSentLevel(draft: LevelDraft): KeptLevel
  /** `null`, and nothing is deleted, unless it is the player's. */
  deleteLevel(id: string): Deletion | null

  /** `null`, and nothing is deleted, for a duel against the ladder: only a reset undoes that. */
  deleteGame(id: string): Deletion | null
  /**
   * All of a player's finished games, tries and Rushes, but for duels that are another's too;
   * `null`, and none, if some cannot be read.
   */
  resetPlayer(player: string): Deletion | null
  removePlayer(player: string): Deletion | null
  /** Everyone's, the latest first. */
  deletions(): readonly Deletion[]
  putBack(deletion: string): void
  /** For good. Gives whether every file went. */
  erase(deletion: string): boolean
}

/** All that the window may ask. A call that opens a file dialog gives `null` if it is cancelled. */
export interface Calls extends StorageCalls {
  startup(): Startup
  /** The page is listening: main now sends the notices and files that were waiting. */
  ready(): void
  setFullscreen(on: boolean): void
  /** Keeps the display from sleeping, or lets it again. */
  keepAwake(on: boolean): void
  quit(): void
  copyText(text: string): void

  /** Gives the name of the file that was written. */
  exportReplay(game: SharedGame): Result<string, Failure> | null
  exportLevel(draft: LevelDraft): Result<string, Failure> | null
  /** A replay or a board file, told apart by what is in it. */
  openFile(): Opened | null
  /** For a file that has no path. This, `openFile` and `openGame` give `null` if cancelled. */
  openDropped(name: string, bytes: Uint8Array): Opened | null
  /** `loadGame`, for a player who is waiting. */
  openGame(id: string): Result<Packed<Game>, Failure> | null
  cancelOpening(): void
  backUp(): Result<BackedUp, BackupFailure> | null
  settleBackup(choice: 'beside' | 'replace' | null): Result<BackedUp, BackupFailure> | null
  restore(): Result<Restored, BackupFailure> | null
  restoreOffered(offer: number): Result<Restored, BackupFailure> | null
  cancelRestore(): void
}

export type Arguments = { [Name in keyof Calls]: Parameters<Calls[Name]> }
export type Handlers = {
  [Name in keyof Calls]: (
    ...args: Arguments[Name]
  ) => ReturnType<Calls[Name]> | Promise<ReturnType<Calls[Name]>>
}

/** Chosen in the native menu. */
export type Command =
  | { readonly kind: 'new-game'; readonly mode: ModeId }
  | {
      readonly kind: 'show'
      readonly screen: 'workshop' | 'scores' | 'history' | 'statistics' | 'settings' | 'about'
    }
  | { readonly kind: 'open' | 'pause' | 'mute' | 'keys' | 'exit' }

/** What main tells the window unasked. */
export interface Signals {
  /** The window lost focus or was minimised, or the machine is going to sleep or locked. */
  away: null
  fullscreen: boolean
  command: Command
  /** From the command line, a second launch or the system's file manager. */
  opened: Opened
  notice: Notice
  /**
   * Stored data was changed by another program, or can be read at last. It brings none of it, since
   * a signal can reach the page after an answer that was sent later.
   */
  changed: null
  restoring: Progress
  /** The share of a long replay that has been played through, and `null` when that ends. */
  opening: number | null
}

/** A game may be sent with its moves as text. Main is handed it with them as a list. */
type Sendable<T> = T extends SharedGame ? T | PackedWithRival<T> : T
export type Sent<Args extends readonly unknown[]> = { [Place in keyof Args]: Sendable<Args[Place]> }

/** What the preload script puts on `window.gemfall`. */
export interface Bridge {
  call<Name extends keyof Calls>(
    name: Name,
    ...args: Sent<Parameters<Calls[Name]>>
  ): Promise<ReturnType<Calls[Name]>>
  /** Has main read a dropped file from its disk, and send it as `opened`. `false` if it is on none. */
  handOver(file: File): boolean
  on<Name extends keyof Signals>(name: Name, listener: (payload: Signals[Name]) => void): void
}
