import { useEffect, useState } from 'preact/hooks'

/** `undefined` until it has loaded. An answer to an earlier question is dropped. */
export function useLoad<T>(load: () => Promise<T>, inputs: readonly unknown[] = []): T | undefined {
  const [loaded, setLoaded] = useState<T>()
  useEffect(() => {
    let current = true
    void load().then((value) => current && setLoaded(value))
    return () => {
      current = false
    }
  }, inputs)
  return loaded
}
