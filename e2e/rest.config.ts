import { defineConfig } from '@playwright/test'
import { ESSENTIAL } from './essential.config.ts'
import base, { APART } from './playwright.config.ts'

export default defineConfig(base, { testIgnore: [...APART, ...ESSENTIAL] })
