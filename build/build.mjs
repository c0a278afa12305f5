import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { build } from 'vite'
import { inRoot } from './project.mjs'
import { parts } from './vite-configs.mjs'

/** @param {string} file */
function makeExecutable(file) {
  const code = readFileSync(file, 'utf8')
  if (!code.startsWith('#!')) writeFileSync(file, `#!/usr/bin/env node\n${code}`)
  chmodSync(file, 0o755)
}

const asked = process.argv.slice(2)
for (const name of asked.length > 0 ? asked : Object.keys(parts)) {
  const configs = parts[name]?.()
  if (!configs) {
    console.error(`No part is named ${name}. Choose from: ${Object.keys(parts).join(', ')}.`)
    process.exit(2)
  }
  rmSync(inRoot('dist', name), { recursive: true, force: true })
  await Promise.all(configs.map((config) => build(config)))
  if (name === 'cli') makeExecutable(inRoot('dist/cli/gemfall.js'))
}
