import { createHash } from 'node:crypto'
import type { Page } from '@playwright/test'

/**
 * The page draws its deals and puzzles by chance. This makes the draws follow from a name, so that a
 * test meets the same boards in every run.
 */
export async function seedDraws(page: Page, name: string) {
  const start = createHash('sha256').update(name).digest().readUInt32LE()
  await page.evaluate((seed) => {
    const draw = () => (seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0)
    Object.assign(crypto, { getRandomValues: (words: Uint32Array) => words.map(draw) })
  }, start)
}
