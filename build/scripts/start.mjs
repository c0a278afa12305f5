import { node, run, script } from '../setup/commands.mjs'
import { desktopCommand, userFolder } from '../setup/desktop.mjs'
import { hasDisplay } from '../../electron/cli/runtime.mjs'
import { inRoot } from '../project.mjs'
import { setUp } from '../setup/setup.mjs'

await script(async (args) => {
  await setUp()
  if (hasDisplay()) return run(...(await desktopCommand(args)))

  console.error(
    'There is no display for a window (neither DISPLAY nor WAYLAND_DISPLAY is set), ' +
      'so this is the terminal game.',
  )
  // Other switches are Electron's, and would mean nothing there.
  const kept = args.filter((arg) => arg.startsWith('--user-data-dir') || !arg.startsWith('-'))
  return node([inRoot('dist/cli/gemfall.js'), 'play', ...kept], { cwd: userFolder })
})
