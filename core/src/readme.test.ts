import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test, vi } from 'vitest'

const index = fileURLToPath(new URL('index.ts', import.meta.url))
const readme = readFileSync(new URL('../README.md', import.meta.url), 'utf8')

test('the example in the README prints what its comments say', async () => {
  const example = /```js\n(.*?)```/s.exec(readme)?.[1] ?? ''
  const folder = mkdtempSync(join(tmpdir(), 'gemfall-readme-'))
  const log = vi.spyOn(console, 'log').mockImplementation(() => {})
  onTestFinished(() => {
    log.mockRestore()
    rmSync(folder, { recursive: true })
  })
  const file = join(folder, 'example.js')
  writeFileSync(file, example.replace("'gemfall-core'", JSON.stringify(index)))
  await import(file)
  const promised = Array.from(example.matchAll(/\/\/ (.*)/g), ([, comment]) => comment)
  expect(promised).not.toEqual([])
  expect(log.mock.calls.map(String)).toEqual(promised)
})

test('the README lists exactly what the package exports', () => {
  const clauses = readFileSync(index, 'utf8').match(/\{[^}]*\}/g) ?? []
  const exported = clauses.join().match(/\b(?!type\b)\w+/g)
  const table = readme.match(/^\|.*/gm)?.join() ?? ''
  const listed = Array.from(table.matchAll(/[|,] `(\w+)`/g), ([, name]) => name)
  expect(listed.toSorted()).toEqual(exported?.toSorted())
})
