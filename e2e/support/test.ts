import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { startDisplay } from '../../build/setup/display.mjs'
import { App, type LaunchOptions } from './app.ts'
import { seedDraws } from './seeds.ts'

interface Fixtures {
  /** An empty data folder. */
  folder: string
  /** Starts the app on that folder. An error in its page fails the test. */
  launch: (options?: LaunchOptions) => Promise<App>
}

export const test = base.extend<Fixtures, { display: void }>({
  // A window that loses the focus pauses its game, so each worker has a screen to itself.
  display: [
    async ({}, use) => {
      const display = process.platform === 'linux' ? await startDisplay() : null
      if (display) process.env.DISPLAY = display.name
      await use()
      await display?.stop()
    },
    { scope: 'worker', auto: true },
  ],

  async folder({}, use) {
    const folder = await mkdtemp(join(tmpdir(), 'gemfall-'))
    await use(folder)
    await rm(folder, { recursive: true, force: true, maxRetries: 5 })
  },

  async launch({ folder }, use, { title, repeatEachIndex }) {
    const apps: App[] = []
    await use(async (options) => {
      const app = await App.launch(folder, options)
      apps.push(app)
      await seedDraws(app.page, `${title} ${repeatEachIndex} ${apps.length}`)
      return app
    })
    for (const app of apps) await app.close()
    expect(apps.flatMap((app) => app.errors)).toEqual([])
  },
})

export { expect }
