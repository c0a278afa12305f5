// All that passes between the window and the main process. Only types live here, so the window
// loads none of the code that checks them.

import type { Result } from 'gemfall-core/internal/base'
import type { BoardNote, BoardProblem } from 'gemfall-core/internal/formats'
import type { Deal, Game, Problem, Replay, SharedGame } from 'gemfall-core/internal/game'
import type { Analysis } from 'gemfall-core/internal/engine'
import type { ScoreTable, Summary } from 'gemfall-core/internal/progress'
import type { ModeId } from 'gemfall-core/internal/rules'
import type { Language, Settings } from './settings.ts'

export interface SavedGame {
  readonly game: Game
  readonly score: number
}

export type Trouble =
  | { readonly kind: 'replay'; readonly problem: Problem }
  | { readonly kind: 'board'; readonly problem: BoardProblem }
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
      readonly game: SharedGame
      readonly score: number
    }
  | {
      readonly kind: 'deal'
      readonly source: string
      readonly deal: Deal
      readonly notes?: readonly BoardNote[]
    }
  | OpenedBackup
  | { readonly kind: 'failure'; readonly failure: Failure }

/** Something about stored data that the player is told once. */
export type Notice =
  | { readonly kind: 'recovered'; readonly files: readonly string[]; readonly folder: string }
  | { readonly kind: 'newer-data'; readonly files: readonly string[] }
  | { readonly kind: 'cannot-save'; readonly cause: 'full' | 'read-only' | 'locked' | 'other' }
  | { readonly kind: 'saving-again' }

export interface Startup {
  readonly platform: 'windows' | 'macos' | 'linux'
  readonly systemLanguage: Language
  readonly settings: Settings
  readonly fullscreen: boolean
  /** After a crash of the page, the mode whose saved game to bring back. */
  readonly recover: ModeId | null
}

export interface Begun {
  /** The player has played or watched this deal before. */
  readonly seen: boolean
  /** The best unassisted game with these options. */
  readonly best: { readonly score: number; readonly replay: Replay | null } | null
}

export interface Finished {
  readonly summary: Summary
  /** The all-time high score of its table before this game. */
  readonly previousBest: number | null
  /** It is on the disk. If not, it is held in memory and tried again. */
  readonly stored: boolean
}

export interface Restored {
  readonly added: number
  readonly known: number
  readonly damaged: number
}

/** What the window may ask of the stored data. */
export interface StorageCalls {
  changeSettings(change: Partial<Settings>): void

  /** Notes that the player has now seen this deal, by playing or by watching it. */
  beginGame(deal: Deal): Begun
  /** Whether `beginGame` would find the deal seen. It notes nothing. */
  hasSeen(deal: Deal): boolean
  /** Keeps an unfinished game, in place of its mode's saved game. */
  saveGame(game: Game): void
  savedGames(): readonly SavedGame[]
  discardSavedGame(mode: ModeId): void
  /** Works out the score and keeps the game, once however often it is sent. Its save is dropped. */
  finishGame(game: Game): Finished

  scoreTables(): readonly ScoreTable[]
  /** Every finished game, newest first. */
  history(): readonly Summary[]
  loadGame(id: string): Result<Game, Failure>
  keepAnalysis(id: string, analysis: Analysis): void
}

/** All that the window may ask. A call that opens a file dialog gives `null` if it is cancelled. */
export interface Calls extends StorageCalls {
  startup(): Startup
  /** The page is listening: main now sends the notices and files that were waiting. */
  ready(): void
  setFullscreen(on: boolean): void
  quit(): void
  copyText(text: string): void

  /** Gives the name of the file that was written. */
  exportReplay(game: SharedGame): Result<string, Failure> | null
  /** A replay or a board file, told apart by what is in it. */
  openFile(): Opened | null
  openDropped(name: string, bytes: Uint8Array): Opened
  backUp(): Result<{ readonly file: string; readonly games: number }, Failure> | null
  restore(): Result<Restored, Failure> | null
  restoreOffered(offer: number): Result<Restored, Failure> | null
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
      readonly screen: 'scores' | 'history' | 'statistics' | 'settings' | 'about'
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
}

/** What the preload script puts on `window.gemfall`. */
export interface Bridge {
  call<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]>>
  on<Name extends keyof Signals>(name: Name, listener: (payload: Signals[Name]) => void): void
}
