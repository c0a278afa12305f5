import type { Page } from '@playwright/test'
import type { Deal } from 'gemfall-core/internal/game'
import { settled } from './play.ts'
import { openStorage } from './storage.ts'

/** Leaves a saved game at the start of this deal, which may have a board that no code could give. */
export async function putPosition(folder: string, deal: Deal) {
  const storage = openStorage(folder)
  await storage.calls.saveGame({
    id: crypto.randomUUID(),
    name: 'Ada',
    playedAt: new Date().toISOString(),
    assists: [],
    daily: null,
    replay: {
      deal: { ...deal, board: deal.board?.map((row) => row.replaceAll(' ', '')) },
      moves: [],
      end: 1,
    },
  })
  await storage.flush()
}

export async function continuePosition(page: Page) {
  await page.getByRole('button', { name: /^Continue/ }).click()
  await settled(page)
}
