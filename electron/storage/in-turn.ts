/** Makes a queue: each piece of work starts once the one before it has ended, well or badly. */
export function inTurn(): <T>(work: () => Promise<T>) => Promise<T> {
  let latest: Promise<unknown> = Promise.resolve()
  return (work) => {
    const done = latest.then(work)
    latest = done.catch(() => {})
    return done
  }
}
