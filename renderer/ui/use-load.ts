import { useEffect, useState } from 'preact/hooks'
import { playerId } from '../state/players.ts'
import { storedRevision } from '../state/stored.ts'

/**
 * `undefined` until it has loaded, which it does again when the stored games change.
 * An answer to an earlier question is dropped, and so is one that was given to another player.
 */
export function useLoad<T>(load: () => Promise<T>, inputs: readonly unknown[] = []): T | undefined {
  const [loaded, setLoaded] = useState<{ value: T; player: string }>()
  const player = playerId.value
  useEffect(() => {
    let current = true
    void load().then((value) => current && setLoaded({ value, player }))
    return () => {
      current = false
    }
  }, [...inputs, player, storedRevision.value])
  return loaded?.player === player ? loaded.value : undefined
}
