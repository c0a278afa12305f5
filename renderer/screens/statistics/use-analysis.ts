import { useEffect, useState } from 'preact/hooks'
import type { Analysis } from 'gemfall-core/internal/engine'
import type { Summary } from 'gemfall-core/internal/progress'
import { analyseGame } from '../../engine/questions.ts'
import { bridge } from '../../state/bridge.ts'

/** Enough for a trend, without keeping the processor busy for long. */
const LATEST_GAMES = 20

async function analyse(id: string, signal: AbortSignal): Promise<Analysis> {
  const loaded = await bridge.call('loadGame', id)
  if (!loaded.ok) return {}
  const analysis = await analyseGame(loaded.value.replay, signal)
  await bridge.call('keepAnalysis', id, analysis)
  return analysis
}

/**
 * Reviews the latest of these games, which come oldest first, that have no accuracy yet: one at a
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
    .filter(({ id, accuracy, moves }) => accuracy === undefined && moves > 0 && !tried.includes(id))
  const next = waiting.at(-1)?.id

  useEffect(() => {
    if (!next) return
    const leaving = new AbortController()
    void analyse(next, leaving.signal)
      .then((analysis) => onFound(next, analysis))
      .catch((error: unknown) => leaving.signal.aborted || reportError(error))
      .finally(() => leaving.signal.aborted || setTried((before) => [...before, next]))
    return () => leaving.abort()
  }, [next])

  return waiting.length
}
