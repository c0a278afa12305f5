import { defineConfig } from 'vitest/config'
import { shared } from './bundle/vite-configs.mjs'

export default defineConfig({
  ...shared,
  test: {
    include: ['{core,electron,renderer,build}/**/*.test.{ts,tsx}'],
    // Vitest would leave a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    // Only a hang should reach this, even on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
})
