import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('..', import.meta.url))

/**
 * @param {string[]} parts
 * @returns {string}
 */
export function inRoot(...parts) {
  return join(root, ...parts)
}

/**
 * Reads one of npm's own files. These scripts run before any library that could check it is there.
 * @template T
 * @param {string} file
 * @returns {T}
 */
export function readJson(file) {
  /** @type {unknown} */
  const value = JSON.parse(readFileSync(file, 'utf8'))
  return /** @type {T} */ (value)
}
