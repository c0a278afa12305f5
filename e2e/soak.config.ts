import { defineConfig } from '@playwright/test'
import quick from './playwright.config.ts'

export default defineConfig(quick, { testMatch: 'soak/*.soak.ts', timeout: 60 * 60_000 })
