import { useLayoutEffect, useRef } from 'preact/hooks'
import { chosenUses } from '../input/bindings.ts'
import { topDialog } from '../input/controls.ts'
import { settings } from '../state/settings.ts'

/** Takes keys, by `KeyboardEvent.key`, wherever on the screen the focus is, unless the player has given them a use. */
export function useKeys(keys: Readonly<Record<string, () => void>>): void {
  const latest = useRef(keys)
  latest.current = keys
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const act = latest.current[event.key]
      if (!act || event.ctrlKey || event.metaKey || event.altKey || topDialog()) return
      if (chosenUses(settings.peek().keys, event).length > 0) return
      event.preventDefault()
      act()
    }
    document.addEventListener('keydown', hear)
    return () => document.removeEventListener('keydown', hear)
  }, [])
}
