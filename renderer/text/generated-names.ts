import type { NameWords } from 'gemfall-core/internal/workshop'

function wordFor(
  english: string | undefined,
  words: Readonly<Record<string, string>>,
): string | undefined {
  return Object.entries(words).find(([each]) => each === english)?.[1]
}

/** The generator's names are English, such as "Heart of Ice". Any other is given back. */
export function translatedName(name: string, { shapes, stuffs }: NameWords): string {
  const [, shape, stuff] = /^(\w+) of (\w+)$/.exec(name) ?? []
  const words = [wordFor(shape, shapes), wordFor(stuff, stuffs)]
  return words.every(Boolean) ? words.join(' ') : name
}
