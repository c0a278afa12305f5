import { node, script } from '../setup/commands.mjs'
import { withDisplay } from '../setup/display.mjs'
import { setUp } from '../setup/setup.mjs'
import { prepareSystemForTests } from '../setup/system-packages.mjs'

await script(async (args) => {
  await setUp()
  await prepareSystemForTests()
  // Under Wayland, Electron would open on the user's desktop and not on each worker's display.
  delete process.env.WAYLAND_DISPLAY
  process.env.XDG_SESSION_TYPE = 'x11'
  // Set in the terminal of an editor built on Electron, this would start the app as plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE
  return withDisplay(() => node(['node_modules/@playwright/test/cli.js', 'test', ...args]))
})
