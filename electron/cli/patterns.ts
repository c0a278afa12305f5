import { existsSync, readdirSync } from 'node:fs'
import { parse, sep } from 'node:path'

// The shells of Windows pass a pattern on as it was typed, and so does any shell if it is quoted.

const SEPARATORS = process.platform === 'win32' ? /[\\/]+/ : /\/+/
const IGNORES_CASE = process.platform !== 'linux'
const WILDCARDS: Readonly<Record<string, string>> = { '*': '.*', '?': '.' }

export function isPattern(name: string): boolean {
  return /[*?]/.test(name.slice(parse(name).root.length))
}

function namesIn(folder: string, pattern: string): string[] {
  const source = pattern
    .normalize()
    .replaceAll(/\*+/g, '*')
    .replaceAll(/[$()*+.?[\\\]^{|}]/g, (mark) => WILDCARDS[mark] ?? `\\${mark}`)
  const matcher = new RegExp(`^${source}$`, IGNORES_CASE ? 'isu' : 'su')
  try {
    return readdirSync(folder || '.')
      .filter((name) => matcher.test(name.normalize()))
      .filter((name) => pattern.startsWith('.') || !name.startsWith('.'))
      .toSorted(new Intl.Collator('en', { numeric: true }).compare)
  } catch {
    return []
  }
}

function matchesOf(pattern: string): string[] {
  const { root } = parse(pattern)
  let paths = [root]
  for (const [index, part] of pattern.slice(root.length).split(SEPARATORS).entries()) {
    paths = paths.flatMap((path) => {
      const folder = index === 0 ? path : path + sep
      return (/[*?]/.test(part) ? namesIn(folder, part) : [part]).map((name) => folder + name)
    })
  }
  return paths.filter((path) => existsSync(path))
}

/** Puts the files that a name with `*` or `?` matches in its place. One with no match stays. */
export function expandPatterns(names: readonly string[]): string[] {
  return names.flatMap((name) => {
    const matches = isPattern(name) && !existsSync(name) ? matchesOf(name) : []
    return matches.length > 0 ? matches : [name]
  })
}
