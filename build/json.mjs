import { readFileSync } from 'node:fs'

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
