import { newDeal } from 'gemfall-core/internal/game'
import { playedGame, putGame } from '../electron/storage/testing/games.ts'
import { plugInGamepad } from './support/devices.ts'
import { awaitTurn, scoreOf, storeDuel } from './support/duel.ts'
import { decidedDuel } from './support/past-duels.ts'
import { expectAccessible } from './support/past-games.ts'
import { answer, button, dialog, figure, saveAndLeave, typeCode } from './support/play.ts'
import { choosePlayer, putSettings } from './support/settings.ts'
import { openStorage, savedOnDisk } from './support/storage.ts'
import { expect, test } from './support/test.ts'

test('the ladder opens rung by rung, and a duel that waits is continued or lost', async ({
  launch,
  folder,
}) => {
  await putSettings(folder, { reducedMotion: true })
  putGame(folder, decidedDuel(1, { bot: 1 }, 'won'))
  const { page } = await launch()
  const waits = dialog(page, 'A duel is waiting')

  await expect(button(page, 'Duel')).toHaveAccessibleDescription(/Next: Garnet/)
  await button(page, 'Duel').click()
  await expect(button(page, 'Garnet')).toBeFocused()
  await expect(button(page, 'Pip')).toHaveAccessibleDescription(
    /^Beaten\. Won 1 · Lost 0 Rating \d/,
  )
  await expect(button(page, 'Mole')).toBeDisabled()
  await expect(button(page, 'Mole')).toHaveAccessibleDescription(/^Beat Garnet first/)
  await expectAccessible(page)
  const rating = parseInt((await figure(page, 'Your rating').textContent())!)
  const chart = page.getByRole('img', { name: `From 600 to ${rating} in 1 duel.` })
  await expect(chart).toBeVisible()
  await page.keyboard.press('Enter')
  await awaitTurn(page)
  await saveAndLeave(page)
  await expect(button(page, 'Duel')).toHaveAccessibleDescription(/^\W?Garnet\W?, 0\s–\s0$/)

  await test.step('its board cannot be seen against another bot', async () => {
    await expect.poll(() => savedOnDisk(folder)).toBeDefined()
    const { game } = (await savedOnDisk(folder))!
    await typeCode(page, game.replay.deal)
    await expect(page.getByText('so it’s unrated')).toBeVisible()
    await button(page, 'Pip').click()
    await expect(waits).toContainText('You have a rated duel on this board')
    await answer(page, 'Cancel')
    await button(page, 'Back').click()
  })

  await test.step('another deal against the same bot costs it', async () => {
    await typeCode(page, newDeal('duel', 7))
    await expect(button(page, 'Garnet')).toBeFocused()
    await page.keyboard.press('Enter')
    await expect(waits).toContainText(/Ada against Garnet.*It counts towards your rating/)
    await answer(page, 'Give up')
    await page.getByRole('grid').waitFor()
    await saveAndLeave(page)
    await button(page, 'Duel').click()
    await expect(button(page, 'Garnet')).toHaveAccessibleDescription(/^Continue .* Won 0 · Lost 1/)
    expect(parseInt((await figure(page, 'Your rating').textContent())!)).toBeLessThan(rating)
  })
})

test('two people set their terms by pad, and their duel waits for both', async ({
  launch,
  folder,
}) => {
  await putSettings(folder, { reducedMotion: true })
  await storeDuel(folder, { against: { name: 'Bo', gentle: true }, swapsLeft: 19 })
  const storage = openStorage(folder)
  const { player } = await storage.calls.household()
  await storage.calls.saveGame(playedGame(2, { deal: newDeal('duel', 2), owner: player!.id }))
  await storage.flush()
  const { page } = await launch()
  const pad = await plugInGamepad(page)

  await button(page, 'Duel').click()
  await expect(button(page, 'Player'), 'a file that names no opponent').toHaveAccessibleDescription(
    /^Continue/,
  )
  await button(page, 'New player').click()
  await page.getByRole('textbox', { name: 'Name' }).fill('Cy')
  await page.keyboard.press('Enter')
  await expect(dialog(page, 'Two players').getByRole('button', { name: 'Play' })).toBeFocused()
  await page.getByRole('group', { name: 'Head start' }).getByRole('button', { name: 'Cy' }).focus()
  await pad.press('A')
  await pad.dpad.step(0, 1)
  await pad.press('A')
  await pad.dpad.step(0, -1)
  await pad.dpad.step(0, -1)
  await pad.dpad.step(1, 0)
  await expect(page.getByRole('slider')).toHaveValue('600')
  await pad.dpad.step(0, -1)
  await answer(page, 'Play')
  await awaitTurn(page, 'Cy')
  expect([await scoreOf(page, 'Ada'), await scoreOf(page, 'Cy')]).toEqual([0, 600])
  await saveAndLeave(page)

  await choosePlayer(page, 'Bo')
  await expect(button(page, 'Duel')).toHaveAccessibleDescription(/^\W?Ada\W?, \d/)
  await button(page, 'Duel').click()
  await expect(button(page, 'Ada')).toBeFocused()
  await expect(page.getByText(/rating/i), 'Gentle hides them').toHaveCount(0)
  await pad.press('A')
  await awaitTurn(page, /Ada|Bo/)
  expect(await scoreOf(page, 'Ada')).toBeGreaterThan(0)
})
