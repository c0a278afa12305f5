/** Work that a caller can pause or drop. It yields the share that is done, from 0 to 1. */
export type Work<T> = Generator<number, T, undefined>

export function atOnce<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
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

/** The same work, for as long as `goesOn` says so of each share. If it is dropped, it gives `null`. */
export function* stoppable<T>(work: Work<T>, goesOn: (share: number) => boolean): Work<T | null> {
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
    if (!goesOn(step.value)) return null
    yield step.value
  }
}
