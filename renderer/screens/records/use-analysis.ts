import { useEffect, useState } from 'preact/hooks'
import { type Analysis, mergeAnalyses } from 'gemfall-core/internal/engine'
import { LATEST_GAMES, type Summary, needsAnalysis } from 'gemfall-core/internal/progress'
import { analysisOf } from '../../engine/questions.ts'
import { reviewStored } from '../../play/reviews.ts'

/**
 * Reviews the latest of these games, which come oldest first, that this engine has not: one at a
 * time, newest first. Gives how many are still to do.
 */
export function useAnalysis(
  games: readonly Summary[],
  onFound: (id: string, analysis: Analysis) => void,
): number {
  // A game that cannot be reviewed is tried only once.
  const [tried, setTried] = useState<readonly string[]>([])
  const waiting = games
    .slice(-LATEST_GAMES)
    .filter((game) => needsAnalysis(game) && !tried.includes(game.id))
  const next = waiting.at(-1)

  useEffect(() => {
    if (!next) return undefined
    const leaving = new AbortController()
    void reviewStored(next.id, leaving.signal).then((review) => {
      if (leaving.signal.aborted) return
      if (review) onFound(next.id, mergeAnalyses(next, analysisOf(review)))
      setTried((before) => [...before, next.id])
    })
    return () => leaving.abort()
  }, [next?.id])

  return waiting.length
}
