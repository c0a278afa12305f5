import type { Page } from '@playwright/test'
import { build } from 'vite'
import { inRoot } from '../../build/project.mjs'

/** Runs one of the project's modules in a page, and gives a handle on its exports. */
export async function loadModule<Exports>(page: Page, file: string) {
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib: { entry: inRoot(file), name: 'loaded', formats: ['iife'] } },
  })
  const [bundle] = [built].flat()
  if (!bundle || !('output' in bundle)) throw new Error(`${file} gave no bundle`)
  return page.evaluateHandle<Exports>(`(() => { ${bundle.output[0].code}; return loaded })()`)
}
