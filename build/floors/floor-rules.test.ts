import { expect, test } from 'vitest'
import { faultsIn } from './floor-rules.mjs'

const faults = (imports: Record<string, string>) =>
  faultsIn(
    new Map(Object.entries(imports).map(([file, to]) => [file, `import type { A } from '${to}'`])),
  )

test.each([
  ['core/src/game/a.ts', '../board/b.ts'],
  ['core/src/index.ts', './progress/b.ts'],
  ['electron/cli/a.ts', '../storage/b.ts'],
  ['renderer/state/a.ts', '../../electron/shared/b.ts'],
  ['renderer/ui/a.ts', 'gemfall-core/internal/board'],
])('%s may import %s', (file, name) => {
  expect(faults({ [file]: name })).toEqual([])
})

test.each([
  ['core/src/board/a.ts', '../game/b.ts', 'game is not below board'],
  ['core/src/board/a.ts', '../index.ts', 'index.ts is not below board'],
  ['core/src/game/a.ts', '../../../electron/shared/b.ts', 'core is apart'],
  ['core/src/game/a.ts', 'node:fs', 'only valibot'],
  ['electron/cli/a.ts', '../main/b.ts', 'main is not below cli'],
  ['electron/cli/a.ts', '../../build/b.mjs', 'electron is apart'],
  ['electron/storage/a.ts', 'electron', 'only electron/main'],
  ['electron/shared/a.ts', 'node:path', 'no Node'],
  ['renderer/ui/a.ts', '../../core/src/board/b.ts', 'by its name'],
  ['renderer/ui/a.ts', '../../electron/storage/b.ts', 'renderer is apart'],
  ['renderer/screens/menu/a.ts', '../daily/b.ts', 'lower floor'],
  ['renderer/attic/a.ts', '../ui/b.ts', 'attic is not a floor'],
])('%s may not import %s', (file, name, reason) => {
  expect(faults({ [file]: name })).toEqual([expect.stringContaining(reason)])
})

test('a cycle is found between files, and between folders whose files have none', () => {
  const ui = 'renderer/ui'
  expect(faults({ [`${ui}/a.ts`]: './b.ts', [`${ui}/b.ts`]: './a.ts' })).toEqual([
    `a cycle: ${ui}/a.ts → ${ui}/b.ts → ${ui}/a.ts`,
  ])
  expect(faults({ [`${ui}/x/a.ts`]: '../y/b.ts', [`${ui}/y/c.ts`]: '../x/d.ts' })).toEqual([
    `a cycle: ${ui}/x → ${ui}/y → ${ui}/x`,
  ])
})

test('a cycle is found through a deeper folder, and between a file and a folder', () => {
  const ui = 'renderer/ui'
  expect(faults({ [`${ui}/x/a.ts`]: '../y/deep/b.ts', [`${ui}/y/c.ts`]: '../x/d.ts' })).toEqual([
    `a cycle: ${ui}/x → ${ui}/y → ${ui}/x`,
  ])
  expect(faults({ [`${ui}/a.ts`]: './x/b.ts', [`${ui}/x/c.ts`]: '../a.ts' })).toEqual([
    `a cycle: ${ui}/a.ts → ${ui}/x → ${ui}/a.ts`,
  ])
})

test.each([
  "import '../app/b.ts'",
  "import {\n  a,\n  type B,\n} from '../app/b.ts'",
  "export type * from '../app/b.ts'",
  "const later = () => <A load={import(\n  '../app/b.ts'\n)} />",
  "type A = typeof import('../app/b.ts')",
  "/** @import { A } from '../app/b.ts' */",
  "new Worker(new URL('../app/b.ts', import.meta.url))",
])('a breach is seen in %j', (code) => {
  expect(faultsIn(new Map([['renderer/ui/a.tsx', code]]))).toEqual([
    'renderer/ui/a.tsx imports renderer/app/b.ts, but app is not below ui',
  ])
})
