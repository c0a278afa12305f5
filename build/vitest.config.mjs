import { defaultExclude, defineConfig } from 'vitest/config'
import { shared } from './bundle/vite-configs.mjs'

const COMMAND = 'electron/cli/*.test.ts'

export default defineConfig({
  ...shared,
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'command',
          include: [COMMAND],
          globalSetup: 'electron/cli/testing/build-command.ts',
        },
      },
      {
        extends: true,
        test: {
          name: 'core',
          include: ['core/**/*.test.ts'],
          // It is pure, so its files can share one load of it.
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{electron,renderer,build}/**/*.test.{ts,tsx}'],
          exclude: [...defaultExclude, COMMAND],
        },
      },
    ],
    // Vitest would leave a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    // Only a hang should reach this, even on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
})
