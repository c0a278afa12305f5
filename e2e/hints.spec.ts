import type { Page } from '@playwright/test'
import { Session, newDeal } from 'gemfall-core/internal/game'
import {
  type Mode,
  type Move,
  type State,
  type Swap,
  isMatching,
  parseMove,
} from 'gemfall-core/internal/rules'
import { runUntilSettled, stopClock } from './support/clock.ts'
import { expectGemsInPlace } from './support/picture.ts'
import {
  answer,
  button,
  click,
  endGame,
  figure,
  grid,
  readFigure,
  results,
  saveAndLeave,
  settled,
  startDeal,
  typeCode,
} from './support/play.ts'
import { expectPosition, goodMove, playOut, storedGames } from './support/rules.ts'
import { putSettings } from './support/settings.ts'
import { listen } from './support/speech.ts'
import { expect, test } from './support/test.ts'

const marks = (page: Page) => page.locator('.move-marks')

/** Hints are read as a screen reader gets them. */
async function listenForHints(page: Page) {
  const said = await listen(page)
  const all = async () =>
    [...(await said()).join(' ').matchAll(/Hint: \w+ (\w+)(?: with (\w+))?\./g)].map(
      ([, from, to = '']) => parseMove(`${from} ${to}`)!,
    )
  let taken = 0
  return async (): Promise<Move> => {
    await expect.poll(async () => (await all()).length, { timeout: 30_000 }).toBe(++taken)
    return (await all()).at(-1)!
  }
}

/** Makes the engine slow: its questions reach it only when the function that this gives is called. */
async function holdEngine(page: Page) {
  const release = await page.evaluateHandle(() => {
    const { postMessage } = Worker.prototype
    const held: (() => void)[] = []
    Worker.prototype.postMessage = function (order: unknown) {
      held.push(() => postMessage.call(this, order))
    }
    return () => {
      Worker.prototype.postMessage = postMessage
      for (const send of held) send()
    }
  })
  return () => release.evaluate((send) => send())
}

test('a hint in the match modes is for the board that is there', async ({ launch, folder }) => {
  await putSettings(folder)
  const app = await launch()
  const { page } = app
  await app.resize(700, 500)
  await stopClock(page)
  const nextHint = await listenForHints(page)
  const rules = new Session(newDeal('blitz', 20, { cols: 7, rows: 7, seconds: null }))
  const expectHint = async () => {
    const hint = (await nextHint()) as Swap
    expect(isMatching(rules.state.board, hint)).toBe(true)
    await expect(marks(page)).toBeVisible()
    return hint
  }
  const make = async (move: Move) => {
    await click(page, move)
    playOut(rules, move)
    await expect(marks(page)).toBeHidden()
  }
  await typeCode(page, rules.deal)
  await runUntilSettled(page)

  await test.step('it is a matching swap, and makes the game assisted', async () => {
    await expect(page.getByText('Assisted')).toBeHidden()
    await button(page, 'Hint').click()
    await make(await expectHint())
    await expect(page.getByText('Assisted')).toBeVisible()
  })

  await test.step('asked for in a cascade, it comes when the board has settled', async () => {
    await page.clock.runFor(200)
    await expect(grid(page)).toHaveAttribute('aria-busy', 'true')
    await page.keyboard.press('h')
    await runUntilSettled(page)
  })
  const stale = await expectHint()

  await test.step('a slow answer for a board that has changed is dropped', async () => {
    const release = await holdEngine(page)
    await page.keyboard.press('h')
    await make(stale)
    await runUntilSettled(page)
    expect(isMatching(rules.state.board, stale)).toBe(false)
    await page.keyboard.press('h')
    await release()
    await expectHint()
    await saveAndLeave(page)
  })

  await test.step('in Gem Match the hints lead to points', async () => {
    await typeCode(page, newDeal('gemmatch', 20, { cols: 6, rows: 6, seconds: 600 }))
    await runUntilSettled(page)
    // The first may be a set-up for the second.
    for (let asked = 0; asked < 2; asked++) {
      await page.keyboard.press('h')
      await click(page, await nextHint())
      await runUntilSettled(page)
    }
    await page.clock.resume()
    await endGame(page)
    expect(await readFigure(page)).toBeGreaterThan(0)
    await expect(page.getByText('Assisted (hint)')).toBeVisible()
  })
})

test('in Collapse the hints reach par, and Show me leaves the game as it was', async ({
  launch,
  folder,
}) => {
  const { page } = await launch()
  const nextHint = await listenForHints(page)
  const rules = new Session(newDeal('collapse', 21, { cols: 4, rows: 5, colours: 3 }))
  const best = bestScore(rules.mode, rules.state)
  await startDeal(page, rules.deal)

  await test.step('par on a small board is the best score that there is', async () => {
    await expect(figure(page, 'Par')).toHaveText(best.toLocaleString('en-US'))
    await expect(page.getByText('Assisted')).toBeHidden()
  })

  const followHint = async () => {
    await button(page, 'Hint').click()
    const hint = await nextHint()
    await expect(marks(page)).toBeVisible()
    await settled(page)
    await click(page, hint)
    playOut(rules, hint)
  }
  await followHint()

  await test.step('Show me plays to the end, and takes no input meanwhile', async () => {
    await button(page, 'Show me').click()
    await expect(button(page, 'Back to my game')).toBeFocused()
    await click(page, goodMove(rules.deal, rules.state.board))
    await page.keyboard.press('u')
    await expect(
      page.getByText(`The computer scored ${best.toLocaleString('en-US')}.`),
    ).toBeVisible({
      timeout: 60_000,
    })
    await button(page, 'Back to my game').click()
    await expectPosition(page, rules)
    await expectGemsInPlace(page)
    expect(await storedGames(folder)).toEqual([])
  })

  await test.step('it can be started from the pause, and left at once', async () => {
    await button(page, 'Pause').click()
    await answer(page, 'Show me')
    await expect(button(page, 'Back to my game')).toBeVisible()
    await page.keyboard.press('Escape')
    await expect(grid(page)).toBeFocused()
    await expectPosition(page, rules)
  })

  while (!rules.state.over) await followHint()
  await page.keyboard.press('h')
  await results(page)
  expect(await readFigure(page)).toBe(best)
  expect(await storedGames(folder)).toMatchObject([
    { assists: ['hint', 'show-me'], hinted: rules.replay().moves.map((_, index) => index) },
  ])
})

/** By trying every game. */
function bestScore(mode: Mode, state: State): number {
  const scores = mode.moves(state, 0).map((move) => {
    const played = mode.play(state, move, 0)
    return played.ok ? bestScore(mode, played.value.state) : 0
  })
  return Math.max(state.score, ...scores)
}
