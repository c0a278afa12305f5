import { useLayoutEffect, useRef } from 'preact/hooks'
import { topDialog } from '../input/controls.ts'

/** Takes keys, by `KeyboardEvent.key`, wherever on the screen the focus is. */
export function useKeys(keys: Readonly<Record<string, () => void>>): void {
  const latest = useRef(keys)
  latest.current = keys
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const act = latest.current[event.key]
      if (!act || event.ctrlKey || event.metaKey || event.altKey || topDialog()) return
      event.preventDefault()
      act()
    }
    document.addEventListener('keydown', hear)
    return () => document.removeEventListener('keydown', hear)
  }, [])
}
