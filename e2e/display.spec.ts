import type { Page } from '@playwright/test'
import { cellName } from 'gemfall-core/internal/board'
import { newDeal } from 'gemfall-core/internal/game'
import type * as Paint from '../renderer/backdrop/paint.ts'
import type { App } from './support/app.ts'
import { loadModule } from './support/bundle.ts'
import { watchWithClockStopped } from './support/clock.ts'
import { plugInGamepad } from './support/devices.ts'
import { canvas, expectGemsInPlace } from './support/picture.ts'
import {
  button,
  click,
  dialog,
  endGame,
  grid,
  matchingSwaps,
  readBoard,
  secondsLeft,
  selection,
  settled,
  startDeal,
} from './support/play.ts'
import { expectBoard } from './support/rules.ts'
import { putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

// Every size here fits a screen of 1024×768, which is what hosted Windows and macOS machines have.

const DEAL = newDeal('blitz', 7, { cols: 9, rows: 7, seconds: null })

/** The whole board is in view and sharp, and a click just inside a cell's edge lands on it. */
async function expectBoardFits(page: Page) {
  await expect(async () => {
    const { width, pixels, room } = await canvas(page).evaluate((element: HTMLCanvasElement) => {
      const box = element.getBoundingClientRect()
      const room = Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom)
      const filled = Math.max(box.width / innerWidth, box.height / innerHeight)
      return {
        width: box.width * devicePixelRatio,
        pixels: element.width,
        room: filled > 0.5 && room,
      }
    })
    expect(room).toBeGreaterThan(0)
    expect(pixels).toBeCloseTo(width, 0)
    expect(await canvas(page).boundingBox()).toEqual(await grid(page).boundingBox())
  }).toPass({ timeout: 15_000 })
  await expectGemsInPlace(page)

  const { x, y, width, height } = (await canvas(page).boundingBox())!
  const { cols, rows } = DEAL.options
  for (const [col, row, edge] of [
    [0, 0, 0.92],
    [cols - 1, rows - 1, 0.08],
    [3, 4, 0.92],
  ]) {
    await page.mouse.click(
      x + ((col + edge) * width) / cols,
      y + height * (1 - (row + edge) / rows),
    )
    await expect(selection(page)).toHaveAccessibleName(new RegExp(`^${cellName({ col, row })} `))
  }
  await page.keyboard.press('Escape')
}

function isFullscreen({ electron }: App) {
  return electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isFullScreen())
}

test('the board follows the window into any size, and into fullscreen', async ({ launch }) => {
  test.setTimeout(180_000)
  const app = await launch()
  const { page } = app
  await startDeal(page, DEAL)
  for (const [width, height] of [
    [480, 400],
    [481, 643],
    [980, 440],
  ]) {
    await test.step(`${width}×${height}`, async () => {
      await app.resize(width, height)
      await expectBoardFits(page)
    })
  }

  await test.step('fullscreen by the button, and back by the key', async () => {
    await button(page, 'Fullscreen').click()
    await expect(button(page, 'Fullscreen')).toHaveAttribute('aria-pressed', 'true')
    await expect.poll(() => app.fillsScreen()).toBe(true)
    await expectBoardFits(page)
    await page.keyboard.press(process.platform === 'darwin' ? 'Control+Meta+f' : 'F11')
    await expect(button(page, 'Fullscreen')).toHaveAttribute('aria-pressed', 'false')
    await page.waitForFunction(() => innerWidth === 980)
    expect(await isFullscreen(app)).toBe(false)
  })
})

test('on a denser screen the board is sharp, and clicks land', async ({ launch }) => {
  const app = await launch({ args: ['--force-device-scale-factor=1.5'] })
  const { page } = app
  expect(await page.evaluate(() => devicePixelRatio)).toBe(1.5)
  await app.resize(560, 420)
  await startDeal(page, DEAL)
  await expectBoardFits(page)
})

test('a pause stops the clock and hides the board', async ({ launch }) => {
  const app = await launch()
  const { page, electron } = app
  const window = await electron.browserWindow(page)
  await app.resize(640, 480)
  await startDeal(page, newDeal('blitz', 7, { seconds: 600 }))
  await click(page, matchingSwaps(await readBoard(page))[0])
  await settled(page)
  const board = await readBoard(page)

  const expectPaused = async () => {
    await expect(dialog(page, 'Paused')).toBeVisible()
    await expect(page.locator('[role="grid"]')).toBeHidden()
    await expect(canvas(page)).toBeHidden()
  }
  const resume = async () => {
    const left = await secondsLeft(page)
    await expect.poll(() => window.evaluate((own) => own.isFocused())).toBe(true)
    await button(page, 'Resume').click()
    await expectBoard(page, board)
    await expect(canvas(page)).toBeVisible()
    await expect.poll(() => secondsLeft(page)).toBeLessThan(left)
  }

  await test.step('when another window takes the focus', async () => {
    const other = await electron.evaluateHandle(
      ({ BrowserWindow }) => new BrowserWindow({ width: 200, height: 200 }),
    )
    await expectPaused()
    const left = await secondsLeft(page)
    // That nothing happens can only be seen by letting time pass.
    await page.waitForTimeout(2200)
    expect(await secondsLeft(page)).toBe(left)
    await other.evaluate((each) => each.destroy())
    await window.evaluate((own) => own.focus())
    await resume()
  })

  await test.step('when the window is minimised', async () => {
    await window.evaluate((own) => own.minimize())
    await expect.poll(() => window.evaluate((own) => own.isMinimized())).toBe(true)
    await window.evaluate((own) => (own.restore(), own.focus()))
    await expectPaused()
    await resume()
  })

  await test.step('when the machine goes to sleep', async () => {
    await electron.evaluate(({ powerMonitor }) => powerMonitor.emit('suspend'))
    await expectPaused()
    await resume()
  })

  await test.step('by the button, and by P', async () => {
    await button(page, 'Pause').click()
    await expectPaused()
    await page.keyboard.press('p')
    await expect(grid(page)).toBeFocused()
    await page.keyboard.press('p')
    await expectPaused()
  })
})

test('the display is kept awake by a game, a replay and a pad, and by nothing else', async ({
  launch,
}) => {
  const { page, electron } = await launch()
  // Electron numbers its blockers from 0.
  const blockers = () =>
    electron.evaluate(({ powerSaveBlocker }) =>
      [...Array(100).keys()].filter((id) => powerSaveBlocker.isStarted(id)),
    )
  const expectAwake = (awake: boolean) => expect.poll(blockers).toHaveLength(Number(awake))
  await expectAwake(false)
  await startDeal(page, DEAL)
  await expectAwake(true)
  await button(page, 'Pause').click()
  await expectAwake(false)
  await button(page, 'Resume').click()
  await click(page, matchingSwaps(await readBoard(page))[0])
  await expectAwake(true)
  await settled(page)
  await endGame(page)
  await expectAwake(false)

  await watchWithClockStopped(page)
  await expectAwake(true)
  await page.clock.resume()
  await expect(button(page, 'Pause')).toBeHidden()
  await expectAwake(false)

  await (await plugInGamepad(page)).press('RT')
  await expectAwake(true)
  await page.clock.fastForward('05:00')
  await expectAwake(false)
})

test('the window, the page and the scenery take the chosen theme, or else the system’s', async ({
  launch,
  folder,
}) => {
  await putSettings(folder, { theme: 'dark' })
  const { page, electron } = await launch({ theme: 'light' })
  const native = () =>
    electron.evaluate(({ BrowserWindow, nativeTheme }) => ({
      source: nativeTheme.themeSource,
      ground: BrowserWindow.getAllWindows()[0].getBackgroundColor(),
    }))
  const expectPage = async (scheme: string, picture: string) => {
    await expect(page.locator('html')).toHaveCSS('color-scheme', scheme)
    await expect(page.locator('.backdrop img')).toHaveClass([picture])
  }
  const choose = (name: string) =>
    page.getByRole('group', { name: 'Theme' }).getByText(name).click()

  expect(await native()).toEqual({ source: 'dark', ground: '#120E2E' })
  await expectPage('dark', 'by-night')
  await button(page, 'Settings').click()
  await choose('Light')
  await expect.poll(native).toEqual({ source: 'light', ground: '#F1EEFF' })
  await expectPage('light', 'by-day')

  await choose('System')
  await expect.poll(native).toMatchObject({ source: 'system' })
  await button(page, 'Back').click()
  await startDeal(page, DEAL)
  await page.emulateMedia({ colorScheme: 'dark' })
  await expectPage('dark', 'by-night')
  await page.emulateMedia({ colorScheme: 'light' })
  await expectPage('light', 'by-day')
  await expect(grid(page)).toHaveCSS('color-scheme', 'dark')
})

test('a title can be read on every scenery, by day and by night', async ({ launch }) => {
  const { page } = await launch()
  const paint = await loadModule<typeof Paint>(page, 'renderer/backdrop/paint.ts')
  const faint = await paint.evaluate(async ({ SCENERIES, paintScenery }) => {
    const brightness = (colour: Iterable<number>) => {
      const [r, g, b] = Array.from(colour, (part) => ((part / 255 + 0.055) / 1.055) ** 2.4)
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
    }
    const ctx = new OffscreenCanvas(32, 18).getContext('2d', { willReadFrequently: true })!
    ctx.imageSmoothingQuality = 'high'
    const found = []
    for (const day of [true, false]) {
      document.body.style.colorScheme = day ? 'light' : 'dark'
      document.body.style.color = 'var(--text)'
      const text = brightness(getComputedStyle(document.body).color.match(/\d+/g)!.map(Number))
      for (const scenery of Object.keys(SCENERIES) as Paint.Scenery[]) {
        const picture = await paintScenery({ scenery, day, width: 320, height: 180 })
        ctx.drawImage(await createImageBitmap(picture), 0, 0, 32, 18)
        for (let x = 0; x < 32; x++) {
          const ground = brightness(ctx.getImageData(x, 1, 1, 1).data)
          if ((day ? ground / text : text / ground) < 4.5) found.push({ scenery, day, x })
        }
      }
    }
    return found
  })
  expect(faint).toEqual([])
})
