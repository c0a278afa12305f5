// How far a player has climbed the duel's ladder, and their rating against it.
import { RUNG_RATINGS } from '../engine/duel/ratings.ts'
import { earlierFirst } from '../game/owned.ts'
import { RUNGS, type Rung, isRated, rungOf } from '../game/versus.ts'
import type { DuelResult, OwnDuel } from './duels.ts'
import { NEW_RATING, type Rating, ratingAgainst } from './rating.ts'

const POINTS: Readonly<Record<DuelResult, number>> = { won: 1, drawn: 0.5, lost: 0 }

/** Between the first two bots, and slow to move, so that a child's first loss is no plunge. */
export const FIRST_DUEL_RATING: Rating = { ...NEW_RATING, rating: 600, deviation: 200 }

/** What one duel did. */
export interface LadderChange {
  /** As they are shown, if it was rated. */
  readonly rating?: {
    readonly before: number
    readonly after: number
    readonly provisional: boolean
  }
  /** The rung that it opened. */
  readonly opened?: Rung
}

export interface Ladder {
  /** The highest rung that can be played. All below it can too. */
  readonly open: Rung
  /** With or without help, from the bottom. */
  readonly beaten: readonly Rung[]
  /** `null` before a rated duel. */
  readonly rating: Rating | null
  /** The rating as shown after each rated duel. */
  readonly curve: readonly number[]
  /** By the game's id, for each duel against the ladder. */
  readonly changes: ReadonlyMap<string, LadderChange>
}

/** Time away does not widen the rating, as it does the puzzles': no clock has a say in it. */
export function ladderOf(duels: readonly OwnDuel[]): Ladder {
  let open: Rung = RUNGS[0]
  let rating = FIRST_DUEL_RATING
  const beaten = new Set<Rung>()
  const curve: number[] = []
  const changes = new Map<string, LadderChange>()
  for (const { game, result } of duels.toSorted((a, b) => earlierFirst(a.game, b.game))) {
    const rung = rungOf(game)
    if (rung === undefined) continue
    const before = Math.round(rating.rating)
    if (isRated(game)) {
      rating = ratingAgainst(rating, RUNG_RATINGS[rung], POINTS[result])
      curve.push(Math.round(rating.rating))
    }
    if (result === 'won') beaten.add(rung)
    const next: Rung = result === 'won' ? (RUNGS.find((each) => each > rung) ?? rung) : open
    changes.set(game.id, {
      ...(isRated(game) && {
        rating: { before, after: Math.round(rating.rating), provisional: rating.provisional },
      }),
      ...(next > open && { opened: next }),
    })
    if (next > open) open = next
  }
  return {
    open,
    beaten: RUNGS.filter((rung) => beaten.has(rung)),
    rating: curve.length > 0 ? rating : null,
    curve,
    changes,
  }
}
