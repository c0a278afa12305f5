import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { inRoot } from '../project.mjs'

export const SOURCE_FOLDERS = ['core/src', 'electron', 'renderer']

/** Holds the fingerprint of the sources from which all of dist/ was built. */
export const STAMP = inRoot('dist/.sources')

const OUTPUTS = ['dist/renderer/index.html', 'dist/electron/main.js', 'dist/cli/gemfall.js']

/**
 * @param {string} path
 * @returns {boolean}
 */
export function isSource(path) {
  const inOtherFolder = /(^|[\\/])(bench|fixtures|testing)([\\/]|$)/.test(path)
  const isHidden = /(^|[\\/])\./.test(path)
  return !inOtherFolder && !isHidden && !/(\.test\.tsx?|\.tsbuildinfo|~)$/.test(path)
}

/** @returns {string} */
export function fingerprint() {
  const files = [...SOURCE_FOLDERS, 'build'].flatMap((folder) =>
    readdirSync(inRoot(folder), { recursive: true, encoding: 'utf8' }).map((file) =>
      join(folder, file),
    ),
  )
  const hash = createHash('sha256')
  for (const file of [
    ...files.filter(isSource).sort(),
    'package.json',
    'package-lock.json',
    'core/package.json',
  ]) {
    if (statSync(inRoot(file)).isFile()) hash.update(file).update(readFileSync(inRoot(file)))
  }
  return hash.digest('hex')
}

/** @returns {boolean} */
export function isBuilt() {
  const complete = existsSync(STAMP) && OUTPUTS.every((file) => existsSync(inRoot(file)))
  return complete && readFileSync(STAMP, 'utf8') === fingerprint()
}
