import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { installSystemPackages, missingLibraries, missingTestTools } from './system-packages.mjs'

describe.runIf(process.platform === 'linux')('system packages', () => {
  let bin
  const program = (name, body = '') =>
    writeFileSync(join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 })
  const asUser = (id) => vi.spyOn(process, 'getuid').mockReturnValue(id)

  beforeEach(() => {
    bin = mkdtempSync(join(tmpdir(), 'gemfall-bin-'))
    vi.stubEnv('PATH', bin)
    program('apt-get', `echo "$@" >> ${bin}/calls`)
    program('apt-cache', '[ "$2" = libasound2t64 ]')
  })

  afterEach(() => {
    vi.unstubAllEnvs()
    vi.restoreAllMocks()
    rmSync(bin, { recursive: true })
  })

  test('only what is absent is asked for', async () => {
    program('ldd', 'echo "libnss3.so => not found"; echo "libgbm.so.1 => /lib/libgbm.so.1"')
    for (const name of ['Xvfb', 'xauth']) program(name)
    expect(await missingLibraries('electron')).toEqual(['libnss3'])
    expect(missingTestTools()).toEqual(['openbox', 'wmctrl', 'chromium'])
  })

  test('root is told, and has them installed', async () => {
    asUser(0)
    const said = vi.spyOn(console, 'error').mockImplementation(() => {})
    await installSystemPackages(['xvfb'])
    expect(said).toHaveBeenCalledWith('Installing system packages with apt-get: xvfb')
    expect(readFileSync(join(bin, 'calls'), 'utf8')).toMatch(/^update\n.*install -y .* xvfb\n$/)
  })

  test("anyone else gets the command, with this system's names, and nothing is run", async () => {
    asUser(1000)
    await expect(installSystemPackages(['libnss3', 'libasound2'])).rejects.toThrow(
      'sudo apt-get update && sudo apt-get install -y --no-install-recommends libnss3 libasound2t64',
    )
    expect(existsSync(join(bin, 'calls'))).toBe(false)
  })

  test('a system without apt-get gets the list', async () => {
    rmSync(join(bin, 'apt-get'))
    await expect(installSystemPackages(['xvfb', 'openbox'])).rejects.toThrow(/: xvfb openbox$/)
  })
})
