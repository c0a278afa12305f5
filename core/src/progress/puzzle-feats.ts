// When a player's puzzles earned each of their achievements.
import { missStates } from './misses.ts'
import { ratingHistory } from './puzzle-rating.ts'
import type { PuzzleRecord } from './puzzle-tries.ts'

/** Gives the time at which it was first earned. */
export type Feat = (record: PuzzleRecord) => string | undefined

export const passing =
  (count: number): Feat =>
  (record) =>
    ratingHistory(record).filter(({ passed }) => passed)[count - 1]?.at

export const passingInARow =
  (count: number): Feat =>
  (record) => {
    let run = 0
    return ratingHistory(record).find(({ passed }) => (run = passed ? run + 1 : 0) >= count)?.at
  }

/** A rating that has not settled can be any number by luck. */
export const reaching =
  (least: number): Feat =>
  (record) =>
    ratingHistory(record).find(
      ({ rating, provisional }) => !provisional && Math.round(rating) >= least,
    )?.at

export const rushing =
  (least: number): Feat =>
  ({ rushes }) =>
    rushes.flatMap(({ solved, at }) => (solved >= least ? at : [])).sort()[0]

export const mastering: Feat = (record) =>
  missStates(record, '')
    .flatMap(({ masteredAt }) => masteredAt ?? [])
    .sort()[0]
