import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { Disk } from '../../../electron/storage/files/disk.ts'
import { Storage } from '../../../electron/storage/storage.ts'
import { openStore } from '../../../electron/storage/testing/store.ts'
import { inRoot } from '../../project.mjs'
import type { Line } from '../app/measures.ts'
import { inFolder } from '../app/measured-app.ts'
import { median } from '../median.ts'
import { storeGames } from '../past-games.ts'

const GAMES = 20_000
const ROUNDS = 5

/** As the app leaves it: each game indexed, with a medal. */
async function fill(folder: string): Promise<void> {
  storeGames(join(folder, 'games'), GAMES)
  const storage = new Storage(new Disk(folder), openStore)
  const games = await storage.calls.history()
  await storage.calls.keepMedals(games.map(({ id }) => ({ id, medal: 'bronze' })))
  await storage.flush()
}

/** From starting the command to its first board, with the menu and the name answered at once. */
async function timeToBoard(folder: string): Promise<number> {
  const start = performance.now()
  const words = [
    process.execPath,
    inRoot('dist/cli/gemfall.js'),
    'play',
    `--user-data-dir=${folder}`,
  ]
  const line = `exec ${words.map((word) => `'${word}'`).join(' ')}`
  // On a terminal, which `script` provides: a pipe is made to wait for the medals' targets.
  const child = spawn('script', ['-qefc', line, '/dev/null'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  let [printed, ms] = ['', Number.NaN]
  child.stdout.on('data', (data) => {
    printed += String(data)
    if (!Number.isNaN(ms) || !printed.includes('Your move>')) return
    ms = performance.now() - start
    child.stdin.end('\u0003')
  })
  child.stdin.write('1\nAda\n')
  await once(child, 'close')
  return ms
}

export function copy(): Promise<Line[]> {
  return inFolder(async (original) => {
    await fill(original)
    const rounds: number[][] = []
    while (rounds.length < ROUNDS) {
      const copied = await inFolder((folder) => {
        cpSync(original, folder, { recursive: true })
        return timeToBoard(folder)
      })
      rounds.push([copied, await timeToBoard(original), await inFolder(timeToBoard)])
    }
    const [copied, own, none] = [0, 1, 2].map((place) =>
      median(rounds.map((round) => round[place] ?? Number.NaN)).toFixed(0),
    )
    const measured = `${copied} ms; not copied: ${own} ms; with none: ${none} ms`
    return [[`Terminal's first game, ${GAMES} copied`, measured, '≤ 1000 ms']]
  })
}
