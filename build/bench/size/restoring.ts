import { statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { replayToJson } from 'gemfall-core/internal/formats'
import { MAX_MOVES } from 'gemfall-core/internal/game'
import { BACKUP_FORMAT, MAX_BACKUP_BYTES } from '../../../electron/shared/backup-mark.ts'
import { playedGame, scoreOf } from '../../../electron/storage/testing/games.ts'
import { longReplay } from '../../../electron/storage/testing/long-games.ts'
import type { Line } from '../app/measures.ts'
import { press } from '../app/player.ts'
import { inFolder, withMeasuredApp } from '../app/measured-app.ts'
import { pastGames } from '../past-games.ts'
import { chooseFile, describeStalls, stallsDuring } from './stalls.ts'

const FEW_GAMES = 200
const GAMES = Number(process.env.GEMFALL_BENCH_GAMES ?? 20_000)
const HEADER_BYTES = 100
const SAMPLE_MS = 200
const ANALYSIS = { accuracy: 80, engine: 1, medal: 'bronze' }

/** So many ordinary games, and then the longest that there can be, up to `bytes`. Gives their number. */
function writeBackup(path: string, ordinary: number, bytes: number): number {
  const lines: string[] = []
  let size = HEADER_BYTES
  const fits = (replay: object, most: number): boolean => {
    const line = JSON.stringify({ kind: 'game', replay, analysis: ANALYSIS })
    if (size + line.length >= most) return false
    lines.push(line)
    size += line.length + 1
    return true
  }
  for (const { game, score } of pastGames(ordinary))
    fits(replayToJson(game, score), MAX_BACKUP_BYTES)
  if (size < bytes) {
    const game = { ...playedGame(1), replay: longReplay(MAX_MOVES) }
    const long = replayToJson(game, scoreOf(game))
    for (let number = 0; fits({ ...long, id: `longest-${number}` }, bytes);) number++
  }
  const header = { format: BACKUP_FORMAT, formatVersion: 2, entries: lines.length }
  writeFileSync(path, `${[JSON.stringify(header), ...lines].join('\n')}\n`)
  return lines.length
}

function restoring(ordinary: number, bytes: number) {
  return inFolder((folder) => {
    const path = join(folder, 'all.gemfall-backup')
    const games = writeBackup(path, ordinary, bytes)
    return withMeasuredApp('gemfall', async (running) => {
      const { page } = running
      await chooseFile(running, path)
      await press(page, 'Settings')
      let [memory, seconds] = [0, 0]
      const sampling = setInterval(() => (memory = Math.max(memory, running.memory())), SAMPLE_MS)
      const stalls = await stallsDuring(running, async () => {
        const start = performance.now()
        await press(page, 'Restore')
        const told = page.locator('[role="alert"]', { hasText: 'Already here' })
        const said = await told.textContent({ timeout: 0 })
        if (!said?.startsWith(`Games added: ${games.toLocaleString('en')}.`))
          throw new Error(`${games} games were to be restored, but: ${said}`)
        seconds = (performance.now() - start) / 1000
      }).finally(() => clearInterval(sampling))
      const megabytes = (statSync(path).size / 2 ** 20).toFixed(0)
      return { stalls: describeStalls(stalls), memory, seconds, games, megabytes }
    })
  })
}

export async function restore(): Promise<Line[]> {
  const few = await restoring(FEW_GAMES, 0)
  const all = await restoring(GAMES, MAX_BACKUP_BYTES)
  const memory = `${all.memory.toFixed(0)} MB; of ${few.games}: ${few.memory.toFixed(0)} MB`
  return [
    [
      `Stall restoring ${all.megabytes} MB, ${all.games} games`,
      `${all.stalls}; of ${few.games}: ${few.stalls}`,
      '≤ 100 ms',
    ],
    [`  most memory in its ${all.seconds.toFixed(0)} s`, memory, '< 500 MB'],
  ]
}
