import { defineConfig } from '@playwright/test'

export default defineConfig({
  testMatch: '**/*.spec.ts',
  testIgnore: ['packaged/**', 'reach.spec.ts'],
  outputDir: '../test-results',
  // On Linux each worker has a display of its own. Elsewhere two windows would fight for focus.
  workers: process.platform === 'linux' ? 3 : 1,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
})
