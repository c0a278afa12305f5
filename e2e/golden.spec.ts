import { type Page, chromium } from '@playwright/test'
import { GOLDEN_SCORES, goldenText } from 'gemfall-core/internal/testing'
import { findChromium } from '../electron/cli/runtime.mjs'
import { loadModule } from './support/bundle.ts'
import { expect, test } from './support/test.ts'
import * as engine from '../core/src/engine.ts'
import { randomPosition } from '../core/src/testing/positions.ts'
import * as core from '../core/src/index.ts'

const texts = Object.keys(GOLDEN_SCORES).map(goldenText)

async function expectSameAsNode(page: Page) {
  const loaded = await loadModule<typeof core>(page, 'core/src/index.ts')
  const inPage = await loaded.evaluate(
    ({ readReplay }, files) => files.map(readReplay).map((read) => read.ok && read.value.outcome),
    texts,
  )
  expect(inPage.map((outcome) => outcome && outcome.score)).toEqual(Object.values(GOLDEN_SCORES))
  expect(inPage).toEqual(texts.map(core.readReplay).map((read) => read.ok && read.value.outcome))

  const solver = await loadModule<typeof engine>(page, 'core/src/engine.ts')
  const { board } = randomPosition({ cols: 15, rows: 15, colours: 5 }, 1)
  const solved = await solver.evaluate(({ solveBoard }, dealt) => solveBoard(dealt), board)
  expect(solved).toEqual(engine.solveBoard(board))
}

test('golden replays and the solver give the same in Electron as in Node', async ({ launch }) => {
  await expectSameAsNode((await launch()).page)
})

test('golden replays and the solver give the same in Chromium as in Node', async () => {
  const executablePath = findChromium()
  test.skip(!executablePath && process.platform !== 'linux', 'Chromium is looked for on Linux only')
  const browser = await chromium.launch({ executablePath })
  try {
    await expectSameAsNode(await browser.newPage())
  } finally {
    await browser.close()
  }
})
