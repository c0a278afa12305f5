import type { Page } from '@playwright/test'
import { cellName, tileAt } from 'gemfall-core/internal/board'
import { duelSwap, viewOf } from 'gemfall-core/internal/engine'
import { Session } from 'gemfall-core/internal/game'
import { type Move, type Swap, cellsOf, duelOf } from 'gemfall-core/internal/rules'
import { openTerminalStorage } from '../electron/storage/terminal.ts'
import type { App } from './support/app.ts'
import { runUntil, stopClock } from './support/clock.ts'
import { type Controls, cursorOf, keyboard, plugInGamepad, steer } from './support/devices.ts'
import {
  awaitTurn,
  continueDuel,
  duelResults,
  playBest,
  scoreOf,
  storeDuel,
  turn,
} from './support/duel.ts'
import { kill } from './support/main-process.ts'
import { expectAccessible } from './support/past-games.ts'
import { answer, button, click, dialog, figure, selection } from './support/play.ts'
import { expectBoard, playOut } from './support/rules.ts'
import { putSettings } from './support/settings.ts'
import { listen } from './support/speech.ts'
import { savedOnDisk } from './support/storage.ts'
import { expect, test } from './support/test.ts'

/** The least window draws quickest. */
async function small(launched: Promise<App>) {
  const app = await launched
  await app.resize(480, 400)
  return app
}

const number = (value: number) => value.toLocaleString('en-US')

/** The window shows this session's board and scores. The names are the opener's first. */
async function expectDuel(page: Page, { state }: Session, names: readonly string[]) {
  await expectBoard(page, state.board)
  const scores = () => Promise.all(names.map((name) => scoreOf(page, name)))
  await expect.poll(scores).toEqual(duelOf(state).scores)
}

function playPip(session: Session, swaps: number) {
  for (let made = 0; made < swaps; made++) playOut(session, duelSwap(1, viewOf(session.state)))
}

/** Swaps that can all be made at once, and would each be played when the one before has settled. */
function swapsInARow(from: Session, count: number, made: Move[] = []): Move[] | undefined {
  if (made.length === count) return made
  const session = Session.resume(from.replay())
  let seen = session.state.board
  for (const [place, move] of made.entries()) {
    session.play(move)
    if (place === 0) seen = session.state.board
    session.settle()
  }
  const { board } = session.state
  for (const move of session.moves()) {
    const stays = cellsOf(move).every((cell) => tileAt(board, cell) === tileAt(seen, cell))
    const all = stays && swapsInARow(from, count, [...made, move])
    if (all) return all
  }
  return undefined
}

test.describe.configure({ timeout: 180_000 })
// Text that is fading in has no contrast to measure yet.
test.beforeEach(({ folder }) => putSettings(folder, { reducedMotion: true }))

test('a bot whose thinking fails says so, and tries again after the pause', async ({
  launch,
  folder,
}) => {
  await storeDuel(folder, { against: 1, swapsLeft: 5 })
  const { page } = await small(launch())
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype
    Worker.prototype.postMessage = function (order: { name: string }) {
      if (order.name !== 'duelSwap') return postMessage.call(this, order)
      Worker.prototype.postMessage = postMessage
      this.dispatchEvent(new ErrorEvent('error'))
    }
  })
  await button(page, 'Continue').click()
  await expect(page.getByText('Pip could not think of a swap.').first()).toBeVisible()
  await answer(page, 'Resume')
  await awaitTurn(page)
})

test('a bot shows its swap and then plays it, whatever is queued, clicked or killed', async ({
  launch,
  folder,
}) => {
  const { session } = await storeDuel(folder, { against: 1, swapsLeft: 7, seed: 3 })
  const [first, second, third] = swapsInARow(session, 3)!
  const before = await small(launch())
  const heard = await listen(before.page)
  await continueDuel(before.page)
  await awaitTurn(before.page, 'Your turn Swap 1 of 2')
  await expect(before.page.getByText('Rated', { exact: true })).toBeVisible()
  await expectAccessible(before.page)

  await stopClock(before.page)
  const savedSwaps = async () => (await savedOnDisk(folder))?.game.replay.moves.length
  await click(before.page, first)
  await expect.poll(savedSwaps, 'it is saved though no time passes').toBe(session.moveCount + 1)
  await click(before.page, second)
  await click(before.page, third)
  playOut(session, first)
  playOut(session, second)
  await runUntil(before.page, before.page.locator('.duel-frame .move-marks'), 200)
  const { from, to } = duelSwap(1, viewOf(session.state))
  expect((await heard()).join(' ')).toContain(`Pip swaps ${cellName(from)} with ${cellName(to)}.`)
  await expect(turn(before.page)).toHaveText('Pip’s turn Swap 1 of 2')
  await click(before.page, third)
  await expect(selection(before.page)).toHaveCount(0)
  await expectDuel(before.page, session, ['Ada', 'Pip'])
  await expect.poll(savedSwaps).toBe(session.moveCount)
  await kill(before)

  const { page } = await small(launch())
  const said = await listen(page)
  await continueDuel(page)
  await awaitTurn(page)
  playPip(session, 1)
  const { score } = session.state
  playPip(session, 1)
  await expectDuel(page, session, ['Ada', 'Pip'])
  const gained = number(session.state.score - score)
  const [ada, pip] = duelOf(session.state).scores.map(number)
  expect((await said()).join(' ')).toContain(`Pip scores ${gained}. Ada ${ada}, Pip ${pip}.`)
  await expect(page.getByRole('group', { name: 'What Pip played' })).toContainText(`+${gained}`)
  await expect(page.getByRole('group', { name: 'Ada', exact: true })).toContainText('2 swaps left')
  await click(page, playBest(session))
  await awaitTurn(page, 'Swap 2 of 2')
  await click(page, playBest(session))
  playPip(session, 1)

  await duelResults(page)
  const { scores } = duelOf(session.state)
  expect([await scoreOf(page, 'Ada'), await scoreOf(page, 'Pip')]).toEqual(scores)
  await expect(page.getByRole('img', { name: /^The lead/ })).toBeVisible()
  await expect(figure(page, 'Rating')).toHaveText(/^\d+\?$/)
  await expectAccessible(page)
  await button(page, 'Rematch').click()
  await expect(page.getByRole('group', { name: 'What Pip played' })).toBeVisible()
  await awaitTurn(page, 'Your turn Swap 1 of 2')
})

test('by keyboard, help asks before it costs the rating, and giving up loses', async ({
  launch,
  folder,
}) => {
  const { session } = await storeDuel(folder, { against: 1, swapsLeft: 6, seed: 4 })
  const { page } = await small(launch())
  await continueDuel(page)
  await awaitTurn(page, 'Swap 2 of 2')
  await expect(button(page, 'Restart')).toBeHidden()
  await page.keyboard.press('h')
  await dialog(page, 'Make this duel unrated?').waitFor()
  await page.keyboard.press('Escape')
  await expect(page.getByText('Rated', { exact: true })).toBeVisible()

  const swap = duelSwap('greedy', viewOf(session.state))
  await steer(page, keyboard(page), swap)
  await awaitTurn(page, 'Your turn Swap 1 of 2')
  await page.keyboard.press('u')
  await answer(page, 'Take back')
  await awaitTurn(page, 'Swap 2 of 2')
  await page.keyboard.press('y')
  await expectDuel(page, session, ['Ada', 'Pip'])
  await expect(page.getByText('Unrated')).toBeVisible()

  await stopClock(page)
  await steer(page, keyboard(page), swap)
  await runUntil(page, turn(page).getByText('Pip’s turn'), 200)
  await page.keyboard.press('p')
  await page.clock.resume()
  await answer(page, 'Give up')
  await expect(dialog(page, 'Give up?')).toContainText('You lose this duel, and Pip wins.')
  await answer(page, 'Give up')
  await duelResults(page)
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('Pip wins! Ada gave up')
  await expect(figure(page, 'Rating')).toHaveText('Unrated')

  await button(page, 'Review').click()
  await button(page, 'All moves and figures').click()
  await button(page, 'Play from here').click()
  await expect(page.getByText('Practice')).toBeVisible()
  await expect(page.getByRole('group', { name: 'Pip', exact: true })).toBeVisible()
})

test('a duel that goes on in the terminal is put down, and continued from there', async ({
  launch,
  folder,
}) => {
  const { game, session } = await storeDuel(folder, { against: 'greedy', swapsLeft: 7 })
  const { page } = await small(launch())
  await continueDuel(page)
  await awaitTurn(page, 'Swap 1 of 2')
  await button(page, 'Pause').click()
  session.advance(session.time + 600_000)
  playBest(session)
  const terminal = openTerminalStorage(folder)
  await terminal.saveGame({ ...game, replay: session.replay() })
  await terminal.flush()
  await expect(page.getByText('This duel was continued somewhere else.').first()).toBeVisible({
    timeout: 30_000,
  })
  await continueDuel(page)
  await awaitTurn(page, 'Swap 2 of 2')
  await expectDuel(page, session, ['Ada', 'Greedy'])
})

test('a win by gamepad opens the next bot', async ({ launch, folder }) => {
  const waiting = { against: 1, swapsLeft: 2, headStart: [9000, 0] } as const
  const { session } = await storeDuel(folder, waiting)
  const { page } = await small(launch())
  const pad = await plugInGamepad(page)
  await continueDuel(page)
  await awaitTurn(page)
  await steer(page, pad.dpad, playBest(session))
  await duelResults(page)
  await expect(page.getByRole('heading', { level: 2 })).toContainText('You win!')
  await expect(button(page, 'Play Garnet')).toBeFocused()
  await button(page, 'More').click()
  await expect(page.getByRole('button', { name: /^Show the turning point again/ })).toBeVisible()
  await answer(page, 'Close')
  await button(page, 'Play Garnet').click()
  await expect(page.getByRole('group', { name: 'Garnet', exact: true })).toBeVisible()
})

test('two people take turns by pointer, keyboard and a pad each, through a restart', async ({
  launch,
  folder,
}) => {
  const against = { name: 'Bo', gentle: true }
  await storeDuel(folder, { against, swapsLeft: 0, seed: 2, headStart: [0, 9000] })
  const { session } = await storeDuel(folder, { against, swapsLeft: 9, seed: 3, side: 1 })
  const names = ['Bo', 'Ada']
  const first = await small(launch())
  const said = await listen(first.page)
  await continueDuel(first.page)
  await awaitTurn(first.page, 'Ada’s turn')
  await expect(first.page.getByRole('group', { name: 'Bo', exact: true })).toContainText('1 win')

  // The third swap is queued in Ada's turn, and would be a good one in Bo's.
  const swaps = swapsInARow(session, 3)!
  await stopClock(first.page)
  for (const swap of swaps) await click(first.page, swap)
  for (const swap of swaps.slice(0, 2)) playOut(session, swap)
  await runUntil(first.page, first.page.locator('.board-overlay > .move-marks'), 500)
  await expect(turn(first.page)).toHaveText('Bo’s turn Swap 1 of 2')
  expect((await said()).at(-1), 'Bo plays Gentle').toContain('Hint:')
  await expectDuel(first.page, session, names)
  await steer(first.page, keyboard(first.page), playBest(session))
  await first.close()

  const { page } = await small(launch())
  const pads = [await plugInGamepad(page), await plugInGamepad(page, 1)]
  const [bos, adas] = pads.map(({ dpad }) => dpad)
  const play = async (controls: Controls, words: string): Promise<Swap> => {
    await awaitTurn(page, words)
    await expectDuel(page, session, names)
    const swap = playBest(session)
    await steer(page, controls, swap)
    return swap
  }
  await continueDuel(page)
  const { to } = await play(bos, 'Bo’s turn Swap 2 of 2')
  await play(adas, 'Ada’s turn Swap 1 of 2')
  await awaitTurn(page, 'Ada’s turn Swap 2 of 2')
  await bos.confirm()
  await expect(selection(page)).toHaveCount(0)
  await play(adas, 'Ada’s turn Swap 2 of 2')
  await awaitTurn(page, 'Bo’s turn')
  expect(await cursorOf(page), 'Bo’s cursor is where Bo left it').toEqual(to)
  await play(bos, 'Bo’s turn Swap 1 of 2')
  await play(bos, 'Bo’s turn Swap 2 of 2')
  await pads[1].unplug()
  await play(bos, 'Ada’s turn Last swap')

  await duelResults(page)
  const [bo, ada] = duelOf(session.state).scores
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(
    `${ada > bo ? 'Ada' : 'Bo'} wins! by ${number(Math.abs(ada - bo))} points`,
  )
  await expect(figure(page, 'Duels won')).toHaveText(ada > bo ? '1 – 1' : '0 – 2')
  await expect(figure(page, 'Rating')).toBeHidden()
  await button(page, 'Rematch').click()
  await awaitTurn(page, 'Ada’s turn One swap')
})
