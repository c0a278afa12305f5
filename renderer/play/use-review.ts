import { useEffect, useMemo } from 'preact/hooks'
import type { Shown } from '../state/routes.ts'
import { type ReviewState, wantReview } from './reviews.ts'

/** A game's review, worked out in the background. That of the player's own game is stored. */
export function useReview(shown: Shown): ReviewState {
  const leaving = useMemo(() => new AbortController(), [])
  const { state } = useMemo(() => wantReview(shown, leaving.signal), [])
  useEffect(() => () => leaving.abort(), [])
  return state.value
}
