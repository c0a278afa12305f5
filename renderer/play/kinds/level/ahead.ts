import { useEffect } from 'preact/hooks'
import type { OfKind } from 'gemfall-core/internal/game'

/** While a level or its results are on show, has the levels made that may be asked for next. */
export function useLevelsAhead(game: OfKind): void {
  useEffect(() => {
    const wish = new AbortController()
    void import('./deals.ts').then(({ makeAhead }) => makeAhead(game, wish.signal))
    return () => wish.abort()
  }, [game])
}
