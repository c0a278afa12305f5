/** From now on Ctrl+C, a request to end or a closed output aborts this instead of ending the process. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController()
  const stop = (): void => controller.abort()
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, stop)
  process.stdout.on('error', stop)
  return controller.signal
}

/** Does work that throws the reason of `stop`, and takes that for no failure. */
export async function unlessStopped(stop: AbortSignal, work: () => Promise<void>): Promise<void> {
  try {
    if (!stop.aborted) await work()
  } catch (error) {
    if (!stop.aborted || error !== stop.reason) throw error
  }
}
