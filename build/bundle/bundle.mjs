import { chmodSync, copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { build } from 'vite'
import { notices } from './notices.mjs'
import { inRoot, root } from '../project.mjs'
import { fingerprint, STAMP } from '../setup/sources.mjs'
import { parts } from './vite-configs.mjs'

/** @import { InlineConfig } from 'vite' */

/**
 * Builds the named folders of dist/, or all of it.
 * @param {string[]} [only]
 * @returns {Promise<void>}
 */
export async function bundle(only = []) {
  const unknown = only.find((name) => !Object.hasOwn(parts, name))
  if (unknown !== undefined) {
    throw new Error(`No part is named ${unknown}. Choose from: ${Object.keys(parts).join(', ')}.`)
  }
  // Taken first, so that an edit during the build leaves it stale.
  const sources = fingerprint()
  rmSync(STAMP, { force: true })
  const used = []
  const { NODE_ENV } = process.env
  for (const name of only.length > 0 ? only : Object.keys(parts)) {
    used.push(...(await bundlePart(name)))
  }
  // Vite sets this, and an npm that we start later would then leave out development packages.
  if (NODE_ENV === undefined) delete process.env.NODE_ENV
  if (only.length > 0) return
  writeFileSync(inRoot('dist/THIRD-PARTY-NOTICES.txt'), notices(used))
  writeFileSync(STAMP, sources)
}

/** @param {string} name */
async function bundlePart(name) {
  const configs = parts[name]?.() ?? []
  rmSync(inRoot('dist', name), { recursive: true, force: true })
  const used = await Promise.all(configs.map(bundleOne))
  if (name === 'cli') makeExecutable(inRoot('dist/cli/gemfall.js'))
  if (name === 'electron') {
    copyFileSync(inRoot('build/icons/128x128.png'), inRoot('dist/electron/icon.png'))
  }
  return used.flat()
}

/**
 * Resolves with the files that went into the bundle.
 * @param {InlineConfig} config
 */
async function bundleOne(config) {
  return [await build(config)]
    .flat()
    .flatMap((result) => ('output' in result ? result.output : []))
    .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : file.originalFileNames))
    .filter((file) => !file.startsWith('\0'))
    .map((file) => resolve(config.root ?? root, file))
}

/** @param {string} file */
function makeExecutable(file) {
  const code = readFileSync(file, 'utf8')
  if (!code.startsWith('#!')) writeFileSync(file, `#!/usr/bin/env node\n${code}`)
  chmodSync(file, 0o755)
}
