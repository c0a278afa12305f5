import { BANK } from 'gemfall-core/internal/bank'
import { botGame } from 'gemfall-core/internal/engine'
import { newDeal } from 'gemfall-core/internal/game'
import { dailyPuzzle, localDate, newTry, withSteps } from 'gemfall-core/internal/progress'
import { puzzleCode } from 'gemfall-core/internal/puzzles'
import { playerIdFor } from '../electron/storage/kinds/schemas.ts'
import { openTerminalStorage } from '../electron/storage/terminal.ts'
import { playedGame } from '../electron/storage/testing/games.ts'
import { call } from './support/main-process.ts'
import { storeGames } from './support/past-games.ts'
import { openRecords } from './support/records.ts'
import { putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

const ADA = playerIdFor('Ada')

function solvedDaily() {
  const now = new Date()
  const date = localDate(now)
  const puzzle = dailyPuzzle(BANK, date)
  const opened = newTry({
    id: 'number-1',
    name: 'Ada',
    owner: ADA,
    at: now.toISOString(),
    puzzle,
    source: { kind: 'daily', date },
  })
  return withSteps(opened, { moves: puzzle.solution, solved: true }, now)
}

test('the terminal’s game and puzzle give misses, a streak and an achievement, which a reset takes and gives back', async ({
  launch,
  folder,
}) => {
  const { replay } = botGame(newDeal('blitz', 5, { moves: 19 }), 'bronze')
  await putSettings(folder)
  await storeGames(folder, [{ ...playedGame(1), replay }])
  await openTerminalStorage(folder).keepTry(solvedDaily())
  const puzzle = BANK[0]
  const app = await launch({ args: [puzzleCode(puzzle, true)] })
  const { page } = app
  await expect(app.button('Solution')).toBeVisible()
  await app.button('Back').click()
  const kept = async () => {
    const { seen } = await call(app, 'puzzleRecord', ADA)
    const misses = await call(app, 'misses', localDate(new Date()))
    return [Object.keys(seen).length, misses.count > 0]
  }
  await expect(page.getByRole('button', { name: /^Daily/ })).toContainText('1 day')
  await expect.poll(kept, { timeout: 30_000 }).toEqual([2, true])

  await test.step('a miss is dismissed, and put back', async () => {
    const listed = page.locator('.misses li')
    await app.button('Puzzles').click()
    await listed.first().waitFor()
    const count = await listed.count()
    expect(count).toBeGreaterThan(1)
    await app.button('Dismiss this miss').first().click()
    await expect(listed).toHaveCount(count - 1)
    // The second half of a double click, on the row that has moved up.
    await page.mouse.down({ clickCount: 2 })
    await page.mouse.up({ clickCount: 2 })
    await app.button('Put back').click()
    await expect(listed).toHaveCount(count)
    await app.button('Back').click()
  })

  await openRecords(page, 'Achievements')
  await expect(page.getByRole('listitem').filter({ hasText: 'Eureka' })).toContainText('Earned')
  await app.button('Back').click()

  await app.button('Settings').click()
  await app.button('Reset records').click()
  await app.button('Reset').click()
  await expect(page.getByText('Deleted: 1 game and 4 puzzle records.')).toBeVisible()
  expect(await kept()).toEqual([0, false])
  await app.button('Put back').click()
  await expect.poll(kept).toEqual([2, true])
})
