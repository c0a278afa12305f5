import { LANGUAGES, type Language } from './settings.ts'

/** The first of the system's languages, such as `pt-BR`, that the game speaks. */
export function chooseLanguage(preferred: readonly string[]): Language {
  const spoken = preferred.flatMap((tag) =>
    LANGUAGES.filter((language) => language === tag.toLowerCase().split(/[-_.]/)[0]),
  )
  return spoken[0] ?? 'en'
}
