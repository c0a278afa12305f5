import { defineConfig } from '@playwright/test'
import base from './playwright.config.ts'

export default defineConfig(base, {
  testDir: 'packaged',
  testIgnore: [],
  globalSetup: './packaged/set-up.ts',
  timeout: 10 * 60_000,
})
