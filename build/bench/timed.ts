/** Milliseconds of this process's CPU time, which other work on the machine disturbs least. */
export function timed<T>(work: () => T): [ms: number, result: T] {
  const start = process.cpuUsage()
  const result = work()
  const { user, system } = process.cpuUsage(start)
  return [(user + system) / 1000, result]
}
