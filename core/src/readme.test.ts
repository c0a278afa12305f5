import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test, vi } from 'vitest'

const readme = readFileSync(new URL('../README.md', import.meta.url), 'utf8')
const ENTRIES = { 'gemfall-core': 'index.ts', 'gemfall-core/engine': 'engine.ts' }
const pathOf = (file: string) => fileURLToPath(new URL(file, import.meta.url))
const examples = Array.from(readme.matchAll(/```js\n(.*?)```/gs), ([, code]) => code)

test.for([0, 1, 2])('example %i of the README prints what its comments say', async (place) => {
  const example = examples[place]
  const folder = mkdtempSync(join(tmpdir(), 'gemfall-readme-'))
  const log = vi.spyOn(console, 'log').mockImplementation(() => {})
  onTestFinished(() => {
    log.mockRestore()
    rmSync(folder, { recursive: true })
  })
  const file = join(folder, 'example.js')
  const source = (_: string, name: string) => JSON.stringify(pathOf(ENTRIES[name]))
  writeFileSync(file, example.replaceAll(/'(gemfall-core.*)'/g, source))
  await import(file)
  const promised = Array.from(example.matchAll(/\/\/ (.*)/g), ([, comment]) => comment)
  expect(promised).not.toEqual([])
  expect(log.mock.calls.map(String)).toEqual(promised)
})

test('the README lists exactly what the package exports', () => {
  const exported = Object.values(ENTRIES).flatMap((file) =>
    Array.from(
      readFileSync(pathOf(file), 'utf8').matchAll(/^export (?:(?:type )?\{([^}]*)\}|\w+ (\w+))/gm),
      ([, list, name]) => (list ?? name).match(/\b(?!type\b)\w+/g),
    ).flat(),
  )
  const table = readme.match(/^\|.*/gm)?.join() ?? ''
  const listed = Array.from(table.matchAll(/[|,] `(\w+)`/g), ([, name]) => name)
  expect(listed.toSorted()).toEqual(exported.toSorted())
})
