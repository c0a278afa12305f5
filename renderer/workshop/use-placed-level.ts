import { useEffect, useRef } from 'preact/hooks'
import type { LevelFile } from 'gemfall-core/internal/formats'
import type { LevelOrder } from 'gemfall-core/internal/workshop'
import { madeLevel, wantLevel } from './placed-levels.ts'

/** A busy worker runs on for a while after it is ended, so none is begun for a level that is only paged past. */
const PAGING_MS = 600

/** `undefined` while it is being made, which goes on for as long as it is asked for. */
export function usePlacedLevel(order: LevelOrder | undefined): LevelFile | undefined {
  const delay = useRef(0)
  useEffect(() => {
    const wish = new AbortController()
    if (order) setTimeout(() => void wantLevel(order, wish.signal), delay.current)
    delay.current = PAGING_MS
    return () => wish.abort()
  }, [JSON.stringify(order)])
  return order && madeLevel(order)
}
