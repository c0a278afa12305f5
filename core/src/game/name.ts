export const MAX_NAME_LENGTH = 24
/** Room for 24 of the longest emoji, but not for a letter under a thousand accents. */
const MAX_CHARACTER_UNITS = 32
/** The most that the `length` of a clean name can be. */
const MAX_NAME_UNITS = MAX_NAME_LENGTH * MAX_CHARACTER_UNITS

// Control codes and direction overrides would let a name act on the text around it.
const NOT_TEXT = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu

/** As a person counts them: a flag or an accented letter is one. */
export function characters(text: string): string[] {
  // The first segmenter takes tens of milliseconds to make.
  if (/^[ -~]*$/.test(text)) return text.split('')
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
}

export function cleanName(text: string): string {
  const plain = text
    .slice(0, MAX_NAME_UNITS * 4)
    .replaceAll(NOT_TEXT, ' ')
    .trim()
  return characters(plain)
    .filter((character) => character.length <= MAX_CHARACTER_UNITS)
    .slice(0, MAX_NAME_LENGTH)
    .join('')
    .trim()
}

/** The same for names that differ only in case, spacing, Unicode form or invisible characters. */
export function nameKey(name: string): string {
  return cleanName(name.replaceAll(/[\s\p{Default_Ignorable_Code_Point}\u2800]/gu, ''))
    .normalize('NFKD')
    .toLowerCase()
    .toUpperCase()
    .normalize('NFKC')
    .replaceAll(' ', '')
}
