import { expect, test } from 'vitest'
import { COMPILED } from '../../core/src/engine/collapse/solver/compiled.ts'
import { compileKernel } from './kernel.mjs'

test('the kernel that the solver loads is what its source compiles to', async () => {
  const compiled = Buffer.from(await compileKernel('index')).toString('base64')
  expect(compiled === COMPILED, 'run `npm run kernel`').toBe(true)
})
