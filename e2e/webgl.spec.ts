// Players mostly have WebGL, but the Electron that the other tests get may not.

import type { Page } from '@playwright/test'
import { Session, newDeal } from 'gemfall-core/internal/game'
import { findChromium } from '../electron/cli/runtime.mjs'
import { launchWithWebGL, openGame } from './support/browser.ts'
import { watchWithClockStopped } from './support/clock.ts'
import { canvas, expectGemsInPlace } from './support/picture.ts'
import {
  answer,
  button,
  click,
  dialog,
  endGame,
  readFigure,
  settled,
  startDeal,
} from './support/play.ts'
import { expectPosition, goodMove, playOut } from './support/rules.ts'
import { openStorage } from './support/storage.ts'
import { expect, test } from './support/test.ts'

const hasWebGL = (page: Page) =>
  canvas(page).evaluate((element: HTMLCanvasElement) => element.getContext('webgl2') !== null)

test('WebGL draws the gems, and draws them again after its context is lost', async ({ folder }) => {
  test.skip(!findChromium(), 'There is no Chromium on the path.')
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
    const resume = async () => {
      await answer(page, 'Resume')
      await expectGemsInPlace(page)
    }
    const crashGraphics = async () => {
      await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess')
      await expect(dialog(page, 'Paused')).toBeVisible()
    }

    await test.step('when it comes back', async () => {
      await canvas(page).evaluate((element, extension) => {
        element.addEventListener(
          'webglcontextlost',
          () => setTimeout(() => extension!.restoreContext()),
          { once: true },
        )
        extension!.loseContext()
      }, context)
      await resume()
      await page.setViewportSize({ width: 560, height: 420 })
      await playOne()
      await expectGemsInPlace(page)
    })

    await test.step('after resets of the graphics card, until Chromium gives WebGL up', async () => {
      while (await hasWebGL(page)) {
        await crashGraphics()
        await resume()
      }
      await playOne()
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

test('a context that stays lost pauses a game and a replay, and the board is built anew', async ({
  launch,
}) => {
  const { page } = await launch()
  // This Electron may have no graphics card to lose, so its canvas is only told so.
  const lose = async () => {
    const lost = await canvas(page).elementHandle()
    await lost!.dispatchEvent('contextlost')
    return () => expect.poll(() => lost!.evaluate(({ isConnected }) => isConnected)).toBe(false)
  }
  const rules = new Session(newDeal('blitz', 1, { cols: 6, rows: 6, seconds: 600 }))
  await startDeal(page, rules.deal)
  const replaced = await lose()
  await expect(dialog(page, 'Paused')).toBeVisible()
  await replaced()
  await answer(page, 'Resume')
  await expectGemsInPlace(page)
  await click(page, goodMove(rules.deal, rules.state.board))
  await settled(page)
  await endGame(page)

  await watchWithClockStopped(page)
  const replacedAgain = await lose()
  await page.clock.resume()
  await expect(button(page, 'Play')).toBeVisible()
  await replacedAgain()
  await page.keyboard.press('End')
  await expectGemsInPlace(page)
})
