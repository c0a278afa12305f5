// The one test that changes the system: it installs the deb, and purges it whatever happens.

import { type SpawnOptions, spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  chownSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import type { Browser } from '@playwright/test'
import { GOLDEN_SCORES, goldenText } from 'gemfall-core/internal/testing'
import { capture, run } from '../../build/setup/commands.mjs'
import { findOnPath } from '../../electron/cli/runtime.mjs'
import {
  TERMINAL_GAME,
  commandLine,
  expectCommandsWork,
  expectContents,
  expectFusesSet,
  expectHighScore,
  expectTerminalGameWorks,
  playGame,
} from './checks.ts'
import { test as base, expect, installer, succeed, userEnvironment } from './installed.ts'

const APP = '/usr/lib/gemfall'
const COMMAND = '/usr/bin/gemfall'
const NOBODY = 65_534

type Player = SpawnOptions & { cwd: string }

function apt(...args: string[]) {
  const env = { ...userEnvironment(), DEBIAN_FRONTEND: 'noninteractive' }
  return succeed('/', 'apt-get', ['-y', '-o', 'DPkg::Lock::Timeout=300', ...args], { env })
}

const isKnownToDpkg = async () => (await capture('dpkg', ['--status', 'gemfall'])).status === 0

const test = base.extend<{ player: Player; purged: void }>({
  /** An ordinary user at home, who has no Node: the launcher's two tools are all of the PATH. */
  async player({ outside }, use) {
    const bin = join(outside, 'bin')
    mkdirSync(bin)
    for (const tool of ['dirname', 'readlink']) symlinkSync(findOnPath(tool), join(bin, tool))
    chownSync(outside, NOBODY, NOBODY)
    const env = { HOME: outside, PATH: bin, DISPLAY: process.env.DISPLAY, LANGUAGE: 'en_US' }
    await use({ cwd: outside, uid: NOBODY, gid: NOBODY, env })
  },

  purged: [
    async ({}, use) => {
      expect(await isKnownToDpkg(), 'Gemfall is installed, and this would remove it.').toBe(false)
      await use()
      if (await isKnownToDpkg()) await apt('purge', 'gemfall')
    },
    { auto: true },
  ],
})

test.skip(
  process.getuid?.() !== 0 || !findOnPath('apt-get'),
  'Installing a deb takes root, on Debian or Ubuntu.',
)

/** The same app under a lower version, and with a file that the next one drops. */
async function earlierDeb(deb: string, folder: string) {
  const [tree, earlier] = [join(folder, 'earlier'), join(folder, 'earlier.deb')]
  await succeed(folder, 'dpkg-deb', ['--raw-extract', deb, tree])
  const control = join(tree, 'DEBIAN/control')
  writeFileSync(control, readFileSync(control, 'utf8').replace(/^Version: .*/m, '$&~earlier'))
  writeFileSync(join(tree, APP, 'dropped'), '')
  await succeed(folder, 'dpkg-deb', ['-Znone', '--build', tree, earlier])
  return earlier
}

/** The page's process is filtered by seccomp, and has process ids of its own. */
async function expectSandbox(browser: Browser) {
  const session = await browser.newBrowserCDPSession()
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  const [main, page] = ['browser', 'renderer'].map((kind) => {
    const { id } = processInfo.find(({ type }) => type === kind)
    const status = readFileSync(`/proc/${id}/status`, 'utf8')
    const values = (name: string) => new RegExp(`^${name}:\t(.*)`, 'm').exec(status)[1].split('\t')
    const [[user], [filters]] = [values('Uid'), values('Seccomp_filters')]
    return { user: Number(user), filters: Number(filters), depth: values('NSpid').length }
  })
  expect([main.user, page.user]).toEqual([NOBODY, NOBODY])
  expect(page.filters).toBeGreaterThan(main.filters)
  expect(page.depth).toBeGreaterThan(main.depth)
}

/** On a real terminal, which `script` provides. Ctrl+C is a key there, and must end it cleanly. */
async function expectGameOnTerminal(player: Player) {
  const env = { ...player.env, TERM: 'xterm', SHELL: '/bin/sh' }
  const line = ['-qefc', `exec ${COMMAND} play 'a board.txt'`, '/dev/null']
  const terminal = spawn(findOnPath('script'), line, { ...player, env })
  const closed = once(terminal, 'close')
  let shown = ''
  terminal.stdout.on('data', (data) => (shown += data))
  try {
    await expect.poll(() => shown).toContain('Choose>')
    terminal.stdin.write(TERMINAL_GAME.answers.replaceAll('\n', '\r'))
    // Colours show that the game took this for a terminal.
    await expect.poll(() => shown).toContain('\u001b[0m')
    await expect.poll(() => shown).toMatch(/Your score: .*1,?013/)
    terminal.stdin.write('\u0003')
    expect(await closed).toEqual([0, null])
  } finally {
    terminal.kill()
  }
}

test('the deb installs, plays, upgrades and goes, and leaves the scores', async ({
  outside,
  player,
  visit,
}) => {
  test.slow()
  const deb = await installer(outside, 'deb')
  const noDisplay = { ...player, env: { ...player.env, DISPLAY: undefined } }
  let score = 0

  await test.step('lintian finds no error and no warning', async () => {
    await succeed(outside, 'lintian', ['--allow-root', '--fail-on', 'error,warning', deb])
  })

  await test.step('an earlier version installs, and plays in its sandbox', async () => {
    await apt('install', await earlierDeb(deb, outside))
    await visit(
      [COMMAND],
      async (page, browser) => {
        score = await playGame(page)
        await expectSandbox(browser)
      },
      player,
    )
  })

  await test.step('the upgrade replaces it whole', async () => {
    expect(readdirSync(APP)).toContain('dropped')
    await apt('install', deb)
    expect(readdirSync(APP)).not.toContain('dropped')
    expect(await succeed(outside, 'dpkg', ['--verify', 'gemfall'])).not.toContain(APP)
    expectContents(join(APP, 'resources'))
    await expectFusesSet(join(APP, 'gemfall'))
  })

  await test.step('the sandbox holds without user namespaces, as on Ubuntu 24.04', async () => {
    await visit(
      [join(APP, 'gemfall'), '--disable-namespace-sandbox'],
      async (page, browser) => {
        await expectHighScore(page, score)
        await expectSandbox(browser)
      },
      player,
    )
  })

  await test.step('the desktop opens a replay with it', async () => {
    const entry = '/usr/share/applications/gemfall.desktop'
    expect(await succeed(outside, 'desktop-file-validate', [entry])).toBe('')
    writeFileSync(join(outside, 'Zoë’s game.gemfall'), goldenText('collapse-open'))
    await visit(
      [COMMAND],
      async (page) => {
        await page.locator('main').waitFor()
        // The program that it starts would keep a pipe open.
        const open = ['open', 'Zoë’s game.gemfall']
        expect(await run(findOnPath('gio'), open, { ...player, stdio: 'ignore' })).toBe(0)
        await expect(page.getByRole('dialog')).toContainText(String(GOLDEN_SCORES['collapse-open']))
      },
      player,
    )
  })

  await test.step('the command line works, with a display or without, and for root', async () => {
    for (const how of [player, noDisplay]) {
      const gemfall = commandLine([COMMAND], how)
      expectCommandsWork(gemfall)
      expectTerminalGameWorks(gemfall)
      expect(gemfall(['sovle'])).toEqual({
        status: 2,
        stdout: '',
        stderr: expect.stringMatching(/^gemfall: there is no command "sovle".*\n$/),
      })
    }
    expect(commandLine([COMMAND], noDisplay)([]).stderr).toContain('this is the terminal game')
    expectCommandsWork(commandLine([COMMAND], { cwd: outside }))
    await expectGameOnTerminal(noDisplay)
  })

  await test.step('purged, it leaves nothing but the scores', async () => {
    const files = (await succeed(outside, 'dpkg', ['--listfiles', 'gemfall'])).split('\n')
    await apt('purge', 'gemfall')
    expect(files).toContain(COMMAND)
    expect(files.filter((path) => path.includes('gemfall') && existsSync(path))).toEqual([])
    expect(readFileSync('/usr/share/mime/globs2', 'utf8')).not.toContain('gemfall')
    await apt('install', deb)
    await visit([COMMAND], (page) => expectHighScore(page, score), player)
  })
})
