import { newDeal } from 'gemfall-core/internal/game'
import { LESSONS, partsOf } from 'gemfall-core/internal/progress'
import { move } from '../core/src/testing/play.ts'
import { playedGame } from '../electron/storage/testing/games.ts'
import { keyboard, plugInGamepad, steer } from './support/devices.ts'
import { journeyWins } from './support/levels.ts'
import { expectAccessible, storeGames } from './support/past-games.ts'
import {
  answer,
  button,
  click,
  continueMode,
  dialog,
  grid,
  readBoard,
  readFigure,
  readSight,
  settled,
} from './support/play.ts'
import { storedGames } from './support/rules.ts'
import { putSettings } from './support/settings.ts'
import { listen } from './support/speech.ts'
import { openStorage } from './support/storage.ts'
import { expect, test } from './support/test.ts'

test('the last lesson shows what will fall and what a swap leaves, and leads to a duel', async ({
  launch,
  folder,
}) => {
  await putSettings(folder)
  const { page } = await launch()
  const heard = await listen(page)
  const parts = partsOf('duel')
  for (const name of ['Puzzles', 'Lessons', 'Look ahead']) await button(page, name).click()
  await settled(page)
  const before = await readSight(page)
  expect(before.map((gems) => gems.join(''))).toEqual(LESSONS.duel.deal.sight)
  await expectAccessible(page)
  for (let row = 0; row < LESSONS.duel.deal.options.rows; row++)
    await page.keyboard.press('ArrowUp')
  await expect.poll(heard).toContainEqual(expect.stringMatching(/^Column a: ruby, ruby, /))

  await click(page, move('a3 a4'))
  await expect(button(page, 'Try again')).toBeFocused()
  expect((await readSight(page))[0]).toEqual(before[0].slice(1))
  expect((await readBoard(page)).tiles[4]?.colour).toBe(before[0][0])

  for (const [index, { solution, trap }] of parts.entries()) {
    await button(page, index === 0 ? 'Try again' : 'Go on').press('Enter', { delay: 50 })
    for (const swap of solution) {
      await expect(grid(page)).toBeFocused()
      await settled(page)
      await click(page, swap)
    }
    await expect(page.getByRole('heading', { name: trap ? 'Ouch!' : 'That’s it!' })).toBeVisible()
    if (trap) expect(await readFigure(page, 'Rival')).toBe(150)
  }
  await expect(button(page, 'Play Duel')).toBeFocused()
  await button(page, 'Play Duel').click()
  await expect(page.getByRole('heading', { name: 'Duel', exact: true })).toBeVisible()
})

test('lessons are offered, played and remembered, and count in nothing', async ({
  launch,
  folder,
}) => {
  await putSettings(folder, { told: null })
  const wins = journeyWins().slice(0, 3)
  await storeGames(
    folder,
    wins.map((win) => ({ ...win, playedAt: '2026-02-01T12:00:00.000Z' })),
  )
  const storage = openStorage(folder)
  const deal = newDeal('blitz', 1, { moves: 20, specials: false })
  await storage.calls.saveGame(playedGame(1, { deal, name: 'Ada' }))
  await storage.flush()
  const { page } = await launch()
  const heard = await listen(page)
  const heading = (name: string) => page.getByRole('heading', { name })
  const task = page.locator('[aria-current="step"]')

  await test.step('a wrong move gets a kind word, and then a pointer', async () => {
    await button(page, 'Play Diagonals').click()
    await settled(page)
    await click(page, move('a1 b1'))
    await expect(heading('Not quite')).toBeVisible()
    await expectAccessible(page)
    await button(page, 'Try again').click()
    await expect.poll(heard).toContainEqual(expect.stringContaining('Hint: swap e4 with d3.'))
    await click(page, LESSONS.diagonal.solution[0])
    await expect(button(page, 'Next lesson')).toBeFocused()
    await page.keyboard.press('Escape')
    await expect(button(page, 'Play Level 4')).toBeVisible()
  })

  await test.step('the offer can be declined, and the lessons are still there', async () => {
    const decline = 'Stop suggesting lessons'
    for (const name of ['Puzzles', 'Lessons', decline]) await button(page, name).click()
    await expect(button(page, decline)).toBeHidden()
    await expect(button(page, 'Diagonals')).toHaveAccessibleDescription(
      'Any direction, match or not Done',
    )
  })

  await test.step('the gems of a chain wait for the keyboard, and its gain is shown', async () => {
    await button(page, 'Carry a chain').click()
    await settled(page)
    for (const [made, swap] of LESSONS.chain.solution.entries()) {
      if (made > 0) await expect(task).toContainText(`×${made + 1}`)
      await steer(page, keyboard(page), swap)
    }
    await expect(page.getByRole('definition')).toHaveText(['300', '120'])
    expect(await readFigure(page)).toBe(300)
  })

  await test.step('at full speed they do not', async () => {
    await button(page, 'Try at full speed').click()
    await expect(grid(page)).toBeFocused()
    await settled(page)
    await click(page, LESSONS.chain.solution[0])
    await expect(page.getByRole('paragraph').getByText('The gems landed first')).toBeVisible()
    for (const title of ['Carry a chain', 'Lessons', 'Puzzles']) {
      await expect(page.getByRole('heading', { name: title, level: 1 })).toBeVisible()
      await page.keyboard.press('Escape')
    }
  })

  await test.step('the saved game is still there, and its own rules are one press away', async () => {
    const rules = dialog(page, 'Rules of Blitz')
    await continueMode(page, 'Blitz')
    await button(page, 'Rules').click()
    await expect(rules).toContainText('The game ends after 20 swaps.')
    await expect(rules).toContainText('each chain starts at ×1')
    await expect(rules).toContainText('no special gems')
    await expectAccessible(page)
    await answer(page, 'Close')
    await expect(dialog(page, 'Paused')).toBeVisible()
    await page.keyboard.press('r')
    await expect(rules).toBeVisible()
    await (await plugInGamepad(page)).press('RS')
    await expect(rules).toBeHidden()
    expect(await storedGames(folder)).toHaveLength(wins.length)
  })
})
