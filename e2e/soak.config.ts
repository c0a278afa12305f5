import { defineConfig } from '@playwright/test'
import base from './playwright.config.ts'

export default defineConfig(base, { testMatch: 'soak/*.soak.ts', timeout: 60 * 60_000 })
