import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest'
import { inRoot } from '../../build/project.mjs'

/** It holds an empty program for each system. */
const ZIP = Buffer.from(
  'UEsDBBQAAAAAAAAAIQAAAAAAAAAAAAAAAAAIAAAAZWxlY3Ryb25QSwMEFAAAAAAAAAAhAAAAAAAAAAAAAAAAAAwAAABlbGVjdHJvbi5leGVQSwMEFAAAAAAAAAAhAAAAAAAAAAAAAAAAACQAAABFbGVjdHJvbi5hcHAvQ29udGVudHMvTWFjT1MvRWxlY3Ryb25QSwECFAMUAAAAAAAAACEAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAgAEAAAAAZWxlY3Ryb25QSwECFAMUAAAAAAAAACEAAAAAAAAAAAAAAAAADAAAAAAAAAAAAAAAgAEmAAAAZWxlY3Ryb24uZXhlUEsBAhQDFAAAAAAAAAAhAAAAAAAAAAAAAAAAACQAAAAAAAAAAAAAAIABUAAAAEVsZWN0cm9uLmFwcC9Db250ZW50cy9NYWNPUy9FbGVjdHJvblBLBQYAAAAAAwADAMIAAACSAAAAAAA=',
  'base64',
)

let folder

beforeEach(() => {
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'gemfall-runtime-')))
  copyFileSync(inRoot('electron/cli/runtime.mjs'), join(folder, 'runtime.mjs'))
  put('node_modules/electron/package.json', '{ "version": "1.2.3" }')
  put('node_modules/electron/checksums.json', '{}')
  put('node_modules/electron/install.js', `console.error('no route to host'); process.exit(1)`)
})

afterEach(() => rmSync(folder, { recursive: true }))

function put(path, text = '') {
  const file = join(folder, path)
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, text)
  return file
}

async function find(env = {}) {
  const code = `import('./runtime.mjs').then((runtime) => runtime.findElectron())
    .then(console.log, (error) => console.log(error.message))`
  const { stdout, stderr } = await promisify(execFile)(process.execPath, ['-e', code], {
    cwd: folder,
    env: { PATH: '', XDG_CACHE_HOME: join(folder, 'cache'), ...env },
    encoding: 'utf8',
  })
  return { answer: stdout.trim(), said: stderr }
}

test('the folder that the user chose comes before a runtime found earlier', async () => {
  put('cache/gemfall/electron-41.1.0/electron')
  const chosen = put('mine/electron')
  expect((await find({ ELECTRON_OVERRIDE_DIST_PATH: dirname(chosen) })).answer).toBe(chosen)
})

test('a chosen folder with no Electron in it is refused by name', async () => {
  expect((await find({ ELECTRON_OVERRIDE_DIST_PATH: folder })).answer).toBe(
    `ELECTRON_OVERRIDE_DIST_PATH is ${folder}, which holds no Electron.`,
  )
})

test('a stand-in found earlier is used without trying the download', async () => {
  const standIn = put('cache/gemfall/electron-41.1.0/electron')
  expect(await find()).toEqual({ answer: standIn, said: '' })
})

test("Electron's own installer runs once, and writes nothing in its package", async () => {
  const inPackage = (name = '') => join(folder, 'node_modules/electron', name)
  const release = `${process.platform}-${process.arch}`
  const sum = createHash('sha256').update(ZIP).digest('hex')
  copyFileSync(inRoot('node_modules/electron/install.js'), inPackage('install.js'))
  writeFileSync(inPackage('checksums.json'), `{ "electron-v1.2.3-${release}.zip": "${sum}" }`)
  for (const scope of ['node_modules/@electron', 'node_modules/@electron-internal'])
    symlinkSync(inRoot(scope), join(folder, scope), 'junction')
  const mirror = createServer((_request, response) => response.end(ZIP)).listen(0, '127.0.0.1')
  onTestFinished(() => void mirror.close())
  await once(mirror, 'listening')
  const env = {
    ELECTRON_MIRROR: `http://127.0.0.1:${mirror.address().port}/`,
    electron_config_cache: join(folder, 'downloads'),
  }
  const before = readdirSync(inPackage())
  // As after `sudo npm install -g`. Root could write there all the same, so it is listed again below.
  chmodSync(inPackage(), 0o555)
  const [first, second] = [await find(env), await find(env)]
  chmodSync(inPackage(), 0o755)

  expect(first.answer).toContain(join(folder, `cache/gemfall/electron-1.2.3-${release}/dist`))
  expect(existsSync(first.answer)).toBe(true)
  expect(first.said).toBe('Downloading Electron…\n')
  expect(second).toEqual({ answer: first.answer, said: '' })
  expect(readdirSync(inPackage())).toEqual(before)
})

test('with no way to get a runtime, the message gives the cause and what to do', async () => {
  expect((await find()).answer).toMatch(/no route to host.*set ELECTRON_OVERRIDE_DIST_PATH/)
})

test.runIf(process.platform === 'linux' && process.arch === 'x64')(
  'a stand-in with the wrong checksum is refused, and nothing of it is kept',
  async () => {
    const micromamba = put(
      'bin/micromamba',
      `#!/bin/sh
      /bin/mkdir -p "$CONDA_PKGS_DIRS/channel"
      echo altered > "$CONDA_PKGS_DIRS/channel/desktop.conda"
      echo '{"url": "file:///channel/desktop.conda"}'`,
    )
    chmodSync(micromamba, 0o755)
    expect((await find({ PATH: dirname(micromamba) })).answer).toContain(
      'desktop.conda has the wrong checksum',
    )
    const kept = readdirSync(join(folder, 'cache/gemfall'))
    expect(kept.filter((name) => name.startsWith('electron-41'))).toEqual([])
  },
)
