import { existsSync } from 'node:fs'

/** The first folder that is there. Electron throws when asked for one that is redirected or gone. */
export function firstFolder(choices: readonly (() => string | undefined)[]): string | undefined {
  for (const choose of choices) {
    try {
      const folder = choose()
      if (folder !== undefined && existsSync(folder)) return folder
    } catch {
      // The next one may do.
    }
  }
  return undefined
}
