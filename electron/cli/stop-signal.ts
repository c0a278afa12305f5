/** From now on Ctrl+C, a request to end or a closed output aborts this instead of ending the process. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController()
  const stop = (): void => controller.abort()
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, stop)
  process.stdout.on('error', stop)
  return controller.signal
}
