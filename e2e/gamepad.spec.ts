import { newDeal } from 'gemfall-core/internal/game'
import { DEFAULT_SETTINGS } from '../electron/shared/settings.ts'
import { stopClock } from './support/clock.ts'
import { cursorOf, plugInGamepad, steer } from './support/devices.ts'
import { button, dialog, grid, readBoard, selection, settled, suggestion } from './support/play.ts'
import { expectBoard, expectResults, goodMove, playSwaps, storedGames } from './support/rules.ts'
import { putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

test('a gamepad works the menus and plays a game', async ({ launch, folder }) => {
  const { options } = newDeal('gemmatch', 0, { cols: 6, rows: 6, seconds: null })
  await putSettings(folder, {
    name: null,
    options: { ...DEFAULT_SETTINGS.options, gemmatch: options },
  })
  const { page } = await launch()
  const pad = await plugInGamepad(page)

  await test.step('from the menu to the board', async () => {
    await expect(suggestion(page)).toBeFocused()
    await pad.dpad.step(0, -1)
    await expect(button(page, 'Blitz')).toBeFocused()
    await pad.dpad.step(-1, 0)
    await expect(button(page, 'Gem Match')).toBeFocused()
    await pad.press('A')
    await settled(page)
  })

  await test.step('a stick at rest moves nothing; A takes a gem and B lets go', async () => {
    await pad.stick.step(1, 1)
    await pad.drift()
    expect(await cursorOf(page)).toEqual({ col: 1, row: 1 })
    await pad.press('A')
    await expect(selection(page)).toHaveAccessibleName(/^b2 /)
    await pad.press('B')
    await expect(selection(page)).toHaveCount(0)
  })

  await test.step('swaps by pad and stick, and End game from the pause', async () => {
    const moves = await playSwaps(page, newDeal('gemmatch', 0), 3, (move, index) =>
      steer(page, index % 2 ? pad.dpad : pad.stick, move),
    )
    await pad.press('Start')
    await expect(button(page, 'Resume')).toBeFocused()
    await pad.dpad.step(0, -1)
    await pad.dpad.step(1, 0)
    await expect(dialog(page, 'Paused').getByRole('button', { name: 'End game' })).toBeFocused()
    await pad.press('A')
    await expect(button(page, 'Keep playing')).toBeFocused()
    await pad.dpad.step(1, 0)
    await pad.press('A')
    await expect(button(page, 'Play again')).toBeFocused()
    const [{ replay }] = await storedGames(folder)
    await expectResults(page, folder, newDeal('gemmatch', replay.deal.seed, options), moves)
  })

  await test.step('back on the menu, a name is typed on the screen’s keyboard', async () => {
    await pad.press('B')
    await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused()
    await pad.dpad.step(0, -1)
    await expect(page.getByRole('group', { name: 'Keyboard' }).locator(':focus')).toBeVisible()
    await pad.dpad.step(0, -1)
    await pad.press('A')
    await pad.press('A')
    await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue(/^[A-J][a-j]$/)
    await pad.dpad.step(0, 1)
    await pad.dpad.step(0, 1)
    await pad.press('A')
    await expect(page.getByRole('button', { name: /^Change player: [A-J][a-j]$/ })).toBeVisible()
  })

  await test.step('the other buttons, in Collapse', async () => {
    await expect(suggestion(page)).toBeFocused()
    await pad.stick.step(0, -1)
    await pad.stick.step(1, 0)
    await pad.press('A')
    await settled(page)
    const before = await readBoard(page)
    await steer(page, pad.dpad, goodMove(newDeal('collapse', 0), before))
    const after = await readBoard(page)
    expect(after).not.toEqual(before)
    await pad.press('LB')
    await expectBoard(page, before)
    await pad.press('RB')
    await expectBoard(page, after)
    await pad.press('Y')
    await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true')
    await pad.press('Select')
    await expect(page.getByRole('dialog').getByRole('table')).toBeVisible()
    await pad.press('B')
    await expect(grid(page)).toBeFocused()
  })

  await test.step('a gamepad that is unplugged pauses a game with a clock', async () => {
    await pad.press('Start')
    await button(page, 'Save and leave').click()
    await button(page, 'Blitz').click()
    await settled(page)
    await pad.unplug()
    await expect(dialog(page, 'Paused')).toBeVisible()
  })
})

test('a gamepad is heard at any moment, but only while the window has the focus', async ({
  launch,
  folder,
}) => {
  await putSettings(folder)
  const { page } = await launch()
  await stopClock(page)
  // Under Playwright a page always believes that it has the focus.
  const send = (type: string) => page.evaluate((name) => dispatchEvent(new Event(name)), type)
  const pad = await plugInGamepad(page)
  expect(await pad.reads()).toBe(1)

  await send('blur')
  await send('gamepadconnected')
  await page.clock.runFor(1000)
  expect(await pad.reads()).toBe(1)

  await send('focus')
  await page.clock.runFor(1000)
  await page.clock.resume()
  await pad.dpad.step(0, -1)
  await expect(button(page, 'Blitz')).toBeFocused()
})
