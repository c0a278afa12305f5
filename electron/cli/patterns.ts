import { existsSync } from 'node:fs'
import { parse, sep } from 'node:path'

// The shells of Windows pass a pattern on as it was typed, and so does any shell if it is quoted.

export function isPattern(name: string): boolean {
  return /[*?]/.test(name.slice(parse(name).root.length))
}

async function matchesOf(pattern: string): Promise<string[]> {
  const { glob } = await import('tinyglobby')
  // The folders before the first wildcard are given back as they were typed.
  let { dir: folder } = parse(pattern)
  while (isPattern(folder)) folder = parse(folder).dir
  const rest = pattern.slice(folder.length).replaceAll(sep, '/').replace(/^\/+/, '')
  // Only * and ? are wild: brackets and the like are common in the names of files.
  const wanted = `./${rest.replaceAll(/[!"$()+@[\\\]^{|}]/g, '\\$&').replaceAll(/\*+/g, '*')}`
  // A Mac may keep an accent apart from its letter.
  const found = await glob([wanted.normalize('NFC'), wanted.normalize('NFD')], {
    cwd: folder || '.',
    caseSensitiveMatch: process.platform === 'linux',
    expandDirectories: false,
  })
  return found
    .toSorted(new Intl.Collator('en', { numeric: true }).compare)
    .map((path) => pattern.slice(0, -rest.length) + path.replaceAll('/', sep))
}

/** Puts the files that a name with `*` or `?` matches in its place. One with no match stays. */
export async function expandPatterns(names: readonly string[]): Promise<string[]> {
  const lists = names.map(async (name) => {
    const matches = isPattern(name) && !existsSync(name) ? await matchesOf(name) : []
    return matches.length > 0 ? matches : [name]
  })
  return (await Promise.all(lists)).flat()
}
