// Each installer but the deb: installed, played, used from the command line, and removed.

import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { capture, npmCommand } from '../../build/setup/commands.mjs'
import { root } from '../../build/project.mjs'
import { findOnPath, sandboxArgs } from '../../electron/cli/runtime.mjs'
import { LANGUAGES } from '../../electron/shared/settings.ts'
import { button } from '../support/play.ts'
import {
  commandLine,
  expectCommandsWork,
  expectContents,
  expectFusesSet,
  expectHighScore,
  expectTerminalGameWorks,
  playGame,
} from './checks.ts'
import {
  GIVEN_INSTALLERS,
  test as base,
  expect,
  fileEndingIn,
  installer,
  succeed,
  userEnvironment,
} from './installed.ts'

const test = base.extend<{
  /** Plays a game in this program's window, and finds its score after a restart. */
  keepsScore: (program: string) => Promise<void>
  expectWholeCommandLine: (...command: string[]) => void
}>({
  async keepsScore({ visit, folder }, use) {
    await use(async (program) => {
      const command = [program, ...sandboxArgs(), `--user-data-dir=${folder}`]
      let score = 0
      await visit(command, async (page) => void (score = await playGame(page)))
      await visit(command, (page) => expectHighScore(page, score))
    })
  },

  async expectWholeCommandLine({ outside, folder }, use) {
    await use((...command) => {
      const env = { ...userEnvironment(), DISPLAY: undefined }
      const gemfall = commandLine(command, { cwd: outside, env })
      expectCommandsWork(gemfall)
      expectTerminalGameWorks(gemfall, `--user-data-dir=${folder}`)
    })
  },
})

function onlyOn(platform: NodeJS.Platform) {
  test.skip(process.platform !== platform, `It is built and run only on ${platform}.`)
}

function onlyIfGiven() {
  test.skip(!GIVEN_INSTALLERS, 'Its tools are downloads: build it, and set GEMFALL_INSTALLERS.')
}

test('the tar.gz', async ({ outside, keepsScore, expectWholeCommandLine }) => {
  onlyOn('linux')
  const app = join(outside, 'unpacked')
  mkdirSync(app)
  await succeed(app, 'tar', ['-xzf', await installer(outside, 'tar.gz'), '--strip-components=1'])
  expectContents(join(app, 'resources'))
  await expectFusesSet(join(app, 'gemfall'))
  await keepsScore(join(app, 'gemfall'))
  symlinkSync(join(app, 'resources/bin/gemfall'), join(outside, 'gemfall'))
  expectWholeCommandLine(join(outside, 'gemfall'))
})

test('the AppImage', async ({ outside, keepsScore, expectWholeCommandLine }) => {
  onlyOn('linux')
  onlyIfGiven()
  const image = await installer(outside, 'AppImage')
  chmodSync(image, 0o755)
  await keepsScore(image)
  expectWholeCommandLine(image, ...sandboxArgs())
})

test('what the AppImage holds, without the runtime that mounts it', async ({
  outside,
  keepsScore,
  expectWholeCommandLine,
}) => {
  onlyOn('linux')
  // Laid out as the static toolset is, so the build fails if it asks for the one that needs libfuse2.
  const tools = join(outside, 'tools')
  for (const each of ['runtimes', `lib/${process.arch}`]) {
    mkdirSync(join(tools, each), { recursive: true })
  }
  writeFileSync(join(tools, `runtimes/runtime-${process.arch}`), '')
  symlinkSync(findOnPath('desktop-file-validate'), join(tools, 'desktop-file-validate'))
  const quickly = `#!/bin/sh\nexec mksquashfs "$@" -noD\n`
  writeFileSync(join(tools, 'mksquashfs'), quickly, { mode: 0o755 })
  const env = { ...userEnvironment(), APPIMAGE_TOOLS_PATH: tools }
  await succeed(root, ...npmCommand(['run', 'dist', '--', 'AppImage', '--out', outside]), { env })

  const app = join(outside, 'mounted')
  await succeed(outside, 'unsquashfs', ['-d', app, await fileEndingIn(outside, '.AppImage')])
  expect(await succeed(app, 'desktop-file-validate', ['gemfall.desktop'])).toBe('')
  expect(readFileSync(join(app, 'gemfall.desktop'), 'utf8')).toContain('\nExec=AppRun %U\n')
  await keepsScore(join(app, 'AppRun'))
  expectWholeCommandLine(join(app, 'AppRun'), ...sandboxArgs())
})

test('the Windows installer', async ({ outside, keepsScore }) => {
  onlyOn('win32')
  onlyIfGiven()
  const app = join(process.env.LOCALAPPDATA, 'Programs/gemfall')
  const command = join(process.env.LOCALAPPDATA, 'Microsoft/WindowsApps/gemfall.cmd')
  const program = join(app, 'Gemfall.exe')
  expect(existsSync(program), 'Gemfall is installed here, and this would remove it.').toBe(false)

  await succeed(outside, await installer(outside, 'nsis', '-setup.exe'), ['/S'])
  try {
    expectContents(join(app, 'resources'))
    await expectFusesSet(program)
    await keepsScore(program)
    const gemfall = commandLine([`"${command}"`], { cwd: outside, shell: true })
    expectCommandsWork(gemfall)
    expect(gemfall(['play']).stderr).toContain('cannot read a terminal')
  } finally {
    await succeed(outside, join(app, 'Uninstall Gemfall.exe'), ['/S'])
  }
  // The uninstaller starts a copy of itself, and does not wait for it.
  await expect.poll(() => [program, command].filter(existsSync), { timeout: 60_000 }).toEqual([])
})

test('the portable exe, which a second launch leaves whole', async ({
  outside,
  folder,
  visit,
  keepsScore,
}) => {
  onlyOn('win32')
  onlyIfGiven()
  const program = await installer(outside, 'portable', '-portable.exe')
  await keepsScore(program)
  await visit([program, `--user-data-dir=${folder}`], async (page) => {
    await button(page, 'About').waitFor()
    await succeed(outside, program, [`--user-data-dir=${folder}`])
    await page.reload()
    await playGame(page)
  })
})

test('the dmg', async ({ outside, keepsScore, expectWholeCommandLine }) => {
  onlyOn('darwin')
  onlyIfGiven()
  const [disk, app] = [join(outside, 'disk'), join(outside, 'Gemfall.app')]
  const image = await installer(outside, 'dmg')
  await succeed(outside, 'hdiutil', ['attach', image, '-nobrowse', '-mountpoint', disk])
  try {
    await succeed(outside, 'ditto', [join(disk, 'Gemfall.app'), app])
  } finally {
    await succeed(outside, 'hdiutil', ['detach', disk, '-force'])
  }
  await succeed(outside, 'codesign', ['--verify', '--deep', '--strict', app])
  expectContents(join(app, 'Contents/Resources'))
  const folders = LANGUAGES.map((language) => `${language.replace('pt', 'pt_BR')}.lproj`)
  expect(readdirSync(join(app, 'Contents/Resources'))).toEqual(expect.arrayContaining(folders))
  await expectFusesSet(app)
  await keepsScore(join(app, 'Contents/MacOS/Gemfall'))
  symlinkSync(join(app, 'Contents/Resources/bin/gemfall'), join(outside, 'gemfall'))
  expectWholeCommandLine(join(outside, 'gemfall'))
})

test('a build that fails in electron-builder fails, and leaves no installer', async ({
  outside,
}) => {
  onlyOn('linux')
  const env = { ...userEnvironment(), APPIMAGE_TOOLS_PATH: outside }
  const dist = npmCommand(['run', 'dist', '--', 'AppImage', '--out', outside])
  expect(await capture(...dist, { env })).toMatchObject({
    status: 1,
    output: expect.stringContaining('mksquashfs not found'),
  })
  expect(readdirSync(outside).filter((name) => name.endsWith('.AppImage'))).toEqual([])
})
