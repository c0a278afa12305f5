import { useEffect, useState } from 'preact/hooks'
import type { Review } from 'gemfall-core/internal/engine'
import type { Replay } from 'gemfall-core/internal/game'
import { analysisOf, reviewGame } from '../../engine/questions.ts'
import { bridge } from '../../state/bridge.ts'
import type { Shown } from '../../state/routes.ts'

/** So that coming back from the viewer does not start the work again. */
const reviewed = new WeakMap<Replay, Review>()

/** The review, or the share of it that is done. Leaving the screen stops the work. */
export function useReview({ game, own }: Shown): Review | number | 'failed' {
  const { id, replay } = game
  const [review, setReview] = useState<Review | number | 'failed'>(reviewed.get(replay) ?? 0)
  useEffect(() => {
    const leaving = new AbortController()
    const keep = (found: Review): void => {
      reviewed.set(replay, found)
      setReview(found)
      if (own && id) void bridge.call('keepAnalysis', id, analysisOf(found))
    }
    if (!reviewed.has(replay)) {
      reviewGame(replay, setReview, leaving.signal).then(keep, (error: unknown) => {
        if (leaving.signal.aborted) return
        console.error(error)
        setReview('failed')
      })
    }
    return () => leaving.abort()
  }, [])
  return review
}
