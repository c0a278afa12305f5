import { spawnSync } from 'node:child_process'
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { inRoot } from '../../build/project.mjs'

let folder

beforeEach(() => {
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'gemfall-runtime-')))
  copyFileSync(inRoot('electron/cli/runtime.mjs'), join(folder, 'runtime.mjs'))
  put('node_modules/electron/package.json', '{}')
  put('node_modules/electron/install.js', `console.error('no route to host'); process.exit(1)`)
})

afterEach(() => rmSync(folder, { recursive: true }))

function put(path, text = '') {
  const file = join(folder, path)
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, text)
  return file
}

function find(env = {}) {
  const code = `import('./runtime.mjs').then((runtime) => runtime.findElectron())
    .then(console.log, (error) => console.log(error.message))`
  const { stdout, stderr } = spawnSync(process.execPath, ['-e', code], {
    cwd: folder,
    env: { PATH: '', XDG_CACHE_HOME: join(folder, 'cache'), ...env },
    encoding: 'utf8',
  })
  return { answer: stdout.trim(), said: stderr }
}

test('the folder that the user chose comes before a runtime found earlier', () => {
  put('cache/gemfall/electron-41.1.0/electron')
  const chosen = put('mine/electron')
  expect(find({ ELECTRON_OVERRIDE_DIST_PATH: dirname(chosen) }).answer).toBe(chosen)
})

test('a chosen folder with no Electron in it is refused by name', () => {
  expect(find({ ELECTRON_OVERRIDE_DIST_PATH: folder }).answer).toBe(
    `ELECTRON_OVERRIDE_DIST_PATH is ${folder}, which holds no Electron.`,
  )
})

test('a stand-in found earlier is used without trying the download', () => {
  const standIn = put('cache/gemfall/electron-41.1.0/electron')
  expect(find()).toEqual({ answer: standIn, said: '' })
})

test("Electron's own download runs once", () => {
  const program = put('node_modules/electron/dist/electron')
  put(
    'node_modules/electron/install.js',
    `require('fs').writeFileSync(__dirname + '/path.txt', 'electron')`,
  )
  expect(find()).toEqual({ answer: program, said: 'Downloading Electron…\n' })
  expect(find()).toEqual({ answer: program, said: '' })
})

test('with no way to get a runtime, the message gives the cause and what to do', () => {
  expect(find().answer).toMatch(/no route to host.*set ELECTRON_OVERRIDE_DIST_PATH/)
})

test.runIf(process.platform === 'linux' && process.arch === 'x64')(
  'a stand-in with the wrong checksum is refused, and nothing of it is kept',
  () => {
    const micromamba = put(
      'bin/micromamba',
      `#!/bin/sh
      /bin/mkdir -p "$CONDA_PKGS_DIRS/channel"
      echo altered > "$CONDA_PKGS_DIRS/channel/desktop.conda"
      echo '{"url": "file:///channel/desktop.conda"}'`,
    )
    chmodSync(micromamba, 0o755)
    expect(find({ PATH: dirname(micromamba) }).answer).toContain(
      'desktop.conda has the wrong checksum',
    )
    expect(readdirSync(join(folder, 'cache/gemfall'))).toEqual([])
  },
)
