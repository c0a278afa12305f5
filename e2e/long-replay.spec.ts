import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { playedGame, replayText, scoreOf } from '../electron/storage/testing/games.ts'
import { longReplay } from '../electron/storage/testing/long-games.ts'
import type { App } from './support/app.ts'
import { plugInGamepad } from './support/devices.ts'
import { dropFromDisk } from './support/drop.ts'
import { expectViewerOf } from './support/past-games.ts'
import { dialog } from './support/play.ts'
import { call } from './support/main-process.ts'
import { expect, test } from './support/test.ts'

/** Main then has little time for its work, so that an opening outlasts the test's presses. */
async function slowDown({ electron }: App) {
  const hog = await electron.evaluateHandle(() =>
    setInterval(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 40)),
  )
  return () => hog.evaluate((timer) => clearInterval(timer))
}

test('a long replay shows its progress, which keys and pad cancel, and then opens', async ({
  launch,
  folder,
}) => {
  const game = { ...playedGame(1), replay: longReplay(20_000) }
  const file = join(folder, 'long.gemfall')
  writeFileSync(file, replayText(game))
  const app = await launch()
  const { page } = app
  const pad = await plugInGamepad(page)
  const progress = dialog(page, 'Opening the game…')
  const bar = progress.getByRole('progressbar')
  const speedUp = await slowDown(app)
  for (const cancel of [
    () => page.keyboard.press('Escape'),
    () => page.keyboard.press('Enter'),
    () => pad.press('A'),
    () => pad.press('B'),
  ]) {
    await dropFromDisk(app, file)
    await expect(progress.getByRole('button', { name: 'Cancel' })).toBeFocused()
    await cancel()
    await expect(page.getByRole('dialog')).toHaveCount(0)
    // Answers come in order, so main has now heard of the cancel.
    await call(app, 'startup')
  }

  await dropFromDisk(app, file)
  await expect
    .poll(() => bar.evaluate(({ value }: HTMLProgressElement) => value))
    .toBeGreaterThan(0)
  await speedUp()
  await expect(page.getByRole('dialog')).toContainText('Verified')
  await app.button('Watch').click()
  await expectViewerOf(page, { score: scoreOf(game) })
})
