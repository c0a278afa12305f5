import { readdirSync } from 'node:fs'
import manifest from '../../package.json' with { type: 'json' }
import { inRoot, root } from '../project.mjs'

/** @import { InlineConfig } from 'vite' */

/** @type {InlineConfig} */
export const shared = {
  root,
  define: { APP_VERSION: JSON.stringify(manifest.version) },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
}

/** @type {InlineConfig} */
const base = { ...shared, configFile: false, envDir: false, logLevel: 'warn' }

/** V8 keeps every script's text, and one wide character would double the size of all of it. */
const charset = 'ascii'

/** @returns {InlineConfig} */
function page() {
  return {
    ...base,
    root: inRoot('renderer'),
    base: './',
    worker: { format: 'es' },
    build: {
      outDir: inRoot('dist/renderer'),
      emptyOutDir: false,
      target: 'chrome146',
      // The page's content security policy allows no data: addresses.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      rolldownOptions: { output: { charset } },
    },
  }
}

/**
 * Bundles for Node with every library inside, so that nothing from node_modules is shipped.
 * @param {string} outDir
 * @param {string[]} input
 * @param {'es' | 'cjs'} format
 * @returns {InlineConfig}
 */
function program(outDir, input, format) {
  const extension = format === 'es' ? 'js' : 'cjs'
  return {
    ...base,
    publicDir: false,
    ssr: { noExternal: true, external: ['electron'] },
    build: {
      ssr: true,
      outDir: inRoot(outDir),
      emptyOutDir: false,
      target: 'node20',
      // The window's launch waits for main to be compiled.
      minify: outDir === 'dist/electron',
      rolldownOptions: {
        input: input.map((file) => inRoot(file)),
        output: {
          format,
          charset,
          entryFileNames: `[name].${extension}`,
          // Beside the entries, so that import.meta.url names the same folder in every chunk.
          chunkFileNames: `[name]-[hash].${extension}`,
        },
      },
    },
  }
}

/** @param {string} folder */
function workersIn(folder) {
  return readdirSync(inRoot(folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('-worker.ts'))
    .map((file) => `${folder}/${file}`)
}

/**
 * The bundles that make up each folder of dist/.
 * @type {Record<string, () => InlineConfig[]>}
 */
export const parts = {
  renderer: () => [page()],
  electron: () => [
    program('dist/electron', ['electron/main/main.ts'], 'es'),
    // A sandboxed preload script must be a single CommonJS file.
    program('dist/electron', ['electron/main/preload.ts'], 'cjs'),
  ],
  cli: () => [
    program(
      'dist/cli',
      ['electron/cli/gemfall.ts', 'electron/cli/installed.ts', ...workersIn('electron/cli')],
      'es',
    ),
  ],
}
