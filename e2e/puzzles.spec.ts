import type { Page } from '@playwright/test'
import { BANK } from 'gemfall-core/internal/bank'
import { boardFromRows, boardToRows } from 'gemfall-core/internal/board'
import { dailyPuzzle } from 'gemfall-core/internal/progress'
import {
  PuzzleSearch,
  type PuzzleKind,
  type RatedPuzzle,
  puzzleCode,
} from 'gemfall-core/internal/puzzles'
import type { Move } from 'gemfall-core/internal/rules'
import { keyboard, plugInGamepad, steer } from './support/devices.ts'
import {
  answer,
  button,
  click,
  dialog,
  expectNoFrames,
  figure,
  grid,
  readBoard,
  settled,
} from './support/play.ts'
import { putSettings } from './support/settings.ts'
import { listen } from './support/speech.ts'
import { expect, test } from './support/test.ts'

type Mover = (move: Move) => Promise<void>

const says = (page: Page, name: string) => expect(page.getByRole('heading', { name })).toBeVisible()
const rowsOf = async (page: Page) => boardToRows(await readBoard(page))

/** The easiest of its kind that takes two moves or more. */
function easiest(kind: PuzzleKind): RatedPuzzle {
  return BANK.find((each) => each.kind === kind && each.solution.length > 1)!
}

function wrongMove(puzzle: RatedPuzzle): Move {
  const search = new PuzzleSearch(puzzle)
  return search.options(search.start).find(({ distance }) => distance === Infinity)!.turn.move
}

/** Whichever puzzle of the bank has been dealt. */
async function onBoard(page: Page): Promise<RatedPuzzle> {
  await yourTurn(page)
  const rows = (await rowsOf(page)).join()
  return BANK.find(({ board }) => boardToRows(boardFromRows(board)).join() === rows)!
}

async function yourTurn(page: Page) {
  await page.locator('[role="grid"][aria-readonly="false"]').waitFor()
  await settled(page)
}

async function play(page: Page, mover: Mover, moves: readonly Move[]) {
  for (const move of moves) {
    await yourTurn(page)
    await mover(move)
  }
}

async function openCode(page: Page, code: string) {
  await button(page, 'Open').click()
  await page.getByRole('textbox', { name: 'Game code' }).fill(code)
  await page.keyboard.press('Enter')
}

test('by pointer: a wrong move is shown failing, and a restart neither loses the puzzle nor the failure', async ({
  launch,
  folder,
}) => {
  await putSettings(folder)
  const puzzle = easiest('clear')
  const code = puzzleCode(puzzle, true)
  const first = await launch()
  let { page } = first
  const pointer: Mover = (move) => click(page, move)
  const said = await listen(page)

  await openCode(
    page,
    code.replace(/.$/, (last) => (last === '0' ? '1' : '0')),
  )
  await expect(page.getByRole('dialog')).toContainText('slip')
  await answer(page, 'Cancel')
  await openCode(page, code)
  await says(page, 'Empty the board')
  await play(page, pointer, [wrongMove(puzzle)])
  await says(page, 'Not that one')
  await expect.poll(said).toContainEqual(expect.stringMatching(/\(\w\d.*\) The move is taken back/))
  await yourTurn(page)
  expect(await rowsOf(page)).toEqual(puzzle.board)
  await expectNoFrames(page)
  const fallen = (await figure(page, 'Your rating').textContent())!
  expect(parseInt(fallen)).toBeLessThan(1000)

  await play(page, pointer, puzzle.solution.slice(0, 1))
  await says(page, 'Right!')
  await settled(page)
  const halfDone = await rowsOf(page)
  await first.close()

  page = (await launch()).page
  await expect(button(page, 'Puzzles')).toContainText(`Rating ${fallen}`)
  await openCode(page, code)
  await yourTurn(page)
  expect(await rowsOf(page)).toEqual(halfDone)
  await play(page, pointer, puzzle.solution.slice(1))
  await says(page, 'Solved!')
  await expect(figure(page, 'Your rating')).toHaveText(fallen)
})

test('today’s puzzle is the daily by its code too, and a second go keeps the streak but is no first try', async ({
  launch,
  folder,
}) => {
  await putSettings(folder)
  const { page } = await launch({ timeZone: 'UTC' })
  await page.clock.setFixedTime('2026-03-08T12:00:00Z')
  const puzzle = dailyPuzzle(BANK, '2026-03-08')
  const pointer: Mover = (move) => click(page, move)
  await openCode(page, puzzleCode(puzzle, true))
  await yourTurn(page)
  await button(page, 'Solution').click()
  await says(page, 'That was the solution')
  await button(page, 'Try again').click()
  await play(page, pointer, puzzle.solution)
  await says(page, 'Solved!')
  await expect(page.locator('.coach')).not.toContainText(/the first try/)
  await button(page, 'Back').click()
  await expect(button(page, 'Daily')).toContainText('1 day')
})

test('by keyboard and by pad: solving, failing, resuming, hints and the solution', async ({
  launch,
  folder,
}) => {
  await putSettings(folder, { puzzleDifficulty: 'easier' })
  const { page } = await launch()
  const pad = await plugInGamepad(page)
  const devices = [
    { controls: keyboard(page, undefined, 'Enter'), back: () => page.keyboard.press('Escape') },
    { controls: pad.dpad, back: () => pad.press('B') },
  ]
  await button(page, 'Puzzles').click()
  await expect(page.getByRole('group', { name: 'My misses' })).toContainText(
    'not every game has one',
  )
  // After a click, the first Enter on a board would only light the cursor's group.
  await button(page, 'Solve puzzles').press('Enter')

  for (const { controls, back } of devices) {
    const mover: Mover = (move) => steer(page, controls, move)
    const puzzle = await onBoard(page)
    await play(page, mover, [wrongMove(puzzle)])
    await says(page, 'Not that one')
    await back()
    await button(page, 'Continue').focus()
    await controls.confirm()
    expect((await onBoard(page)).id).toBe(puzzle.id)
    await play(page, mover, puzzle.solution)
    await expect(page.locator('main').getByText('Not at the first try')).toBeVisible()
    await expect(button(page, 'Next')).toBeFocused()
    await controls.confirm()
    await says(page, 'Your move')
  }

  const before = parseInt((await figure(page, 'Your rating').textContent())!)
  await play(page, (move) => steer(page, pad.dpad, move), (await onBoard(page)).solution)
  await expect(page.locator('main').getByText('At the first try.')).toBeVisible()
  expect(parseInt((await figure(page, 'Your rating').textContent())!)).toBeGreaterThan(before)

  await button(page, 'Try again').click()
  await yourTurn(page)
  await page.keyboard.press('h')
  await expect(page.locator('main').getByText(/^(Move the gem|Pick a group)/)).toBeVisible()
  await pad.press('X')
  await expect(page.locator('main').getByText(/^(Swap \w\d|Pick the group)/)).toBeVisible()
  await button(page, 'Solution').click()
  await says(page, 'That was the solution')
  await button(page, 'Back').click()
  await expect(page.getByRole('img', { name: /^From 1000 to \d+ in 3 puzzles/ })).toBeVisible()
})

test('a Rush hides its board while the player is away, and ends at the third mistake', async ({
  launch,
  folder,
}) => {
  await putSettings(folder)
  const { page, electron } = await launch()
  const pointer: Mover = (move) => click(page, move)
  await button(page, 'Puzzles').click()
  await button(page, 'Start Rush').click()
  let puzzle = await onBoard(page)

  await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].emit('blur'))
  await expect(dialog(page, 'Paused')).toBeVisible()
  await expect(page.locator('canvas[aria-hidden]').last()).toBeHidden()
  await answer(page, 'Resume')
  await expect(grid(page)).toBeFocused()

  await play(page, pointer, puzzle.solution)
  await expect(figure(page, 'Solved')).toHaveText('1')
  for (const mistakes of [1, 2, 3]) {
    const next = await onBoard(page)
    expect(next.rating).toBeGreaterThan(puzzle.rating)
    puzzle = next
    await pointer(wrongMove(puzzle))
    await expect(page.getByRole('img', { name: `Mistakes: ${mistakes} of 3` })).toBeVisible()
  }
  await says(page, '1 puzzle solved')
  await button(page, `Puzzle 4: missed, ${puzzle.rating}`).click()
  expect((await onBoard(page)).id).toBe(puzzle.id)
  await button(page, 'Back').click()
  await button(page, 'Close').click()
  await expect(page.getByRole('table', { name: 'Best Rushes' })).toContainText('1Ada1')
})
