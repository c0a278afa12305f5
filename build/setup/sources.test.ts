import { expect, test } from 'vitest'
import { isSource } from './sources.mjs'

test.each([
  ['renderer/main.tsx', true],
  ['renderer/styles/base.css', true],
  ['build\\icons\\256x256.png', true],
  ['renderer/tsconfig.tsbuildinfo', false],
  ['renderer/.main.tsx.swp', false],
  ['core/src/board.test.ts', false],
  ['core\\src\\fixtures\\game.gemfall', false],
  ['build/bench/main.ts', false],
])('whether a change to %s calls for a build: %s', (path, answer) => {
  expect(isSource(path)).toBe(answer)
})
