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
