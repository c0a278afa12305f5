import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { BANK } from 'gemfall-core/internal/bank'
import { atOnce } from 'gemfall-core/internal/base'
import { Disk } from '../../electron/storage/files/disk.ts'
import { PUZZLES } from '../../electron/storage/kinds/puzzle-entry.ts'
import { freshName } from '../../electron/storage/records/record-kind.ts'
import { Storage } from '../../electron/storage/storage.ts'
import { tried } from '../../electron/storage/testing/puzzles.ts'
import { inRoot } from '../project.mjs'
import { type Line, ratio } from './app/measures.ts'
import { press, timeFrom, wayToPlay } from './app/player.ts'
import { MeasuredApp, inFolder } from './app/measured-app.ts'
import { median } from './median.ts'
import { printMeasures } from './print-measures.ts'

const TRIES = 30_000
const ROUNDS = 7
/** Long enough for the app to have looked every file over. */
const SETTLE_MS = 3000

/** One player's, two in three of them passed. Every third puzzle of the bank is left for Next to find. */
async function fill(folder: string, count: number): Promise<void> {
  const met = BANK.filter((_, place) => place % 3 > 0)
  mkdirSync(join(folder, PUZZLES.name), { recursive: true })
  for (let order = 0; order < count; order++) {
    const puzzle = met[(order * 7) % met.length]
    const steps = { solved: true, mistakes: Number(order % 3 === 0), order, opened: order }
    const attempt = tried(order, { ...steps, ...(puzzle && { puzzle, moves: puzzle.solution }) })
    const path = join(folder, PUZZLES.name, freshName(PUZZLES, attempt.id))
    const text = atOnce(PUZZLES.write({ ...attempt, kind: 'try' }))
    for (const each of [path, `${path}.bak`]) writeFileSync(each, text)
  }
  const storage = new Storage(new Disk(folder))
  const { player } = await storage.calls.playAs('Ada')
  await storage.calls.puzzleRecord(player?.id ?? '')
  await storage.flush()
}

/** The Puzzles screen is opened the moment that the menu is there. */
async function inWindow(folder: string): Promise<number[]> {
  const running = await MeasuredApp.launch('gemfall', folder)
  const { page } = running
  try {
    const tile = wayToPlay('Puzzles')
    const rating = running.launchMs + (await timeFrom(page, tile, '.rated .standing'))
    await page.locator('.rated .primary').click()
    await page.locator('[role="grid"][aria-readonly="false"]').waitFor()
    await press(page, 'Solution')
    const next = await timeFrom(page, '.puzzle-panel > .buttons .primary', '[role="grid"]')
    await delay(SETTLE_MS)
    return [rating, rating - running.launchMs, next, running.memory()]
  } finally {
    await running.app.close()
  }
}

async function inTerminal(folder: string): Promise<number> {
  const start = performance.now()
  const data = `--user-data-dir=${join(folder, 'gemfall')}`
  const child = spawn(process.execPath, [inRoot('dist/cli/gemfall.js'), 'play', '--puzzle', data], {
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  let [printed, ms] = ['', Number.NaN]
  child.stdout.on('data', (text) => {
    printed += String(text)
    if (!Number.isNaN(ms) || !printed.includes('Your move>')) return
    ms = performance.now() - start
    // Given up, so that the next run must choose and store a new one.
    child.stdin.end('solution\n')
  })
  await once(child, 'close')
  return ms
}

async function compare(none: string, many: string): Promise<Line[]> {
  await fill(join(none, 'gemfall'), 0)
  await fill(join(many, 'gemfall'), TRIES)
  const measure = async (folder: string) => [...(await inWindow(folder)), await inTerminal(folder)]
  const rounds: [none: number[], many: number[]][] = []
  while (rounds.length < ROUNDS) rounds.push([await measure(none), await measure(many)])
  const lines = [
    [`Launch to the rating, ${TRIES} tries`, 'ms'],
    ['  from the press on Puzzles', 'ms'],
    ['Next puzzle', 'ms'],
    ['Memory in a puzzle', 'MB'],
    ['Terminal’s first puzzle', 'ms'],
  ] as const
  return lines.map(([what, unit], place) => {
    const of = (side: 0 | 1): number => median(rounds.map((round) => round[side][place] ?? NaN))
    return [what, ratio(of(1), of(0), unit), '≤ 1.5×']
  })
}

/** Years of puzzles, against none. */
export function run(): Promise<void> {
  const tries = () => inFolder((none) => inFolder((many) => compare(none, many)))
  return printMeasures({ tries }, [])
}
