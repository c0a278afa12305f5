import type { Page } from '@playwright/test'
import { BANK } from 'gemfall-core/internal/bank'
import { boardFromRows, boardToRows } from 'gemfall-core/internal/board'
import type { RatedPuzzle } from 'gemfall-core/internal/puzzles'
import type { Move } from 'gemfall-core/internal/rules'
import { readBoard, settled } from './play.ts'
import { expect } from './test.ts'

export type Mover = (move: Move) => Promise<void>

export const says = (page: Page, name: string) =>
  expect(page.getByRole('heading', { name })).toBeVisible()
export const rowsOf = async (page: Page) => boardToRows(await readBoard(page))

/** Whichever puzzle of the bank has been dealt. */
export async function onBoard(page: Page): Promise<RatedPuzzle> {
  await yourTurn(page)
  const rows = (await rowsOf(page)).join()
  return BANK.find(({ board }) => boardToRows(boardFromRows(board)).join() === rows)!
}

export async function yourTurn(page: Page) {
  await page.locator('[role="grid"][aria-readonly="false"]').waitFor()
  await settled(page)
}

export async function play(page: Page, mover: Mover, moves: readonly Move[]) {
  for (const move of moves) {
    await yourTurn(page)
    await mover(move)
  }
}
