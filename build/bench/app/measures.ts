import { statSync } from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'
import { newDeal } from 'gemfall-core/internal/game'
import { inRoot } from '../../project.mjs'
import { median } from '../median.ts'
import { engineSwaps, leave, playSwaps, press, settled, startDeal, wayToPlay } from './player.ts'
import { MeasuredApp, inFolder, withMeasuredApp } from './measured-app.ts'

export type Line = readonly [what: string, measured: string, goal: string]

const LAUNCHES = 21
const FRAMES_MS = 10_000
const CPU_SECONDS = 10
/** /proc counts hundredths of a second, so this resolves a tenth of a percent over all processes. */
const MENU_SECONDS = 40
/** For sounds and effects to end, and the engine's workers to be let go. */
const QUIET_MS = 5000
/** For the music of a timed game to fade. */
const MUSIC_MS = 10_000
const UNTIMED = { seconds: null }

export const ratio = (value: number, base: number, unit: string): string =>
  `${(value / base).toFixed(2)}× (${value.toFixed(0)} against ${base.toFixed(0)} ${unit})`

export function launch(): Promise<Line[]> {
  return inFolder(async (folder) => {
    const times = { gemfall: [] as number[], empty: [] as number[] }
    for (let round = 0; round < LAUNCHES; round++) {
      for (const kind of ['empty', 'gemfall'] as const) {
        const running = await MeasuredApp.launch(kind, folder)
        times[kind].push(running.launchMs)
        await running.app.close()
      }
    }
    return [
      ['Launch to the menu', ratio(median(times.gemfall), median(times.empty), 'ms'), '≤ 1.2×'],
    ]
  })
}

export async function memory(): Promise<Line[]> {
  // The first app on a new display takes 30 MB more, which would flatter the ratio.
  await withMeasuredApp('empty', () => Promise.resolve())
  const empty = await withMeasuredApp('empty', async (running) => {
    await delay(3000)
    return running.memory()
  })
  return withMeasuredApp('gemfall', async (running) => {
    const sizes: number[] = []
    for (let seed = 1; seed <= 50; seed++) {
      const deal = newDeal('blitz', seed)
      await startDeal(running.page, deal)
      await playSwaps(running.page, engineSwaps(deal, seed === 1 ? 8 : 1), FRAMES_MS)
      sizes.push(running.memory())
      await leave(running.page)
    }
    return [
      ['Memory in a game', ratio(sizes[0] ?? NaN, empty, 'MB'), '≤ 1.4×'],
      [
        'Memory after 50 games, against 5',
        ratio(sizes[49] ?? NaN, sizes[4] ?? NaN, 'MB'),
        '≤ 1.1×',
      ],
    ]
  })
}

export async function frames(): Promise<Line[]> {
  const base = await withMeasuredApp('empty', async (running) => {
    await running.resize(1920, 1080)
    return running.page.evaluate(async (ms) => {
      const square = document.body.appendChild(document.createElement('div'))
      const start = performance.now()
      let count = 0
      for (; performance.now() - start < ms; count++) {
        square.style.cssText = `width: 100px; height: 100px; background: red; translate: ${count % 1800}px`
        await new Promise(requestAnimationFrame)
      }
      return (count * 1000) / (performance.now() - start)
    }, FRAMES_MS / 2)
  })
  return withMeasuredApp('gemfall', async (running) => {
    await running.resize(1920, 1080)
    const lines: Line[] = []
    for (const side of [8, 16]) {
      // Five colours make chains and specials of most moves.
      const deal = newDeal('blitz', 1, { ...UNTIMED, cols: side, rows: side, colours: 5 })
      const swaps = engineSwaps(deal, 20)
      await startDeal(running.page, deal)
      const before = running.cpuSeconds()
      const shown = await playSwaps(running.page, swaps, FRAMES_MS)
      const cost = ((running.cpuSeconds() - before) * 1000) / ((shown * FRAMES_MS) / 1000)
      const measured = `${((100 * shown) / base).toFixed(0)}% (${shown.toFixed(1)} against ${base.toFixed(1)} a second; ${cost.toFixed(0)} ms of CPU each)`
      lines.push([`Frames in chains, ${side}×${side}`, measured, '≥ 95%'])
      await leave(running.page)
    }
    return lines
  })
}

export function response(): Promise<Line[]> {
  return withMeasuredApp('gemfall', async ({ page }) => {
    await startDeal(page, newDeal('blitz', 1, UNTIMED))
    const counts: number[] = []
    for (const cell of ['a1', 'd4', 'g7', 'b5', 'e2']) {
      await delay(300)
      const watch = await page.evaluateHandle(() => {
        const canvas = document.querySelector<HTMLCanvasElement>('.board canvas')
        const before = canvas?.toDataURL()
        const count = new Promise((resolve) =>
          addEventListener('pointerdown', resolve, { once: true }),
        ).then(async () => {
          let waited = 0
          for (; canvas?.toDataURL() === before && waited < 60; waited++)
            await new Promise(requestAnimationFrame)
          return waited
        })
        return { count }
      })
      await page.locator(`#cell-${cell}`).click()
      counts.push(await watch.evaluate(({ count }) => count))
    }
    return [['Pointer down to a change, in frames', `${Math.max(...counts)} at most`, '1']]
  })
}

/** The first hint of a game, so with no worker started; in Collapse, while par is being found. */
export async function hint(): Promise<Line[]> {
  const deals = [
    newDeal('blitz', 1),
    newDeal('gemmatch', 1, { cols: 16, rows: 16 }),
    newDeal('collapse', 1),
    newDeal('collapse', 1, { cols: 30, rows: 30 }),
  ]
  const lines: Line[] = []
  for (const deal of deals) {
    const { ms, gap } = await withMeasuredApp('gemfall', async ({ page }) => {
      await startDeal(page, deal)
      return page.evaluate(async () => {
        let last = await new Promise<number>(requestAnimationFrame)
        let longest = 0
        const start = performance.now()
        dispatchEvent(new KeyboardEvent('keydown', { key: 'h' }))
        while (!document.querySelector('.move-marks')) {
          const now = await new Promise<number>(requestAnimationFrame)
          longest = Math.max(longest, now - last)
          last = now
        }
        return { ms: performance.now() - start, gap: longest }
      })
    })
    const { cols, rows } = deal.options
    const measured = `${ms.toFixed(0)} ms; longest frame ${gap.toFixed(0)} ms`
    lines.push([`Hint, ${deal.mode} ${cols}×${rows}`, measured, '≤ 300 ms'])
  }
  return lines
}

/**
 * Over the same seconds, since the machine's speed drifts by more than the goal. Playwright gives
 * each page the focus, whichever window has it.
 */
function aboveListening(shown: MeasuredApp): Promise<Line> {
  return withMeasuredApp('empty', async (empty) => {
    await empty.page.evaluate(() => {
      addEventListener('gamepadconnected', () => navigator.getGamepads())
      navigator.getGamepads()
    })
    await delay(QUIET_MS)
    const [used, base] = await Promise.all([shown.cpu(MENU_SECONDS), empty.cpu(MENU_SECONDS)])
    const measured = `${(used - base).toFixed(2)}% of a core (${used.toFixed(2)} against ${base.toFixed(2)}%)`
    return ['CPU on the menu, above gamepads alone', measured, '< 0.5%']
  })
}

export function menu(): Promise<Line[]> {
  return withMeasuredApp('gemfall', async (running) => [await aboveListening(running)])
}

export function idle(): Promise<Line[]> {
  return withMeasuredApp('gemfall', async (running) => {
    const { page } = running
    const lines: Line[] = []
    const measure = async (what: string, goal: string, wait = QUIET_MS, seconds = CPU_SECONDS) => {
      await delay(wait)
      lines.push([what, `${(await running.cpu(seconds)).toFixed(1)}% of a core`, goal])
    }
    await page.locator(wayToPlay('Journey')).click()
    // A place moves for a while after it is shown, and then rests.
    await page.locator('.landscape[data-woken]').waitFor()
    await page.waitForFunction(() =>
      document.getAnimations().every(({ playState }) => playState !== 'running'),
    )
    await measure('CPU on the map', '< 1%')
    await page.keyboard.press('Escape')
    const timed = newDeal('blitz', 1, { seconds: 600 })
    await startDeal(page, timed)
    await page.keyboard.press('Shift')
    await measure('CPU on a still timed board', '< 5%', MUSIC_MS + QUIET_MS)
    await playSwaps(page, engineSwaps(timed, 1), FRAMES_MS)
    await measure('The same, while the music plays', '< 5%', 2000, 7)
    await press(page, 'Pause')
    await measure('CPU while paused', '< 1%')
    await press(page, 'Save and leave', 'dialog')
    await startDeal(page, newDeal('collapse', 1))
    await measure('CPU on a still untimed board, with music', '< 5%')
    return lines
  })
}

function weigh(urls: readonly string[]): string {
  const sizes = urls.map((url) => statSync(inRoot(`dist/renderer${new URL(url).pathname}`)).size)
  const bytes = sizes.reduce((sum, size) => sum + size, 0)
  return `${(bytes / 1000).toFixed(0)} kB; files: ${sizes.length}`
}

export function script(): Promise<Line[]> {
  return withMeasuredApp('gemfall', async ({ page }) => {
    const loaded = new Set<string>()
    const debug = await page.context().newCDPSession(page)
    debug.on('Debugger.scriptParsed', ({ url }) => url.startsWith('app://') && loaded.add(url))
    const first = await page.evaluate(() => Array.from(document.scripts, ({ src }) => src))
    await page.locator(wayToPlay('Gem Match')).click()
    await settled(page)
    await debug.send('Debugger.enable')
    return [
      ['JavaScript that the launch waits for', weigh(first), 'none'],
      ['JavaScript for a first game', weigh([...loaded]), '≤ 600 kB'],
    ]
  })
}
