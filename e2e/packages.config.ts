import { defineConfig } from '@playwright/test'
import quick from './playwright.config.ts'

export default defineConfig(quick, {
  testDir: 'packaged',
  testIgnore: [],
  globalSetup: './packaged/set-up.ts',
  timeout: 10 * 60_000,
})
