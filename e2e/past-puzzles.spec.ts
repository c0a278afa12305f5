import { BANK } from 'gemfall-core/internal/bank'
import { boardToRows } from 'gemfall-core/internal/board'
import { NO_STEPS, type RatedPuzzle, openAttempt } from 'gemfall-core/internal/puzzles'
import { tried } from '../electron/storage/testing/puzzles.ts'
import { plugInGamepad } from './support/devices.ts'
import { button, click, expectNoFrames, figure, settled } from './support/play.ts'
import { onBoard, play, rowsOf, says } from './support/puzzles.ts'
import { putSettings } from './support/settings.ts'
import { openStorage } from './support/storage.ts'
import { expect, test } from './support/test.ts'

const [SWAPS, PICKS, DUEL] = ['clear', 'endgame', 'duel'].map((wanted) =>
  BANK.find(({ kind, solution }) => kind === wanted && solution.length === 2)!,
)

async function storeFailed(folder: string, puzzles: readonly RatedPuzzle[]) {
  await putSettings(folder)
  const storage = openStorage(folder)
  for (const [number, puzzle] of puzzles.entries())
    await storage.calls.keepTry(tried(number, { puzzle, shown: true }))
  await storage.flush()
}

function rowsAfter(puzzle: RatedPuzzle, count: number) {
  const steps = { ...NO_STEPS, moves: puzzle.solution.slice(0, count) }
  return boardToRows(openAttempt(puzzle, { steps }).state.board)
}

test('the failed ones are a series: one that is solved leaves it, for no rating, and a heart stays', async ({
  launch,
  folder,
}) => {
  await storeFailed(folder, [SWAPS, PICKS])
  const { page } = await launch()
  await button(page, 'Puzzles').click()
  const rating = (await figure(page, 'Your rating').textContent())!
  await button(page, 'Past puzzles').click()
  await button(page, 'Play the failed ones').click()
  expect(await onBoard(page)).toBe(PICKS)
  await button(page, 'Favourite').click()
  await expect(page.getByRole('grid')).toBeFocused()
  await play(page, (move) => click(page, move), PICKS.solution)
  await button(page, 'Next puzzle').click()
  expect(await onBoard(page)).toBe(SWAPS)
  await expect(figure(page, 'Your rating')).toHaveText(rating)
  await button(page, 'Solution').click()
  await button(page, 'Next puzzle').click()

  const tiles = page.locator('.tile-board')
  await button(page, 'Failed 1').click()
  // The tiles of the list before stay until the new ones have come.
  await expect(tiles).toHaveCount(1)
  await expect(tiles).toHaveAccessibleName(/, Failed, /)
  await button(page, 'Favourites 1').click()
  await expect(tiles).toHaveAccessibleName(/, Solved later, /)

  await test.step('ticked themes are mixed', async () => {
    await button(page, 'Back').click()
    for (const theme of ['Line', 'Wild', 'Bomb', 'Line'])
      await page.getByRole('checkbox', { name: `Mix in ${theme}` }).click()
    await button(page, 'Mix 2 themes').click()
    await says(page, 'My mix')
    expect((await onBoard(page)).themes.join()).toMatch(/wild|bomb/)
  })
})

test('each sort of solution is stepped through, by button, arrow and pad', async ({
  launch,
  folder,
}) => {
  await storeFailed(folder, [DUEL, PICKS, SWAPS])
  const { page } = await launch()
  const pad = await plugInGamepad(page)
  const ways = [
    [SWAPS, () => button(page, 'Step on').click(), () => button(page, 'Step back').click()],
    [PICKS, () => page.keyboard.press('ArrowRight'), () => page.keyboard.press('ArrowLeft')],
    [DUEL, () => pad.dpad.step(1, 0), () => pad.dpad.step(-1, 0)],
  ] as const
  await button(page, 'Puzzles').click()
  await button(page, 'Past puzzles').click()
  for (const [place, [puzzle, on, back]] of ways.entries()) {
    await button(page, 'Solution').nth(place).press('Enter')
    await expect(button(page, 'Step on')).toBeFocused()
    await on()
    await on()
    await says(page, 'That was the solution')
    await back()
    await expect(page.getByRole('group', { name: 'Solution' })).toHaveText('1 of 2 played')
    await page.locator('.move-marks').waitFor()
    await settled(page)
    expect(await rowsOf(page)).toEqual(rowsAfter(puzzle, 1))
    await expectNoFrames(page)
    await page.keyboard.press('Escape')
  }
})
