import { node, script } from './commands.mjs'
import { withDisplay } from './display.mjs'
import { findElectron } from './runtime.mjs'

await script(async (args) => {
  await findElectron()
  return withDisplay(() => node(['node_modules/@playwright/test/cli.js', 'test', ...args]))
})
