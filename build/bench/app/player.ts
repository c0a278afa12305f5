import type { Page } from '@playwright/test'
import { cellName } from 'gemfall-core/internal/board'
import { bestSwap } from 'gemfall-core/internal/engine'
import { gameCode } from 'gemfall-core/internal/formats'
import { type Deal, Session } from 'gemfall-core/internal/game'
import { cellsOf } from 'gemfall-core/internal/rules'

// Plain selectors, because Playwright's role queries would use more of the page's time and memory than the game.

export async function press(page: Page, label: string, within = 'main'): Promise<void> {
  await page.locator(`${within} button:text-is("${label}")`).click()
}

export async function settled(page: Page): Promise<void> {
  await page.locator('[role="grid"][aria-busy="false"]').waitFor()
}

/** From a click to the frame after the page has what `shown` selects. */
export function timeFrom(page: Page, clicked: string, shown: string): Promise<number> {
  return page.locator(clicked).evaluate(async (button: HTMLElement, wanted) => {
    const start = performance.now()
    button.click()
    while (!document.querySelector(wanted) || button.isConnected) {
      if (performance.now() - start > 30_000) throw new Error(`"${wanted}" never came`)
      await new Promise(requestAnimationFrame)
    }
    await new Promise(requestAnimationFrame)
    return performance.now() - start
  }, shown)
}

/** Selects the menu's card or tile for a way to play. */
export const wayToPlay = (title: string): string =>
  `:is(.mode-card, .way-tile):has(:text-is("${title}"))`

/** From the menu. */
export async function startDeal(page: Page, deal: Deal): Promise<void> {
  // A player with no name would be asked for one, back on the menu.
  await page.evaluate('gemfall.call("playAs", "Ada")')
  await press(page, 'Open')
  await page.locator('dialog input[type="text"]').fill(gameCode(deal) ?? '')
  await page.keyboard.press('Enter')
  await settled(page)
}

export async function leave(page: Page): Promise<void> {
  await press(page, 'End game')
  await page.locator('dialog, .results').waitFor()
  if (await page.locator('dialog').isVisible()) await press(page, 'End game', 'dialog')
  await press(page, 'Menu')
}

/** The engine's swaps, each made on a settled board, as the names of their cells. */
export function engineSwaps(deal: Deal, count: number): string[][] {
  const session = new Session(deal)
  return Array.from({ length: count }, () => {
    const swap = bestSwap(deal, session.state, session.time)?.swap
    if (!swap) return []
    session.play(swap)
    session.settle()
    return cellsOf(swap).map(cellName)
  })
}

/** Plays the swaps from inside the page, for at most `ms`, and gives the frames a second while tiles moved. */
export function playSwaps(page: Page, swaps: readonly string[][], ms: number): Promise<number> {
  return page.evaluate(
    async (job) => {
      const grid = document.querySelector('[role="grid"]')
      const start = performance.now()
      let frames = 0
      for (const cells of job.swaps) {
        for (const name of cells) {
          const {
            x = 0,
            y = 0,
            width = 0,
          } = document.querySelector(`#cell-${name}`)?.getBoundingClientRect() ?? {}
          const at = { clientX: x + width / 2, clientY: y + width / 2 }
          for (const type of ['pointerdown', 'pointerup'])
            grid?.dispatchEvent(new PointerEvent(type, at))
        }
        while (grid?.ariaBusy === 'true' && performance.now() - start < job.ms) {
          await new Promise(requestAnimationFrame)
          frames++
        }
      }
      return (frames * 1000) / (performance.now() - start)
    },
    { swaps, ms },
  )
}
