import { defineConfig } from '@playwright/test'

/** These have a config of their own. */
export const APART: readonly string[] = ['packaged/**']

export default defineConfig({
  testMatch: '**/*.spec.ts',
  testIgnore: [...APART],
  outputDir: '../test-results',
  // On Linux each worker has a display of its own. Elsewhere two windows would fight for focus.
  workers: process.platform === 'linux' ? 3 : 1,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
})
