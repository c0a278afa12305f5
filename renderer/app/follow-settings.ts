import { effect } from '@preact/signals'
import { sound } from '../sound/index.ts'
import { daylight, language, look, reducedMotion, settings } from '../state/settings.ts'
import { loadLanguage } from '../text/text.ts'

/** Keeps the page in step with the settings. Settles once the first language is loaded. */
export function followSettings(): Promise<void> {
  const { classList } = document.documentElement
  let loading = Promise.resolve()
  effect(() => {
    classList.toggle('calm', reducedMotion.value)
    classList.toggle('light', daylight.value)
    classList.toggle('dark', !daylight.value)
    classList.toggle('high-contrast', look.value.highContrast)
  })
  effect(() => {
    const { effectsVolume, musicVolume, muted } = settings.value
    sound.setLevels({ effects: effectsVolume, music: musicVolume, muted })
  })
  effect(() => {
    loading = loadLanguage(language.value)
  })
  return loading
}
