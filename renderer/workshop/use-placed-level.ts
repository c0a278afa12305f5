import { useEffect } from 'preact/hooks'
import type { LevelFile } from 'gemfall-core/internal/formats'
import type { LevelOrder } from 'gemfall-core/internal/workshop'
import { madeLevel, wantLevel } from './placed-levels.ts'

/** `undefined` while it is being made, which goes on for as long as it is asked for. */
export function usePlacedLevel(order: LevelOrder | undefined): LevelFile | undefined {
  useEffect(() => {
    const wish = new AbortController()
    if (order) void wantLevel(order, wish.signal)
    return () => wish.abort()
  }, [JSON.stringify(order)])
  return order && madeLevel(order)
}
