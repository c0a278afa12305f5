import { type Page, expect } from '@playwright/test'
import type { Game } from 'gemfall-core/internal/game'
import type { Summary } from 'gemfall-core/internal/progress'
import { openTerminalStorage } from '../../electron/storage/terminal.ts'
import { axeFaults } from './audit.ts'
import { button, readFigure } from './play.ts'

/** Stores finished games as the terminal game does, and gives what was worked out for each. */
export async function storeGames(folder: string, games: readonly Game[]): Promise<Summary[]> {
  const storage = openTerminalStorage(folder)
  const summaries: Summary[] = []
  for (const game of games) summaries.push((await storage.finishGame(game)).summary)
  await storage.flush()
  return summaries
}

/** Checks by its final score which game the viewer has opened, and goes back. */
export async function expectViewerOf(page: Page, { score }: Pick<Summary, 'score'>) {
  await page.getByRole('slider', { name: 'Position in the game' }).press('End')
  await expect.poll(() => readFigure(page)).toBe(score)
  await button(page, 'Back').click()
}

export async function expectAccessible(page: Page) {
  expect(await axeFaults(page)).toEqual([])
}
