import { useEffect, useState } from 'preact/hooks'
import { storedRevision } from '../state/stored.ts'

/**
 * `undefined` until it has loaded, which it does again when the stored games change.
 * An answer to an earlier question is dropped.
 */
export function useLoad<T>(load: () => Promise<T>, inputs: readonly unknown[] = []): T | undefined {
  const [loaded, setLoaded] = useState<T>()
  useEffect(() => {
    let current = true
    void load().then((value) => current && setLoaded(value))
    return () => {
      current = false
    }
  }, [...inputs, storedRevision.value])
  return loaded
}
