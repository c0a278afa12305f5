import { batch, signal } from '@preact/signals'
import type { Language } from '../../electron/shared/settings.ts'
import { type Catalogue, en } from './en/index.ts'

const LOADERS: Record<Language, () => Promise<Catalogue>> = {
  en: () => Promise.resolve(en),
  es: async () => (await import('./es/index.ts')).es,
  de: async () => (await import('./de/index.ts')).de,
  fr: async () => (await import('./fr/index.ts')).fr,
  pt: async () => (await import('./pt/index.ts')).pt,
}

const catalogue = signal<Catalogue>(en)
/** The catalogue's language, for words that are kept outside it. */
export const spoken = signal<Language>('en')
let wanted: Language = 'en'

/** The window's text. A component that calls this is drawn again when the language changes. */
export function t(): Catalogue {
  return catalogue.value
}

export async function loadLanguage(language: Language): Promise<void> {
  wanted = language
  const loaded = await LOADERS[language]()
  if (wanted !== language) return
  batch(() => {
    catalogue.value = loaded
    spoken.value = language
  })
  document.documentElement.lang = language
}
