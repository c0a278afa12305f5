import type { Page } from '@playwright/test'
import {
  type Cell,
  cellAt,
  cellName,
  findTile,
  groupAt,
  groupPoints,
  sameCell,
  tileAt,
} from 'gemfall-core/internal/board'
import { Session, newDeal } from 'gemfall-core/internal/game'
import {
  type Pick,
  SWAP_MS,
  type Swap,
  allSwaps,
  isMatching,
  swapTiles,
} from 'gemfall-core/internal/rules'
import { runUntilSettled, stopClock } from './support/clock.ts'
import { touch } from './support/devices.ts'
import { expectGemsInPlace, litCells } from './support/picture.ts'
import {
  answer,
  button,
  centreOf,
  click,
  clickCell,
  dialog,
  drag,
  endGame,
  figure,
  grid,
  gridCell,
  matchingSwaps,
  readBoard,
  readFigure,
  saveAndLeave,
  selection,
  settled,
  startDeal,
  typeCode,
} from './support/play.ts'
import { openRecords } from './support/records.ts'
import {
  expectBoard,
  expectPosition,
  expectResults,
  goodMove,
  playOut,
  playPicks,
  playSwaps,
  storedGames,
} from './support/rules.ts'
import { putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

const SMALL = { cols: 6, rows: 6, seconds: null }

async function expectSelected(page: Page, cell: Cell) {
  await expect(selection(page)).toHaveAccessibleName(new RegExp(`^${cellName(cell)} `))
}

test('whole games by pointer score what the rules give, and are in the tables after a restart', async ({
  launch,
  folder,
}) => {
  const app = await launch()
  const { page } = app
  const scores: Record<string, number> = {}

  await test.step('Collapse, until no group is left', async () => {
    const deal = newDeal('collapse', 1, { cols: 6, rows: 5, colours: 3 })
    await startDeal(page, deal)
    const moves = await playPicks(page, deal, (move) => click(page, move))
    const { score, largest } = await expectResults(page, folder, deal, moves)
    expect(await readFigure(page, 'Largest group')).toBe(largest)
    scores.Collapse = score
    await button(page, 'Menu').click()
  })

  await test.step('Gem Match, until time is up', async () => {
    const deal = newDeal('gemmatch', 1, { ...SMALL, colours: 5, seconds: 15 })
    await startDeal(page, deal)
    const moves = await playSwaps(page, deal, 1, (move) => click(page, move))
    const { score, largest, over } = await expectResults(page, folder, deal, moves)
    expect(over).toBe(true)
    expect(await readFigure(page, 'Largest combo')).toBe(largest)
    scores['Gem Match'] = score
  })

  await app.close()
  const { page: next } = await launch()
  await openRecords(next, 'High scores')
  for (const [mode, score] of Object.entries(scores)) {
    await button(next, mode).click()
    const points = score.toLocaleString('en-US')
    await expect(next.getByRole('cell')).toHaveText([
      '1',
      'Ada',
      /^(\w+ medal)?$/,
      points,
      /\d{4}/,
      '',
    ])
  }
  await button(next, 'Blitz').click()
  await expect(next.getByText('No scores yet')).toBeVisible()
})

test('gems are selected and swapped by click, drag and touch', async ({ launch, folder }) => {
  const { page } = await launch()
  const deal = newDeal('blitz', 2, SMALL)
  const rules = new Session(deal)
  const next = () => goodMove(deal, rules.state.board) as Swap
  const follow = async (swap: Swap) => {
    playOut(rules, swap)
    await settled(page)
    await expectPosition(page, rules)
    await expect(selection(page)).toHaveCount(0)
  }
  await startDeal(page, deal)

  await test.step('a click selects, and a second one lets go', async () => {
    await clickCell(page, { col: 0, row: 0 })
    await expectSelected(page, { col: 0, row: 0 })
    await clickCell(page, { col: 0, row: 0 })
    await expect(selection(page)).toHaveCount(0)
  })

  await test.step('a click out of reach moves the box, as a diagonal one does in Blitz', async () => {
    for (const at of [0, 3, 4]) {
      await clickCell(page, { col: at, row: at })
      await expectSelected(page, { col: at, row: at })
    }
    await page.mouse.click(...(await centreOf(page, { col: 4, row: 3 })), { button: 'right' })
    await expectSelected(page, { col: 4, row: 4 })
    await clickCell(page, { col: 4, row: 4 })
    await expectPosition(page, rules)
  })

  await test.step('a swap that matches nothing goes back', async () => {
    const { board } = rules.state
    const idle = [...allSwaps(board, false)].find((swap) => !isMatching(board, swap))!
    await click(page, idle)
    await settled(page)
    await expectPosition(page, rules)
    await expect(selection(page)).toHaveCount(0)
    await expectGemsInPlace(page)
  })

  const ways: Record<string, (swap: Swap) => Promise<void>> = {
    'two clicks swap': (swap) => click(page, swap),
    'a drag swaps': (swap) => drag(page, swap),
    'a swipe swaps': ({ from, to }) => touch(page, [from, to]),
    'two taps swap': ({ from, to }) => touch(page, [from]).then(() => touch(page, [to])),
  }
  for (const [title, make] of Object.entries(ways)) {
    await test.step(title, async () => {
      const swap = next()
      await make(swap)
      await follow(swap)
    })
  }

  await test.step('End game keeps the score', async () => {
    await expectGemsInPlace(page)
    await endGame(page)
    expect(await readFigure(page)).toBe(rules.state.score)
    expect((await storedGames(folder))[0].replay.moves).toHaveLength(4)
    await button(page, 'Menu').click()
  })

  await test.step('in Gem Match a diagonal drag that matches nothing stands', async () => {
    await startDeal(page, newDeal('gemmatch', 2, SMALL))
    const board = await readBoard(page)
    const idle = [...allSwaps(board, true)].find(
      (swap) =>
        swap.from.col !== swap.to.col &&
        swap.from.row !== swap.to.row &&
        tileAt(board, swap.from)!.colour !== tileAt(board, swap.to)!.colour &&
        !isMatching(board, swap),
    )!
    await drag(page, idle)
    await settled(page)
    await expectBoard(page, swapTiles(board, idle))
    await expectGemsInPlace(page)
  })
})

test('the board takes input in the middle of a cascade', async ({ launch, folder }) => {
  await putSettings(folder)
  const app = await launch()
  const { page } = app
  await app.resize(700, 500)
  await stopClock(page)
  const deal = newDeal('gemmatch', 3, { colours: 6, seconds: 600 })
  const rules = new Session(deal)
  const expectBusy = () => expect(grid(page)).toHaveAttribute('aria-busy', 'true')
  const comeToRest = async () => {
    await runUntilSettled(page)
    await page.clock.runFor(1200)
    await expectPosition(page, rules)
    await expectGemsInPlace(page)
  }
  await typeCode(page, deal)
  await runUntilSettled(page)

  await test.step('moving gems cannot be swapped, and resting ones can', async () => {
    const [first] = matchingSwaps(rules.state.board)
    await click(page, first)
    rules.play(first)
    await page.clock.runFor(20)
    await click(page, first)
    await expectBoard(page, rules.state.board)
    await page.keyboard.press('Escape')

    await page.clock.runFor(SWAP_MS + 40)
    rules.advance(SWAP_MS + 60)
    expect(rules.state.score).toBeGreaterThan(0)
    const resting = (rules.moves() as Swap[]).findLast((swap) =>
      isMatching(rules.state.board, swap),
    )!
    await expectBusy()
    await drag(page, resting)
    playOut(rules, resting)
    await comeToRest()
    await expect(figure(page, 'Combo')).toHaveText(`×${rules.state.combo}`)
    expect(rules.state.combo).toBeGreaterThan(1)
  })

  await test.step('a selection follows its gem down, and so does a resize', async () => {
    const before = rules.state.board
    const [swap] = matchingSwaps(before)
    playOut(rules, swap)
    const faller = before.tiles.findLast((tile, index) => {
      const [from, to] = [cellAt(before, index), findTile(rules.state.board, tile!.id)]
      return to && to.row < from.row && ![swap.from, swap.to].some((end) => sameCell(end, from))
    })!
    await click(page, swap)
    await clickCell(page, findTile(before, faller.id)!)
    await page.clock.runFor(380)
    await expectBusy()
    await app.resize(900, 640)
    await comeToRest()
    await expectSelected(page, findTile(rules.state.board, faller.id)!)
    await page.keyboard.press('Escape')
  })

  await test.step('a restart asks first, and nothing of the old game is in the new one', async () => {
    await click(page, matchingSwaps(rules.state.board)[0])
    await page.clock.runFor(200)
    await clickCell(page, { col: 7, row: 0 })
    await expect(selection(page)).toHaveCount(1)
    await expectBusy()
    await button(page, 'Restart').click()
    await expect(dialog(page, 'Start again?')).toBeVisible()
    const afterClick = await page.evaluateHandle(() => {
      const { port1, port2 } = new MessageChannel()
      addEventListener('click', () => port1.postMessage(null))
      const dialogs = new Promise((resolve) => {
        port2.onmessage = () => resolve(document.querySelectorAll('dialog[open]').length)
      })
      return { dialogs }
    })
    await answer(page, 'Restart')
    expect(await afterClick.evaluate(({ dialogs }) => dialogs), 'no pause flashes up').toBe(0)
    await expect(figure(page, 'Time')).toHaveText('10:00')
    await runUntilSettled(page)
    await page.clock.runFor(300)
    await expectPosition(page, new Session(deal))
    await expect(figure(page, 'Combo')).toHaveText('–')
    await expect(figure(page, 'Time')).toHaveText('10:00')
    await expect(selection(page)).toHaveCount(0)
    await expectGemsInPlace(page)
    expect(await storedGames(folder)).toEqual([])
  })

  await test.step('the second half of a double click picks nothing in Collapse', async () => {
    await saveAndLeave(page)
    const puzzle = newDeal('collapse', 3, { cols: 8, rows: 8, colours: 2 })
    const { session, pick } = pickWithSuccessor(new Session(puzzle))
    await typeCode(page, puzzle)
    await runUntilSettled(page)
    await page.mouse.dblclick(...(await centreOf(page, pick.cell)))
    await runUntilSettled(page)
    await expectPosition(page, session)
  })
})

/** Plays a pick after which another group comes to lie on the same cell. */
function pickWithSuccessor(session: Session) {
  for (const pick of session.moves() as Pick[]) {
    session.play(pick)
    if (groupAt(session.state.board, pick.cell).length >= 2) return { session, pick }
    session.undo()
  }
  throw new Error('This deal has no such pick.')
}

test('Collapse lights the group that is pointed at, and undoes and redoes', async ({ launch }) => {
  const { page } = await launch()
  const deal = newDeal('collapse', 4, { cols: 7, rows: 6, colours: 3 })
  const start = new Session(deal)
  const { session: rules, pick } = pickWithSuccessor(new Session(deal))
  const expectLit = async ({ state }: Session, cell: Cell) => {
    const group = groupAt(state.board, cell)
    await expect(
      page.getByText(`${group.length} tiles · +${groupPoints(group.length)}`),
    ).toBeVisible()
    await expect.poll(() => litCells(page)).toEqual(group.map(cellName).toSorted())
  }
  await startDeal(page, deal)
  await expect(button(page, 'Undo')).toBeDisabled()

  await test.step('a lone tile does nothing', async () => {
    const { board } = start.state
    const cells = board.tiles.map((_, index) => cellAt(board, index))
    await clickCell(
      page,
      cells.find((cell) => groupAt(board, cell).length === 1)!,
    )
    await expectPosition(page, start)
    expect(await litCells(page)).toEqual([])
  })

  await test.step('the light follows the board when that moves under a still pointer', async () => {
    await gridCell(page, pick.cell).hover()
    await expectLit(start, pick.cell)
    await page.mouse.down()
    await page.mouse.up()
    await expectPosition(page, rules)
    await expectLit(rules, pick.cell)
  })

  await test.step('undo and redo, which make the game assisted', async () => {
    await expect(page.getByText('Assisted')).toBeHidden()
    await button(page, 'Undo').click()
    await expectPosition(page, start)
    await expect(page.getByText('Assisted')).toBeVisible()
    await expectGemsInPlace(page)
    await button(page, 'Redo').click()
    await expectPosition(page, rules)
    await expect(button(page, 'Redo')).toBeDisabled()
    await settled(page)
  })

  await test.step('a finger lights a group while it is down, and picks it on lifting', async () => {
    const next = goodMove(deal, rules.state.board) as Pick
    await touch(page, [next.cell], () => expectLit(rules, next.cell))
    playOut(rules, next)
    await expectPosition(page, rules)
    const left = rules.state.board.tiles.filter(Boolean).length
    expect(await readFigure(page, 'Tiles left')).toBe(left)
    await expectGemsInPlace(page)
  })
})
