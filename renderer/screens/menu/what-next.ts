import type { ModeId } from 'gemfall-core/internal/rules'
import type { Rung } from 'gemfall-core/internal/game'
import { LESSON_IDS, type LessonId, localDate } from 'gemfall-core/internal/progress'
import type { SavedGame } from '../../../electron/shared/contract.ts'

/** A lesson and a duel each take a turn between the levels, after this many wins. */
const WINS_BETWEEN = { lesson: 3, duel: 5 }

/** As much of a player's state as decides what they might do next. */
export interface Standing {
  readonly today: string
  /** They have played nothing, not even the first taste. */
  readonly isNew: boolean
  /** The one that was played last first. */
  readonly saves: readonly SavedGame[]
  /** Its days, whether today is one of them, and the mode in which they would keep it. */
  readonly streak: { readonly days: number; readonly safe: boolean; readonly mode: ModeId }
  readonly levels: { readonly next: number; readonly won: number; readonly lastAt: string }
  /** Against the ladder. There is no `next` once every bot is beaten. */
  readonly duels: { readonly next?: Rung; readonly played: number; readonly lastAt: string }
  /** The first that is neither passed nor has been tried. */
  readonly lesson: LessonId | undefined
}

export type Next =
  | { readonly kind: 'taste' }
  | { readonly kind: 'continue'; readonly saved: SavedGame }
  | { readonly kind: 'daily'; readonly days: number; readonly mode: ModeId; readonly date: string }
  | { readonly kind: 'lesson'; readonly id: LessonId }
  | { readonly kind: 'duel'; readonly bot: Rung }
  | { readonly kind: 'level'; readonly number: number }

/** A game from after `now`, as when the clock was set back, would else stay the last whatever is played. */
export function lastPlayed(games: readonly { readonly playedAt: string }[], now: string): string {
  return games.reduce((last, { playedAt: at }) => (at > last && at <= now ? at : last), '')
}

/** A game that they have since passed over, as one of Zen may be for months, no longer calls. */
function waiting({ saves: [saved], levels, duels }: Standing): SavedGame | undefined {
  return saved && [levels, duels].every(({ lastAt }) => saved.game.playedAt >= lastAt)
    ? saved
    : undefined
}

/** Only one level's win makes it a thing's turn, so that it is gone with the next if it is passed over. */
function isTurnOf(thing: keyof typeof WINS_BETWEEN, done: number, won: number): boolean {
  const every = WINS_BETWEEN[thing]
  return won % every === 0 && done < won / every
}

/** The one thing that the menu suggests. */
export function whatNext(standing: Standing): Next {
  const { today, isNew, streak, levels, duels, lesson } = standing
  const saved = waiting(standing)
  const isAtStake = streak.days > 0 && !streak.safe
  if (saved && (!isAtStake || localDate(new Date(saved.game.playedAt)) === today))
    return { kind: 'continue', saved }
  if (isAtStake) return { kind: 'daily', days: streak.days, mode: streak.mode, date: today }
  if (isNew) return { kind: 'taste' }
  if (duels.next && (duels.lastAt > levels.lastAt || isTurnOf('duel', duels.played, levels.won)))
    return { kind: 'duel', bot: duels.next }
  if (lesson && isTurnOf('lesson', LESSON_IDS.indexOf(lesson), levels.won))
    return { kind: 'lesson', id: lesson }
  return { kind: 'level', number: levels.next }
}
