/** Work that a caller can pause or drop. It yields the share that is done, from 0 to 1. */
export type Work<T> = Generator<number, T, undefined>

export function atOnce<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
  }
}

/** Does the work a slice at a time. The rules have no clock and no event loop, so the caller gives both. */
export async function paced<T>(
  work: Work<T>,
  sliceMs: number,
  now: () => number,
  pause: () => Promise<unknown>,
): Promise<T> {
  let until = now() + sliceMs
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
    if (now() < until) continue
    await pause()
    until = now() + sliceMs
  }
}

/** The same work, as the part of a larger one that runs from the share `from` to `to`. */
export function* asPart<T>(work: Work<T>, from: number, to: number): Work<T> {
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
    yield from + (to - from) * step.value
  }
}

/** The same work, which tells each share as it is reached. */
export function* watched<T>(work: Work<T>, tell: (share: number) => void): Work<T> {
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
    tell(step.value)
    yield step.value
  }
}

/** The same work, for as long as `goesOn` says so of each share. If it is dropped, it gives `null`. */
export function* stoppable<T>(work: Work<T>, goesOn: (share: number) => boolean): Work<T | null> {
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
    if (!goesOn(step.value)) return null
    yield step.value
  }
}
