/** Work that is asked for while it runs is done once more afterwards, however often it was asked. */
export function newestOnly(work: () => Promise<void>): () => void {
  let isRunning = false
  let isWanted = false
  const ask = (): void => {
    isWanted = isRunning
    if (isRunning) return
    isRunning = true
    void work().finally(() => {
      isRunning = false
      if (isWanted) ask()
    })
  }
  return ask
}
