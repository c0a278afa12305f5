import { options } from 'preact'

/** A window that opens hidden or minimised paints nothing. */
const LONGEST_WAIT_MS = 300

/**
 * Settles once the page has been seen. Until then it holds back every `useEffect`: pictures, the
 * scenery's worker and stored data would take the cores that are drawing the first frame.
 */
export async function untilFirstFrame(): Promise<void> {
  const held: (() => void)[] = []
  options.requestAnimationFrame = (effects) => void held.push(effects)
  await new Promise<void>((seen) => {
    setTimeout(seen, LONGEST_WAIT_MS)
    new PerformanceObserver((entries) => {
      if (entries.getEntriesByName('first-contentful-paint').length > 0) seen()
    }).observe({ type: 'paint' })
  })
  delete options.requestAnimationFrame
  for (const effects of held) effects()
}
