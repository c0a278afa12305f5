// Players mostly have WebGL, but the Electron that the other tests get may not.

import { Session, newDeal } from 'gemfall-core/internal/game'
import { findChromium } from '../electron/cli/runtime.mjs'
import { launchWithWebGL, openGame } from './support/browser.ts'
import { canvas, expectGemsInPlace, misplacedGems } from './support/picture.ts'
import { click, endGame, readFigure, settled, startDeal } from './support/play.ts'
import { expectPosition, goodMove, playOut } from './support/rules.ts'
import { openStorage } from './support/storage.ts'
import { expect, test } from './support/test.ts'

test.skip(!findChromium(), 'There is no Chromium on the path.')

test('WebGL draws the gems, and draws them again after its context is lost', async ({ folder }) => {
  test.setTimeout(180_000)
  const storage = openStorage(folder)
  const browser = await launchWithWebGL()
  try {
    const page = await browser.newPage({ viewport: { width: 640, height: 480 } })
    const errors: string[] = []
    page.on('pageerror', (error) => errors.push(error.message))
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    await openGame(page, storage)
    const rules = new Session(newDeal('blitz', 1, { cols: 6, rows: 6, seconds: null }))
    const playOne = async () => {
      const move = goodMove(rules.deal, rules.state.board)
      await click(page, move)
      playOut(rules, move)
      await settled(page)
      await expectPosition(page, rules)
    }
    await startDeal(page, rules.deal)
    await expectGemsInPlace(page)

    // A canvas gives only the kind of context that it already has.
    const context = await canvas(page).evaluateHandle((element: HTMLCanvasElement) =>
      element.getContext('webgl2')?.getExtension('WEBGL_lose_context'),
    )
    expect(await context.evaluate((extension) => Boolean(extension))).toBe(true)
    const lose = async () => {
      await context.evaluate((extension) => extension!.loseContext())
      await expect.poll(() => misplacedGems(page)).toHaveLength(36)
    }
    const restore = async () => {
      await context.evaluate((extension) => extension!.restoreContext())
      await expectGemsInPlace(page)
    }

    await test.step('on a still board', async () => {
      await lose()
      await restore()
    })

    await test.step('while the game goes on', async () => {
      await lose()
      await playOne()
      await restore()
      await page.setViewportSize({ width: 560, height: 420 })
      await playOne()
      await expectGemsInPlace(page)
    })

    await test.step('after a reset of the graphics card, which wipes the pictures too', async () => {
      const reset = await canvas(page).evaluateHandle((element) => ({
        over: new Promise((done) => element.addEventListener('webglcontextrestored', done)),
      }))
      await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess')
      await reset.evaluate(({ over }) => over.then(() => {}))
      await expectGemsInPlace(page)
    })

    await endGame(page)
    expect(await readFigure(page)).toBe(rules.state.score)
    expect(errors).toEqual([])
  } finally {
    await browser.close()
    await storage.flush()
  }
})
