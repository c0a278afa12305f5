import { signal } from '@preact/signals'
import { type Key, type KeyUse, bindingOf, useOfKey } from '../input/bindings.ts'
import { settings } from '../state/settings.ts'
import { t } from '../text/text.ts'

declare global {
  interface Navigator {
    readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> }
  }
}

/** What is printed on the key in each place. */
const layout = signal<ReadonlyMap<string, string> | undefined>(undefined)

/** The system does not say when the layout changes. */
export async function readLayout(): Promise<void> {
  layout.value = await navigator.keyboard?.getLayoutMap().catch(() => undefined)
}

function keyAt(binding: string): Key {
  const bare = binding.replace(/^(Key|Digit)/, '').replace(/^Numpad/, 'Num ')
  return { code: binding, key: layout.value?.get(binding) ?? bare }
}

export function labelOfKey(binding: string): string {
  const { key } = keyAt(binding)
  if (key === 'Space') return t().keys.space
  // The capital of ß is two letters.
  return key.toUpperCase().length === 1 ? key.toUpperCase() : key
}

/** The player's key for this. `null` if it has none, or the layout gives its place to a command. */
export function labelOfUse(use: KeyUse): string | null {
  const own = settings.value.keys
  const binding = bindingOf(own, use)
  return useOfKey(own, keyAt(binding), true) === use ? labelOfKey(binding) : null
}

export function nameOfUse(use: KeyUse): string {
  const { keys, game, rules, common } = t()
  const names: Record<KeyUse, string> = {
    ...keys.directions,
    confirm: keys.select,
    back: keys.back,
    pause: game.pause,
    hint: game.hint,
    rules: rules.title,
    undo: game.undo,
    redo: game.redo,
    mute: common.mute,
    keys: keys.thisList,
    fullscreen: common.fullscreen,
  }
  return names[use]
}
