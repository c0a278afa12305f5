import { useEffect, useState } from 'preact/hooks'
import type { Replay } from '../../../core/src/replay.ts'
import type { Review } from '../../../core/src/review/index.ts'
import { bridge } from '../../app/bridge.ts'
import type { Shown } from '../../app/routes.ts'
import { analysisOf, reviewGame } from '../../engine/index.ts'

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
