import { defineConfig } from '@playwright/test'
import quick from './playwright.config.ts'

// The crawl grows with every screen, so it is kept out of `npm test`.
export default defineConfig(quick, {
  testMatch: 'reach.spec.ts',
  testIgnore: [],
  timeout: 10 * 60_000,
})
