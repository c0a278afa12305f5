import { node, script } from './commands.mjs'
import { withDisplay } from './display.mjs'
import { findElectron } from './runtime.mjs'
import { setUp } from './setup.mjs'
import { installSystemPackages, missingLibraries, missingTestTools } from './system-packages.mjs'

await script(async (args) => {
  await setUp()
  const libraries = await missingLibraries(await findElectron())
  await installSystemPackages([...libraries, ...missingTestTools()])
  // Under Wayland, Electron would open on the user's desktop and not on each worker's display.
  delete process.env.WAYLAND_DISPLAY
  process.env.XDG_SESSION_TYPE = 'x11'
  return withDisplay(() => node(['node_modules/@playwright/test/cli.js', 'test', ...args]))
})
