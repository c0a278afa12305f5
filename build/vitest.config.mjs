import { defineConfig } from 'vitest/config'
import { shared } from './vite-configs.mjs'

export default defineConfig({
  ...shared,
  test: {
    include: ['{core,electron,renderer,build}/**/*.test.{ts,tsx}'],
    // Only a hang should reach this, even on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
})
