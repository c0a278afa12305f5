import { useEffect, useMemo, useState } from 'preact/hooks'
import { type Replay, Timeline } from 'gemfall-core/internal/game'

/** Enough for any ordinary game; a very long one is built in slices, between frames. */
const SLICE_MS = 30

function buildSlice(building: Generator<number, Timeline>): Timeline | number {
  const until = performance.now() + SLICE_MS
  for (;;) {
    const { done, value } = building.next()
    if (done || performance.now() > until) return value
  }
}

/** The replay's timeline, or the share of it that has been built. */
export function useTimeline(replay: Replay): Timeline | number {
  const building = useMemo(() => Timeline.build(replay), [])
  const [built, setBuilt] = useState(() => buildSlice(building))
  useEffect(() => {
    if (built instanceof Timeline) return undefined
    let timer: number
    const carryOn = (): void => {
      const next = buildSlice(building)
      setBuilt(next)
      if (typeof next === 'number') timer = setTimeout(carryOn)
    }
    timer = setTimeout(carryOn)
    return () => clearTimeout(timer)
  }, [])
  return built
}
