import { type Page, expect } from '@playwright/test'
import {
  type Board,
  COLOURS,
  COLOUR_NAMES,
  type Cell,
  type Colour,
  SPECIALS,
  allGroups,
  cellName,
  makeBoard,
} from 'gemfall-core/internal/board'
import { gameCode } from 'gemfall-core/internal/formats'
import type { Deal } from 'gemfall-core/internal/game'
import {
  type Move,
  type Swap,
  allSwaps,
  cellsOf,
  isMatching,
  pickGroup,
} from 'gemfall-core/internal/rules'
import { call } from './main-process.ts'

// All of this goes through what a player or a screen reader has: roles, names and real input.

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
/** The menu's suggestion of what to do next. */
export const suggestion = (page: Page) => page.locator('button.hero')
/** The menu's button with the name of whoever is playing. */
export const whoPlays = (page: Page) => page.getByRole('button', { name: /^Change player/ })
export const grid = (page: Page) => page.getByRole('grid', { name: 'Board' })
export const gridCell = (page: Page, cell: Cell) =>
  grid(page).locator(`[role="gridcell"][aria-label^="${cellName(cell)} "]`)
export const selection = (page: Page) => grid(page).getByRole('gridcell', { selected: true })
export const dialog = (page: Page, name: string) => page.getByRole('dialog', { name })
export const figure = (page: Page, name: string) => page.getByLabel(name, { exact: true })

export async function readFigure(page: Page, name = 'Score') {
  return Number((await figure(page, name).textContent())?.replaceAll(/\D/g, ''))
}

export async function secondsLeft(page: Page) {
  const [minutes, seconds] = (await figure(page, 'Time').textContent())!.split(':').map(Number)
  return minutes * 60 + seconds
}

/** Clicks a button of the dialog that is open. */
export function answer(page: Page, name: string) {
  return page.getByRole('dialog').getByRole('button', { name, exact: true }).click()
}

/** Until then a press would be ignored, and the dialog that began the work may be long gone. */
export async function notBusy(page: Page) {
  await page.locator('html:not([data-busy])').waitFor()
}

export async function settled(page: Page) {
  await page.locator('[role="grid"][aria-busy="false"]').waitFor()
}

/** Waits until the page lets ten frames go by without asking for one. */
export async function expectNoFrames(page: Page) {
  const asked = () =>
    page.evaluate(async () => {
      const request = window.requestAnimationFrame
      let count = 0
      window.requestAnimationFrame = (draw) => (count++, request(draw))
      for (let frame = 0; frame < 10; frame++) await new Promise((next) => request(next))
      window.requestAnimationFrame = request
      return count
    })
  await expect.poll(asked).toBe(0)
}

export async function readBoard(page: Page): Promise<Board> {
  const rows = await grid(page).evaluate((element) =>
    Array.from(element.children, (row) =>
      Array.from(row.children, (cell) => cell.ariaLabel ?? ''),
    ).toReversed(),
  )
  return makeBoard({ cols: rows[0].length, rows: rows.length }, ({ col, row }, id) => {
    const words = rows[row][col].split(' ')
    const colour = COLOURS.find((each) => words.includes(COLOUR_NAMES[each - 1])) ?? null
    const special = SPECIALS.find((each) => words.includes(each)) ?? null
    return colour || special ? { id, colour, special } : null
  })
}

export async function centreOf(page: Page, cell: Cell): Promise<[number, number]> {
  const box = (await gridCell(page, cell).boundingBox())!
  return [box.x + box.width / 2, box.y + box.height / 2]
}

export async function clickCell(page: Page, cell: Cell) {
  await page.mouse.click(...(await centreOf(page, cell)))
}

/** Clicks the move's cells with the mouse. */
export async function click(page: Page, move: Move) {
  for (const cell of cellsOf(move)) await clickCell(page, cell)
}

export async function drag(page: Page, { from, to }: Swap) {
  const end = await centreOf(page, to)
  await page.mouse.move(...(await centreOf(page, from)))
  await page.mouse.down()
  await page.mouse.move(...end, { steps: 3 })
  await page.mouse.up()
}

export function matchingSwaps(board: Board, diagonals = false): Swap[] {
  return [...allSwaps(board, diagonals)].filter((swap) => isMatching(board, swap))
}

export function largestPick(board: Board): Move | undefined {
  const cell = allGroups(board).toSorted((a, b) => b.length - a.length)[0]?.[0]
  return cell && { kind: 'pick', cell }
}

/** Waits for the deal to land. A first player, who has no name yet, is given one and so is not asked. */
export async function dealt(page: Page, name = 'Ada') {
  await expect(grid(page)).toBeVisible()
  const { player } = await call({ page }, 'household')
  if (player?.name === '') await call({ page }, 'changePlayer', player.id, { name })
  await settled(page)
}

/** From the menu, to one game's options. */
export async function openOptions(page: Page, title: string) {
  await button(page, 'Options').click()
  await page.getByRole('group', { name: 'Mode' }).getByRole('button', { name: title }).click()
}

/** From the menu, by the card of a mode in which one game waits. */
export async function continueMode(page: Page, title: string) {
  await button(page, title).click()
  await answer(page, 'Continue')
}

/** From the menu, by the mode's button. */
export async function startMode(page: Page, title: string, name?: string) {
  await button(page, title).click()
  await dealt(page, name)
}

export async function typeCode(page: Page, deal: Deal) {
  await button(page, 'Open').click()
  await page.getByRole('textbox', { name: 'Game code' }).fill(gameCode(deal)!)
  await page.keyboard.press('Enter')
}

/** From the menu, by typing the deal's code. */
export async function startDeal(page: Page, deal: Deal, name?: string) {
  await typeCode(page, deal)
  await dealt(page, name)
}

/** From a game to the menu. */
export async function saveAndLeave(page: Page) {
  await button(page, 'Pause').click()
  await answer(page, 'Save and leave')
}

export async function results(page: Page) {
  await expect(button(page, 'Play again')).toBeEnabled({ timeout: 60_000 })
}

/** Ends a game that has moves in it, and waits for the results. */
export async function endGame(page: Page) {
  await button(page, 'End game').click()
  await answer(page, 'End game')
  await results(page)
}

/** Picks the largest group until none is left, and waits for the results. */
export async function finishCollapse(page: Page) {
  let board = await readBoard(page)
  for (let move = largestPick(board); move?.kind === 'pick'; move = largestPick(board)) {
    await settled(page)
    await click(page, move)
    const picked = pickGroup(board, move.cell, true)
    if (picked.ok) board = picked.value.board
  }
  await results(page)
}

/** A duel's gems to come: for each column, the next one first. */
export async function readSight(page: Page): Promise<Colour[][]> {
  const columns = page.getByRole('group', { name: 'Next gems' }).getByRole('img')
  const labels = await columns.evaluateAll((all) => all.map((column) => column.ariaLabel ?? ''))
  return labels.map((label) =>
    label
      .split(/[:,] /)
      .flatMap((word) => COLOURS.filter((each) => COLOUR_NAMES[each - 1] === word)),
  )
}
