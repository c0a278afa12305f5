import { BANK } from 'gemfall-core/internal/bank'
import { ownFirst, ownMoves } from 'gemfall-core/internal/puzzles'
import type { Move } from 'gemfall-core/internal/rules'
import { wrongMove } from 'gemfall-core/internal/testing'
import { keyboard, steer } from './support/devices.ts'
import { button, click, figure, readFigure, settled } from './support/play.ts'
import { putSettings } from './support/settings.ts'
import { listen } from './support/speech.ts'
import { expect, test } from './support/test.ts'

test('a duel puzzle refutes a wrong swap, defends against a right one, and goes on after a restart', async ({
  launch,
  folder,
}) => {
  await putSettings(folder)
  const puzzle = BANK.find(({ kind, moves }) => kind === 'duel' && moves === 4)!
  const [opening, last] = ownMoves(puzzle)
  const first = await launch({ args: [puzzle.id] })
  let { page } = first
  const said = await listen(page)
  const yourTurn = async () => {
    await page.locator('[role="grid"][aria-readonly="false"]').waitFor()
    await settled(page)
  }
  const play = async (move: Move) => {
    await yourTurn()
    await click(page, move)
  }
  const scores = () =>
    Promise.all(['Your score', 'Your rival’s score'].map((name) => readFigure(page, name)))
  const order = (names: string) =>
    expect(figure(page, `Swaps left, in order: ${names}`)).toBeVisible()

  await order('You, Rival, Rival, You')
  await play(wrongMove(puzzle))
  await expect(page.locator('.coach')).toContainText(/Best play from there: Rival/, {
    timeout: 30_000,
  })
  await yourTurn()
  expect(await scores()).toEqual(ownFirst(puzzle, puzzle.duel!.scores))

  await play(opening)
  await expect.poll(said).toContainEqual(expect.stringMatching(/^Your rival swaps \w\d with \w\d/))
  await first.close()

  page = (await launch({ args: [puzzle.id] })).page
  await order('You')
  await yourTurn()
  await steer(page, keyboard(page), last)
  await expect(page.getByRole('heading', { name: 'Solved!' })).toBeVisible()
  const [own, rivals] = await scores()
  expect(own).toBeGreaterThan(rivals)
  await button(page, 'Back').click()
  await button(page, 'Puzzles').click()
  await expect(page.getByRole('group', { name: 'Duel puzzles' })).toContainText('0 of 1')
})
