// What is asked of every installed copy, however it got there.

import { type SpawnOptions, spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import type { Page } from '@playwright/test'
import { newDeal } from 'gemfall-core/internal/game'
import manifest from '../../package.json' with { type: 'json' }
import { button, finishCollapse, readFigure, startDeal } from '../support/play.ts'
import { openRecords } from '../support/records.ts'
import { expect, userEnvironment } from './installed.ts'

/** From the menu. It gives the score. */
export async function playGame(page: Page) {
  await startDeal(page, newDeal('collapse', 1, { cols: 6, rows: 5, colours: 3 }), 'Ada')
  await finishCollapse(page)
  const score = await readFigure(page)
  expect(score).toBeGreaterThan(0)
  return score
}

export async function expectHighScore(page: Page, score: number) {
  await openRecords(page, 'High scores')
  await button(page, 'Collapse').click()
  const row = page.getByRole('row', { name: 'Ada' })
  const cell = row.getByRole('cell', { name: score.toLocaleString('en-US'), exact: true })
  await expect(cell).toBeVisible()
}

/** A way to run the gemfall command in the folder `how.cwd`, where it leaves a board to solve. */
export function commandLine([program, ...before]: string[], how: SpawnOptions & { cwd: string }) {
  // Groups of five and four, and the bonus for clearing: 3² + 2² + 1000.
  writeFileSync(join(how.cwd, 'a board.txt'), '112\n112\n222\n')
  return (args: string[], input = '') => {
    const line = [...before, ...args].map((arg) => (how.shell ? `"${arg}"` : arg))
    const options = { env: userEnvironment(), timeout: 120_000, ...how, input }
    const { status, stdout, stderr } = spawnSync(program, line, { ...options, encoding: 'utf8' })
    return { status, stdout, stderr }
  }
}

type Command = ReturnType<typeof commandLine>

function printed({ status, stdout, stderr }: ReturnType<Command>) {
  expect(status, stderr).toBe(0)
  return stdout
}

export function expectCommandsWork(gemfall: Command) {
  expect(printed(gemfall(['--version'])).trim()).toBe(manifest.version)
  expect(printed(gemfall(['--help']))).toMatch(/\bsolve\b/)
  const solved = printed(
    gemfall(['solve', 'a board.txt', '--time', '1', '--threads', '2', '--json']),
  )
  expect(JSON.parse(solved)).toMatchObject({ score: 1013, cleared: true })
  expect(gemfall(['solve', 'absent é.txt'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('gemfall: absent é.txt: '),
  })
}

/** The answers to the terminal game that clear that board, and what it then says. */
export const TERMINAL_GAME = { answers: '1\nAda\na1\na1\n', result: /Your score: \D*1,?013/ }

export function expectTerminalGameWorks(gemfall: Command, ...flags: string[]) {
  const played = gemfall(['play', 'a board.txt', ...flags], TERMINAL_GAME.answers)
  expect(printed(played)).toMatch(TERMINAL_GAME.result)
}

export async function expectFusesSet(program: string) {
  const [off, on] = Buffer.from('01')
  expect(await getCurrentFuseWire(program)).toMatchObject({
    [FuseV1Options.RunAsNode]: off,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
    [FuseV1Options.EnableNodeCliInspectArguments]: off,
    [FuseV1Options.OnlyLoadAppFromAsar]: on,
  })
}

/** What runs and its licences, and no more. */
export function expectContents(resources: string) {
  const packed = listPackage(join(resources, 'app.asar'), { isPack: false }).map((path) =>
    path.replaceAll('\\', '/'),
  )
  const wanted = /^\/(package\.json|dist(\/(cli|electron|renderer)(\/.+)?)?)$/
  expect(packed).toContain('/dist/electron/icon.png')
  expect(packed.filter((path) => !wanted.test(path) || /\.(map|tsx?)$/.test(path))).toEqual([])
  const notices = readFileSync(join(resources, 'THIRD-PARTY-NOTICES.txt'), 'utf8')
  for (const name of ['pixi.js', 'preact', 'valibot', 'electron-store', 'fredoka', 'nunito']) {
    expect(notices).toMatch(new RegExp(`${name} \\d`))
  }
  expect(notices).toContain('SIL OPEN FONT LICENSE')
  expect(notices).not.toContain('gemfall-core')
}
