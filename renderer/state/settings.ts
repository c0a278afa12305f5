import { type ReadonlySignal, computed, signal } from '@preact/signals'
import type { Startup } from '../../electron/shared/contract.ts'
import { DEFAULT_SETTINGS, type Language, type Settings } from '../../electron/shared/settings.ts'
import { bridge } from './bridge.ts'

/** The settings that change how gems are drawn. */
export interface Look {
  readonly highContrast: boolean
  readonly numbers: boolean
}

function preference(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query)
  const preferred = signal(media.matches)
  media.addEventListener('change', ({ matches }) => (preferred.value = matches))
  return preferred
}

const systemReducesMotion = preference('(prefers-reduced-motion: reduce)')
const systemIsLight = preference('(prefers-color-scheme: light)')
const systemLanguage = signal<Language>('en')

export const settings = signal<Settings>(DEFAULT_SETTINGS)
export const platform = signal<Startup['platform']>('linux')
export const fullscreen = signal(false)

export const reducedMotion = computed(
  () => settings.value.reducedMotion ?? systemReducesMotion.value,
)
/** High contrast is white on black in either theme. */
export const daylight = computed(() => {
  const { theme, highContrast } = settings.value
  return !highContrast && (theme === null ? systemIsLight.value : theme === 'light')
})
export const language = computed(() => settings.value.language ?? systemLanguage.value)

const highContrast = computed(() => settings.value.highContrast)
const numbers = computed(() => settings.value.numbers)
/** Changes only when the gems have to be drawn again. */
export const look = computed<Look>(() => ({
  highContrast: highContrast.value,
  numbers: numbers.value,
}))

export function loadSystem(startup: Startup): void {
  platform.value = startup.platform
  fullscreen.value = startup.fullscreen
  systemLanguage.value = startup.systemLanguage
}

/** Sent to main and not yet answered, so what it says meanwhile may be from before them. */
const underWay = new Set<Partial<Settings>>()

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change }
  underWay.add(change)
  void bridge.call('changeSettings', change).finally(() => underWay.delete(change))
}

export function loadSettings(stored: Settings, isAnothers: boolean): void {
  if (isAnothers) underWay.clear()
  settings.value = [...underWay].reduce<Settings>((all, change) => ({ ...all, ...change }), stored)
}

export function toggleMute(): void {
  changeSettings({ muted: !settings.value.muted })
}

export function toggleFullscreen(): void {
  void bridge.call('setFullscreen', !fullscreen.value)
}
