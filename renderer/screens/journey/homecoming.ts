// The show that greets a player who comes back to the map with new stars.
import { useEffect, useLayoutEffect, useState } from 'preact/hooks'
import type { Travels } from 'gemfall-core/internal/progress'
import { useActions } from '../../input/actions.ts'
import { playerId } from '../../state/players.ts'
import { reducedMotion } from '../../state/settings.ts'

const ACT_MS = 3600

/** For each player, the map as they last saw it since the launch. */
const seen = new Map<string, Travels>()

export interface Homecoming {
  readonly before: Travels
  /** The page that was played on is shown a moment longer, before the map turns to the next. */
  readonly lingers: boolean
}

/**
 * `null` once it is over, which any press brings about. `guess` stands in for a map that has not been
 * seen, and `lingersAfter` says whether the page that was played on has something to show.
 */
export function useHomecoming(
  travels: Travels,
  guess: Travels,
  lingersAfter: (before: Travels) => boolean,
): Homecoming | null {
  const [show, setShow] = useState<Homecoming | null>(() => {
    const before = seen.get(playerId.peek()) ?? guess
    const gained = totalOf(travels) > totalOf(before)
    return gained && !reducedMotion.peek() ? { before, lingers: lingersAfter(before) } : null
  })
  const skip = (): void => setShow(null)
  useEffect(() => void seen.set(playerId.peek(), travels), [travels])
  useActions(() => {
    skip()
    return false
  })
  useLayoutEffect(() => {
    if (!show) return
    const timer = setTimeout(
      () => setShow(show.lingers ? { ...show, lingers: false } : null),
      ACT_MS,
    )
    const over = new AbortController()
    for (const type of ['keydown', 'click']) addEventListener(type, skip, { signal: over.signal })
    return () => {
      clearTimeout(timer)
      over.abort()
    }
  }, [show])
  return show
}

const totalOf = ({ journey, beyond }: Travels): number => journey.total + beyond.total
