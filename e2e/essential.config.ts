import { defineConfig } from '@playwright/test'
import base from './playwright.config.ts'

/** Playing and keeping games: as much as leaves `npm test` under ten minutes on two slow cores. */
export const ESSENTIAL: readonly string[] = [
  'gamepad.spec.ts',
  'golden.spec.ts',
  'play.spec.ts',
  'storage*.spec.ts',
]

export default defineConfig(base, { testMatch: [...ESSENTIAL] })
