// Vitest's global setup: the command is built once, for all the files that run it.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'vite'
import type { TestProject } from 'vitest/node'
import { parts } from '../../../build/bundle/vite-configs.mjs'

declare module 'vitest' {
  interface ProvidedContext {
    program: string
  }
}

export async function setup(project: TestProject) {
  const root = mkdtempSync(join(tmpdir(), 'gemfall-built-'))
  const outDir = join(root, 'dist/cli')
  const bundle = async () => {
    for (const config of parts.cli!())
      await build({ ...config, build: { ...config.build, outDir } })
  }
  writeFileSync(join(root, 'package.json'), '{"type": "module"}')
  await bundle()
  project.provide('program', join(outDir, 'gemfall.js'))
  project.onTestsRerun(bundle)
  return () => rmSync(root, { recursive: true, force: true })
}
