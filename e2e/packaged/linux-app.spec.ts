import { readFileSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { newDeal } from 'gemfall-core/internal/game'
import { root } from '../../build/project.mjs'
import { sandboxArgs } from '../../electron/cli/runtime.mjs'
import { button, finishCollapse, readFigure, startDeal } from '../support/play.ts'
import { expect, npm, succeed, test } from './installed.ts'

test('the Linux app, unpacked outside the checkout, keeps a score over a restart', async ({
  outside,
  visit,
}) => {
  test.skip(process.platform !== 'linux', 'The Linux app is built only on Linux.')

  const release = join(outside, 'release')
  await npm(root, 'run', 'dist', '--', 'tar.gz', '--out', release)
  const archive = readdirSync(release).find((name) => name.endsWith('.tar.gz'))
  await succeed(outside, 'tar', ['-xzf', join(release, archive), '--strip-components=1'])
  rmSync(release, { recursive: true })
  const program = join(outside, 'gemfall')

  await test.step('it holds what runs and its licences, and no more', () => {
    const packed = listPackage(join(outside, 'resources/app.asar'), { isPack: false })
    const wanted = /^\/(package\.json|dist(\/(electron|renderer)(\/.+)?)?)$/
    expect(packed).toContain('/dist/electron/icon.png')
    expect(packed.filter((path) => !wanted.test(path) || /\.(map|tsx?)$/.test(path))).toEqual([])
    const notices = readFileSync(join(outside, 'resources/THIRD-PARTY-NOTICES.txt'), 'utf8')
    for (const name of ['pixi.js', 'preact', 'valibot', 'electron-store', 'fredoka', 'nunito']) {
      expect(notices).toMatch(new RegExp(`${name} \\d`))
    }
    expect(notices).toContain('SIL OPEN FONT LICENSE')
  })

  await test.step('its fuses are set', async () => {
    const [off, on] = Buffer.from('01')
    expect(await getCurrentFuseWire(program)).toMatchObject({
      [FuseV1Options.RunAsNode]: off,
      [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
      [FuseV1Options.EnableNodeCliInspectArguments]: off,
      [FuseV1Options.OnlyLoadAppFromAsar]: on,
    })
  })

  let score = 0
  await visit([program, ...sandboxArgs()], async (page) => {
    await startDeal(page, newDeal('collapse', 1, { cols: 6, rows: 5 }), 'Ada')
    await finishCollapse(page)
    score = await readFigure(page)
  })
  expect(score).toBeGreaterThan(0)

  await visit([program, ...sandboxArgs()], async (page) => {
    await button(page, 'High scores').click()
    await page.getByText('Collapse', { exact: true }).click()
    const row = page.getByRole('row', { name: 'Ada' })
    await expect(row.getByRole('cell').nth(2)).toHaveText(score.toLocaleString('en-US'))
  })
})
