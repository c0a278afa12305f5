import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { MAX_MOVES } from 'gemfall-core/internal/game'
import { playedGame, replayText } from '../../../electron/storage/testing/games.ts'
import { longReplay } from '../../../electron/storage/testing/long-games.ts'
import type { Line } from '../app/measures.ts'
import { press } from '../app/player.ts'
import { inFolder, withMeasuredApp } from '../app/measured-app.ts'
import { chooseFile, describeStalls, stallsDuring } from './stalls.ts'

const SHORT = 200

/** From choosing the file to the offer to watch it, and from there until the viewer is playing. */
function stallsOpening(moves: number): Promise<[checking: string, viewing: string]> {
  return inFolder((folder) => {
    const path = join(folder, 'game.gemfall')
    writeFileSync(path, replayText({ ...playedGame(1), replay: longReplay(moves) }))
    return withMeasuredApp('gemfall', async (running) => {
      const { page } = running
      await chooseFile(running, path)
      await press(page, 'Open')
      const checking = await stallsDuring(running, async () => {
        await press(page, 'Open a file…', 'dialog')
        await page.locator('.verified').waitFor()
      })
      const viewing = await stallsDuring(running, async () => {
        await press(page, 'Watch', 'dialog')
        await page.locator('.scrubber').waitFor()
      })
      return [describeStalls(checking), describeStalls(viewing)]
    })
  })
}

export async function open(): Promise<Line[]> {
  const [short, long] = [await stallsOpening(SHORT), await stallsOpening(MAX_MOVES)]
  return [
    [`Stall opening ${MAX_MOVES} moves`, `${long[0]}; of ${SHORT}: ${short[0]}`, '≤ 100 ms'],
    ['  and starting to watch them', `${long[1]}; of ${SHORT}: ${short[1]}`, '≤ 100 ms'],
  ]
}
