import { defineConfig } from '@playwright/test'
import base from './playwright.config.ts'

// The crawl grows with every screen, so it is kept out of `npm test`.
export default defineConfig(base, {
  testMatch: 'reach.spec.ts',
  testIgnore: [],
  timeout: 10 * 60_000,
})
