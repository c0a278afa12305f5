import type { Page } from '@playwright/test'
import { BANK } from 'gemfall-core/internal/bank'
import { boardFromRows, groupAt, tileAt } from 'gemfall-core/internal/board'
import { Session } from 'gemfall-core/internal/game'
import { dailyPuzzle, withSteps } from 'gemfall-core/internal/progress'
import {
  type PuzzleKind,
  type RatedPuzzle,
  ownMoves,
  puzzleCode,
  puzzleDeal,
} from 'gemfall-core/internal/puzzles'
import { type Move, cellsOf, moveName } from 'gemfall-core/internal/rules'
import { wrongMove } from 'gemfall-core/internal/testing'
import { LANGUAGES } from '../electron/shared/settings.ts'
import { keyboard, plugInGamepad, steer, steerTo } from './support/devices.ts'
import {
  answer,
  button,
  centreOf,
  click,
  dialog,
  expectNoFrames,
  figure,
  grid,
  settled,
} from './support/play.ts'
import { type Mover, onBoard, play, rowsOf, says, yourTurn } from './support/puzzles.ts'
import { putSettings } from './support/settings.ts'
import { listen } from './support/speech.ts'
import { openStorage } from './support/storage.ts'
import { expect, test } from './support/test.ts'

/** The easiest of its kind that takes two moves or more. */
function easiest(kind: PuzzleKind): RatedPuzzle {
  return BANK.find((each) => each.kind === kind && each.solution.length > 1)!
}

/** On a board that has just been dealt, no group is lit until the cursor has moved. */
function steering(page: Page, controls: Parameters<typeof steer>[1]): Mover {
  return async (move) => {
    await controls.step(1, 0)
    await steer(page, controls, move)
  }
}

/** All within one frame, so that each later move surely comes while gems are moving. */
async function clickAtOnce(page: Page, moves: readonly Move[]) {
  await yourTurn(page)
  const points = await Promise.all(moves.flatMap(cellsOf).map((cell) => centreOf(page, cell)))
  await grid(page).evaluate((board, all) => {
    for (const [clientX, clientY] of all)
      for (const type of ['pointerdown', 'pointerup'])
        board.dispatchEvent(new PointerEvent(type, { clientX, clientY }))
  }, points)
}

/** Each swap of its solution is of two gems that stand there from the start. */
function keepsItsGems(puzzle: RatedPuzzle): boolean {
  const session = new Session(puzzleDeal(puzzle))
  const first = session.state.board
  return puzzle.solution.every((move) => {
    const { board } = session.state
    const stands = cellsOf(move).every((cell) => tileAt(board, cell) === tileAt(first, cell))
    return move.kind === 'swap' && stands && session.play(move).ok && session.settle()
  })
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
  await expect(page.getByRole('dialog')).toContainText('typo')
  await answer(page, 'Cancel')
  await openCode(page, code)
  await says(page, 'Empty the board')
  await play(page, pointer, [wrongMove(puzzle)])
  await says(page, 'Not that one')
  await expect.poll(said).toContainEqual(expect.stringMatching(/\(\w\d.*\) Have another go/))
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

  await test.step('a past day’s is marked as late, and Next leads on and then back', async () => {
    const day = (number: number) => page.getByRole('button', { name: `March ${number}, 2026` })
    await button(page, 'Daily').click()
    await day(6).click()
    await button(page, 'Solve it').click()
    for (const date of ['2026-03-06', '2026-03-07']) {
      expect(await onBoard(page)).toBe(dailyPuzzle(BANK, date))
      await button(page, 'Solution').click()
      await button(page, 'Next puzzle').click()
    }
    await expect(day(7)).toHaveAccessibleName(/Daily puzzle, Played late$/)
    await expect(figure(page, 'Current streak')).toHaveText('1 day')
  })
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
    'some games, but not all',
  )
  await button(page, 'Solve puzzles').press('Enter')

  for (const { controls, back } of devices) {
    const mover = steering(page, controls)
    const puzzle = await onBoard(page)
    await play(page, mover, [wrongMove(puzzle)])
    await says(page, 'Not that one')
    await back()
    await button(page, 'Continue').focus()
    await controls.confirm()
    expect((await onBoard(page)).id).toBe(puzzle.id)
    await play(page, mover, ownMoves(puzzle))
    await expect(page.locator('main').getByText('Not on the first try')).toBeVisible()
    await expect(button(page, 'Next puzzle')).toBeFocused()
    await controls.confirm()
    await says(page, 'Your move')
  }

  const before = parseInt((await figure(page, 'Your rating').textContent())!)
  await play(page, steering(page, pad.dpad), ownMoves(await onBoard(page)))
  await expect(page.locator('main').getByText('On the first try!')).toBeVisible()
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
  // It lies just where the menu's tile was, so a click this soon would be taken for a stray one.
  await button(page, 'Start Rush').press('Enter')
  let puzzle = await onBoard(page)

  await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].emit('blur'))
  await expect(dialog(page, 'Paused')).toBeVisible()
  await expect(page.locator('canvas[aria-hidden]').last()).toBeHidden()
  await answer(page, 'Resume')
  await expect(grid(page)).toBeFocused()

  await play(page, pointer, puzzle.solution)
  await expect(figure(page, 'Solved')).toHaveText('1')
  const missed: RatedPuzzle[] = []
  for (const mistakes of [1, 2, 3]) {
    const next = await onBoard(page)
    expect(next.rating).toBeGreaterThan(puzzle.rating)
    puzzle = next
    missed.push(puzzle)
    await pointer(wrongMove(puzzle))
    await expect(page.getByRole('img', { name: `Mistakes: ${mistakes} of 3` })).toBeVisible()
  }
  await says(page, '1 puzzle solved')
  await expect(page.locator('.rush-end').getByText('Your best Rush yet!')).toBeVisible()
  await expectNoFrames(page)

  await test.step('its row opens it again, and Next goes through its misses and back', async () => {
    await button(page, 'Close').click()
    const table = page.getByRole('table', { name: 'Best Rushes' })
    await expect(table).toContainText('1Ada1')
    await table.getByRole('button', { name: 'Look again: 1 puzzle solved' }).press('Enter')
    await button(page, `Puzzle 3: missed, ${missed[1].rating}`).click()
    for (const { id } of missed.slice(1)) {
      expect((await onBoard(page)).id).toBe(id)
      await button(page, 'Solution').click()
      await button(page, 'Next puzzle').click()
    }
    await says(page, '1 puzzle solved')
  })
})

test('a quick second move is played, but not after a wrong one, nor by the Enter that led here', async ({
  launch,
  folder,
}) => {
  await putSettings(folder)
  const { page } = await launch()
  const said = await listen(page)
  const puzzle = BANK.find(({ id }) => id === '9hbffp')!
  await openCode(page, puzzle.id)
  await clickAtOnce(page, [wrongMove(puzzle), puzzle.solution[0]])
  await says(page, 'Not that one')
  await yourTurn(page)
  expect(await rowsOf(page)).toEqual(puzzle.board)
  await clickAtOnce(page, puzzle.solution)
  await says(page, 'Solved!')
  await button(page, 'Back').click()

  await test.step('a third waits behind the second', async () => {
    const three = BANK.find((each) => each.solution.length === 3 && keepsItsGems(each))!
    await openCode(page, three.id)
    await clickAtOnce(page, three.solution)
    await expect(page.locator('main').getByText('On the first try!')).toBeVisible()
    await button(page, 'Back').click()
  })

  const hasGroupInCorner = ({ board }: RatedPuzzle) =>
    groupAt(boardFromRows(board), { col: 0, row: 0 }).length > 1
  // A second click on one cell would be taken for a double click.
  const isApart = ({ solution }: RatedPuzzle) =>
    new Set(solution.map(moveName)).size === solution.length
  const picks = BANK.filter(({ kind, id }) => kind === 'endgame' && !/\d/.test(id))
    .filter(isApart)
    .find(hasGroupInCorner)!
  await openCode(page, ` ${picks.id.toUpperCase()} `)
  await clickAtOnce(page, picks.solution)
  await expect(page.locator('main').getByText('On the first try!')).toBeVisible()
  await button(page, 'Try again').press('Enter')
  await yourTurn(page)
  await page.keyboard.press('Enter')
  await expect.poll(said).toContainEqual(expect.stringMatching(/^Group of/))
  expect(await rowsOf(page)).toEqual(picks.board)
})

test('a doubled Enter takes one group, and a try that failed in the terminal is no first try', async ({
  launch,
  folder,
}) => {
  await putSettings(folder)
  const puzzle = BANK.find(({ id }) => id === 'yrf7xc')!
  const { page } = await launch({ args: [puzzle.id] })
  await yourTurn(page)
  const terminal = openStorage(folder)
  const { player } = await terminal.calls.household()
  const [waiting] = Object.values((await terminal.calls.puzzleRecord(player!.id)).waiting)
  const tried = await terminal.calls.loadTry(waiting.id)
  await terminal.calls.keepTry(withSteps(tried!, { hints: 1 }, new Date()))
  await terminal.flush()

  const [first, ...later] = puzzle.solution
  const keys = keyboard(page, undefined, 'Enter')
  await keys.step(1, 0)
  await steerTo(page, keys, cellsOf(first)[0])
  await grid(page).evaluate((board) => {
    for (const type of ['keydown', 'keyup', 'keydown', 'keyup'])
      board.dispatchEvent(new KeyboardEvent(type, { key: 'Enter', code: 'Enter', bubbles: true }))
  })
  await says(page, 'Right!')
  await play(page, (move) => click(page, move), later)
  await expect(page.locator('main').getByText('Not on the first try')).toBeVisible()
  expect(parseInt((await figure(page, 'Your rating').textContent())!)).toBeLessThan(1000)
})

test('Easier replaces a puzzle that waits untouched, and Normal brings it back', async ({
  launch,
  folder,
}) => {
  await putSettings(folder)
  const { page } = await launch()
  const dealt = async (difficulty: string, action: string) => {
    await button(page, difficulty).click()
    await button(page, action).click()
    const puzzle = await onBoard(page)
    await button(page, 'Back').click()
    return puzzle
  }
  await button(page, 'Puzzles').click()
  const first = await dealt('Normal', 'Solve puzzles')
  expect((await dealt('Easier', 'Solve puzzles')).rating).toBeLessThan(first.rating - 150)
  expect(await dealt('Normal', 'Continue')).toBe(first)
})

for (const language of LANGUAGES) {
  test(`nothing can be pressed where Next or Try again was, in ${language}`, async ({
    launch,
    folder,
  }) => {
    await putSettings(folder, { language })
    const app = await launch({ args: ['9hbffp'] })
    const { page } = app
    const choices = page.locator('.puzzle-panel > .buttons button')
    const boxesAtEachSize = async (selector: string) => {
      const sizes = []
      for (const [width, height] of [
        [480, 400],
        [480, 700],
        [1000, 700],
      ]) {
        await app.resize(width, height)
        const measure = (all: Element[]) => all.map((each) => each.getBoundingClientRect().toJSON())
        sizes.push(await page.locator(selector).evaluateAll(measure))
      }
      return sizes
    }
    await choices.last().click()
    await page.locator('.puzzle-panel > .buttons .primary').waitFor()
    const before = await boxesAtEachSize('.puzzle-panel > .buttons button')
    await choices.first().click()
    await yourTurn(page)
    await expect(page.getByRole('grid')).toBeFocused()
    const after = await boxesAtEachSize('.puzzle-panel > .buttons button, [role="grid"]')
    for (const [size, boxes] of after.entries()) {
      expect([before[size].length, boxes.length]).toEqual([2, 3])
      const overlapping = boxes.filter((a) =>
        before[size].some(
          (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
        ),
      )
      expect(overlapping).toEqual([])
    }

    const hint = await choices.first().textContent()
    await choices.first().click()
    await expect(choices.first()).not.toHaveText(hint!)
    const hinted = await boxesAtEachSize('.puzzle-panel > .buttons button')
    for (const [size, [, solution]] of hinted.entries())
      expect(solution.left, 'Solution keeps off Hint').toBeGreaterThanOrEqual(after[size][0].right)
  })
}
