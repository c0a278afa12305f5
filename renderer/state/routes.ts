import { computed, signal } from '@preact/signals'
import type { Game, SharedGame } from 'gemfall-core/internal/game'
import type {
  LessonId,
  Miss,
  PuzzleRecord,
  PuzzleTry,
  TrySource,
} from 'gemfall-core/internal/progress'
import type { RatedPuzzle } from 'gemfall-core/internal/puzzles'
import type { ModeId } from 'gemfall-core/internal/rules'
import type { Begun, Finished } from '../../electron/shared/contract.ts'

export interface GameStart {
  /** With moves in it, if it is continued or tried from a review. */
  readonly game: Game
  /** It is its player's first try at a daily deal, which is the one that counts. */
  readonly firstTry: boolean
  readonly paused: boolean
  readonly best: Begun['best']
}

/** A game to look at. `own` says that it is in the household's history. */
export interface Shown {
  readonly game: SharedGame
  readonly own: boolean
}

/** Each screen, and what it is given. */
export interface Screens {
  menu: object
  game: GameStart
  results: {
    readonly game: Game
    readonly finished: Finished
    /** This session's high score before this game. */
    readonly sessionBest: number | null
    /** A game in which no move was made is not. */
    readonly recorded: boolean
  }
  options: { readonly mode: ModeId }
  settings: object
  scores: object
  about: object
  goodbye: object
  history: object
  statistics: object
  daily: object
  puzzles: object
  /** `record` is its player's, as it was when the puzzle was opened. A second go comes `after` a first. */
  puzzle: {
    readonly tried: PuzzleTry
    readonly record: PuzzleRecord
    readonly after?: TrySource | undefined
    readonly miss?: Miss | undefined
  }
  rush: { readonly bank: readonly RatedPuzzle[]; readonly record: PuzzleRecord }
  /** `level` is the one to show, if not the next. */
  journey: { readonly level?: number }
  lessons: object
  lesson: { readonly id: LessonId; readonly mode: ModeId }
  /** `move` is the index of the move to start at. */
  viewer: Shown & { readonly move?: number }
  review: Shown
}

export type Route<Name extends keyof Screens = keyof Screens> = {
  [Each in Name]: { readonly screen: Each; readonly props: Screens[Each]; readonly key: number }
}[Name]

let visits = 0

function visit<Name extends keyof Screens>(screen: Name, props: Screens[Name]): Route<Name> {
  return { screen, props, key: visits++ }
}

const trail = signal<readonly Route[]>([])
const menu = signal(visit('menu', {}))

export const route = computed<Route>(() => trail.value.at(-1) ?? menu.value)

/** A game that is left is saved and continued from the menu, so Back never leads into one. */
export function go<Name extends keyof Screens>(screen: Name, props: Screens[Name]): void {
  const kept = trail.value.filter((each) => each.screen !== 'game' && each.screen !== screen)
  trail.value = [...kept, visit(screen, props) as Route]
}

export function back(): void {
  trail.value = trail.value.slice(0, -1)
}

export function home(): void {
  trail.value = []
}
