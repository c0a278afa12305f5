import { batch, computed, signal } from '@preact/signals'
import type { LevelDraft } from 'gemfall-core/internal/formats'
import { type Deal, type Game, type SharedGame, activityRules } from 'gemfall-core/internal/game'
import type { LessonId, PuzzleRecord, PuzzleTry, Rush } from 'gemfall-core/internal/progress'
import type { RatedPuzzle } from 'gemfall-core/internal/puzzles'
import type { ModeId } from 'gemfall-core/internal/rules'
import type { Begun, Finished } from '../../electron/shared/contract.ts'
import type { Series } from './series.ts'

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

export const RECORDS_PAGES = ['scores', 'history', 'statistics', 'achievements'] as const
export type RecordsPage = (typeof RECORDS_PAGES)[number]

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
  about: object
  goodbye: object
  /** With no `page`, it opens where it was left. */
  records: { readonly page?: RecordsPage }
  collection: object
  daily: object
  /** With `deal`, the opponent is chosen for that one. */
  duel: { readonly deal?: Deal | undefined }
  puzzles: object
  'puzzle-history': object
  /** `record` is its player's, as it was when the puzzle was opened. */
  puzzle: Series & { readonly tried: PuzzleTry; readonly record: PuzzleRecord }
  /** With `past`, that Rush's results are shown, and none is begun. */
  rush: {
    readonly bank: readonly RatedPuzzle[]
    readonly record: PuzzleRecord
    readonly past?: Rush | undefined
  }
  /** `level` is the one to show, if not the next. */
  journey: { readonly level?: number }
  /** A level that is not kept yet has a new `id`, and is kept from its first change. */
  editor: {
    readonly level: {
      readonly id: string
      readonly draft: LevelDraft
      readonly origin: 'made' | 'sent'
    }
  }
  /** `level` is the one to show: its id, or else its `levelKey`. */
  workshop: { readonly level?: string | undefined }
  taste: { readonly mode: ModeId }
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

function visit<Name extends keyof Screens>(screen: Name, props: Screens[Name]): Route {
  return { screen, props, key: visits++ } as Route
}

const trail = signal<readonly Route[]>([])
const menu = signal(visit('menu', {}))

export const route = computed<Route>(() => trail.value.at(-1) ?? menu.value)

/** The trail holds each place once. A new game stands where the last one's results stood. */
function placeOf({ screen, props }: Route): string {
  if (screen === 'game' && activityRules(props.game).counts) return 'results'
  // One move is watched from a review, which the whole game's viewer may have led to.
  return screen === 'viewer' && props.move !== undefined ? 'move' : screen
}

/** Asked for with the same props, a screen that was left is come back to as it was. */
function revisit(wanted: Route): Route {
  // It may have been turned to another page than the one that it was opened at.
  if (wanted.screen === 'records' && wanted.props.page) return wanted
  const given = new Map<string, unknown>(Object.entries(wanted.props))
  const same = ({ screen, props }: Route): boolean => {
    const had = new Map<string, unknown>(Object.entries(props))
    const names = [...had.keys(), ...given.keys()]
    return screen === wanted.screen && names.every((name) => had.get(name) === given.get(name))
  }
  return trail.peek().slice(0, -1).find(same) ?? wanted
}

/**
 * Going to a place that is in the trail drops all that came after it.
 * A game that is left is saved and continued from the menu, so Back never leads into one.
 */
export function go<Name extends keyof Screens>(screen: Name, props: Screens[Name]): void {
  const next = revisit(visit(screen, props))
  const kept = trail.peek().filter((each) => each.screen !== 'game')
  const place = kept.findIndex((each) => placeOf(each) === placeOf(next))
  trail.value = [...(place < 0 ? kept : kept.slice(0, place)), next]
}

/** The same, but Back then leads to the menu. */
export function goFromMenu<Name extends keyof Screens>(screen: Name, props: Screens[Name]): void {
  trail.value = [revisit(visit(screen, props))]
}

export function back(): void {
  trail.value = trail.peek().slice(0, -1)
}

/** To the screen from which the game in hand, or the one whose results are in the trail, was begun. */
export function backFromGame(): void {
  const place = trail.peek().findIndex((each) => placeOf(each) === 'results')
  trail.value = trail.peek().slice(0, Math.max(0, place))
}

/** The menu as it starts, on the game that was played last. */
export function home(): void {
  if (trail.peek().length === 0) return
  batch(() => {
    menu.value = visit('menu', {})
    trail.value = []
  })
}

/** A game in hand has its own player, whoever is chosen meanwhile. */
const ANYONES: readonly (keyof Screens)[] = ['settings', 'about', 'goodbye', 'game']

/** Drops the screens of a player who is no longer the one playing. */
export function forgetPlayersScreens(): void {
  trail.value = trail.peek().filter(({ screen }) => ANYONES.includes(screen))
}
