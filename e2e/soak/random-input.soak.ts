// SOAK_MINUTES (10) of random input, chosen by SOAK_SEED (1).

import type { Page } from '@playwright/test'
import { Rng } from 'gemfall-core/internal/base'
import type { Cell } from 'gemfall-core/internal/board'
import { DUEL_SWAPS, cellsOf } from 'gemfall-core/internal/rules'
import { DEFAULT_SETTINGS } from '../../electron/shared/settings.ts'
import type { App } from '../support/app.ts'
import { storeDuel } from '../support/duel.ts'
import { call } from '../support/main-process.ts'
import { misplacedGems } from '../support/picture.ts'
import { largestPick, matchingSwaps, readBoard } from '../support/play.ts'
import { storedGames } from '../support/rules.ts'
import { putSettings } from '../support/settings.ts'
import { expect, test } from '../support/test.ts'

const MINUTES = Number(process.env.SOAK_MINUTES ?? 10)
const SEED = Number(process.env.SOAK_SEED ?? 1)

const STEERING = 'ArrowUp ArrowDown ArrowLeft ArrowRight w a s d q e z c Space Enter'.split(' ')
const KEYS = [...STEERING, ...STEERING, ...'Escape Tab p h u y m ? Control+z'.split(' ')]
/** The picture check knows the usual look and English names, and the run must not quit. */
const AVOIDED = /^(Exit|Settings)$/
/** What leads to a board is pressed more often than the rest. */
const PLAYING =
  /^(Gem Match|Blitz|Collapse|Resume|Continue|Journey|Puzzles|Play|Solve|Start Rush|Next|Level 1\b|Pip|New level|Start empty|Edit$)/
/**
 * Chance would stay for minutes wherever it is, so each spell starts from one of these in turn.
 * Two players take the spells in turn, and with an odd number of starts both come to each.
 */
const STARTS = [
  'Collection',
  'Blitz',
  'Workshop',
  'Journey',
  'Duel',
  'Puzzles',
  'Collapse',
  'Gem Match',
  'Classic',
  'Records',
  'Zen',
]
const SPELL_ACTIONS = 100
/** The most presses between a start and its board. */
const WAY_IN = 4
/** Smaller gems cannot be told apart in a screenshot. */
const MIN_CELL_PX = 28

/** The screen changes by itself when a game ends, so each action starts from a fresh look. */
function look(page: Page) {
  return page.evaluate(() => {
    const dialog = [...document.querySelectorAll('dialog[open]')].at(-1)
    const twin = dialog
      ? null
      : document.querySelector(':is(.game, .puzzle, .editor) [role="grid"]:not([inert])')
    const signs = [
      ['editor', 'main.editor'],
      ['puzzle', 'main.puzzle'],
      ['level', '.goals'],
      ['duel', '[aria-label="Turn"]'],
    ] as const
    const kind = signs.find(([, sign]) => document.querySelector(sign))?.[0] ?? 'game'
    const controls = (dialog ?? document).querySelectorAll<HTMLElement>('button:enabled, input')
    const clock = /(\d+):(\d+)/.exec(
      document.querySelector('[aria-label="Time"]')?.textContent ?? '',
    )
    return {
      board: twin && {
        kind,
        box: twin.getBoundingClientRect().toJSON() as DOMRect,
        cols: twin.children[0].children.length,
        rows: twin.children.length,
      },
      // The last seconds stand behind the gems, and the engine's own game never rests. The picture
      // check knows neither a level's obstacles nor a puzzle's marks.
      watchable:
        kind === 'game' &&
        (!clock || Number(clock[1]) * 60 + Number(clock[2]) > 8) &&
        !document.querySelector('.demonstration'),
      focused: document.activeElement?.textContent ?? '',
      controls: [...controls].flatMap((control) => {
        const { x, y, width, height } = control.getBoundingClientRect()
        const point = [x + width / 2, y + height / 2] as const
        const reachable = control.contains(document.elementFromPoint(...point))
        const labels = control.ariaLabelledByElements ?? [control]
        const name = control.ariaLabel ?? labels.map((label) => label.textContent).join(' ')
        return reachable ? [{ name: name.trim(), point }] : []
      }),
    }
  })
}

type View = Awaited<ReturnType<typeof look>>
type BoardView = NonNullable<View['board']>

class Monkey {
  checks = 0
  /** Actions taken with a board in play. */
  readonly played = { game: 0, level: 0, puzzle: 0, duel: 0, editor: 0 }
  readonly #app: App
  readonly #page: Page
  readonly #rng = new Rng(SEED)

  constructor(app: App) {
    this.#app = app
    this.#page = app.page
  }

  /** Presses only what leads to a board, until there is one. */
  async findBoard() {
    for (let presses = 0; presses < WAY_IN; presses++) {
      // What was pressed last may lead to no new screen, so there is no sign to wait for.
      await this.#page.waitForTimeout(1000)
      const { board, controls } = await look(this.#page)
      const playing = controls.filter(({ name }) => PLAYING.test(name))
      if (board || playing.length === 0) return
      await this.#page.mouse.click(...this.#rng.pick(playing).point)
    }
  }

  async act() {
    const view = await look(this.#page)
    const { board } = view
    if (board) this.played[board.kind]++
    const roll = this.#rng.below(100)
    if (roll < 2) await this.#resize()
    else if (roll < 3)
      await this.#app.electron.evaluate((main) => main.powerMonitor.emit('suspend'))
    else if (roll < 25) await this.#press(view)
    else if (roll < (board ? 26 : 40)) await this.#page.keyboard.press('Escape')
    else if (!board || roll < 28) await this.#clickControl(view)
    else if (roll < 45) await this.#page.mouse.click(...this.#anywhere(board))
    else if (roll < 60) await this.#drag(this.#anywhere(board), this.#anywhere(board))
    else if (roll < 94) await this.#score(board)
    else await this.#check()
  }

  #anywhere({ box }: BoardView): [number, number] {
    const along = (length: number) => (this.#rng.below(1000) / 1000) * length
    return [box.x + along(box.width), box.y + along(box.height)]
  }

  async #resize() {
    const size = [480 + this.#rng.below(800), 400 + this.#rng.below(500)]
    await this.#app.electron.evaluate(({ BrowserWindow }, [width, height]) => {
      const [window] = BrowserWindow.getAllWindows()
      if (window.isFullScreen()) window.setFullScreen(false)
      else window.setContentSize(width, height)
    }, size)
    // A click that was aimed at the old layout could land on Exit.
    await this.#page.evaluate(() => new Promise((drawn) => setTimeout(drawn, 200)))
  }

  async #press({ focused }: View) {
    const key = this.#rng.pick(KEYS)
    // Any other key may have been given the work of Enter.
    if (!AVOIDED.test(focused) || /^(Arrow|Tab)/.test(key)) await this.#page.keyboard.press(key)
  }

  async #clickControl({ controls }: View) {
    const allowed = controls.filter(({ name }) => !AVOIDED.test(name))
    const playing = allowed.filter(({ name }) => PLAYING.test(name))
    const from = playing.length > 0 && this.#rng.below(3) > 0 ? playing : allowed
    if (from.length > 0) await this.#page.mouse.click(...this.#rng.pick(from).point)
  }

  async #drag(from: readonly [number, number], to: readonly [number, number]) {
    const { mouse } = this.#page
    await mouse.move(...from)
    await mouse.down()
    await mouse.move(...to)
    await mouse.up()
  }

  /** A move that scores, made without waiting for the last one. */
  async #score({ kind, box, cols, rows }: BoardView) {
    const board = await readBoard(this.#page).catch(() => null)
    if (!board) return
    const swaps = kind === 'level' || (board.tiles.every(Boolean) && cols === rows)
    const move = (swaps ? matchingSwaps(board)[0] : largestPick(board)) ?? matchingSwaps(board)[0]
    const middle = ({ col, row }: Cell) =>
      [
        box.x + ((col + 0.5) * box.width) / cols,
        box.bottom - ((row + 0.5) * box.height) / rows,
      ] as const
    const points = move ? cellsOf(move).map(middle) : []
    if (points.length > 0) await this.#drag(points[0], points.at(-1)!)
  }

  async #check() {
    // The picture check knows no gems or board that have been earned.
    const { gemSet, boardStyle } = (await call(this.#app, 'household')).settings
    if (gemSet || boardStyle) return
    const faults = async () => {
      const { board, watchable } = await look(this.#page)
      if (!board || !watchable || board.box.width / board.cols < MIN_CELL_PX) return []
      if (await this.#page.locator('[aria-busy="true"]').count()) return ['still moving']
      const found = await misplacedGems(this.#page).catch(() => ['no board'])
      if (found.length === 0) this.checks++
      return found
    }
    await expect.poll(faults, { timeout: 60_000, intervals: [200] }).toEqual([])
  }
}

test('random input breaks nothing, and leaves every gem in its place', async ({
  launch,
  folder,
}) => {
  test.setTimeout((MINUTES + 5) * 60_000)
  const { gemmatch, blitz, collapse } = DEFAULT_SETTINGS.options
  await putSettings(folder, {
    options: {
      gemmatch: { ...gemmatch, seconds: 40 },
      blitz: { ...blitz, seconds: 30 },
      collapse: { ...collapse, cols: 9, rows: 7 },
    },
  })
  await storeDuel(folder, { against: { name: 'Bo' }, swapsLeft: DUEL_SWAPS - 1 })
  const app = await launch()
  app.page.setDefaultTimeout(5000)
  // The system's file dialogs take no input from here, so each is cancelled.
  await app.electron.evaluate(({ dialog }) => {
    dialog.showOpenDialog = async () => ({ canceled: true, filePaths: [] })
    dialog.showSaveDialog = async () => ({ canceled: true, filePath: '' })
  })

  const monkey = new Monkey(app)
  let actions = 0
  for (const end = Date.now() + MINUTES * 60_000; Date.now() < end; actions++) {
    if (actions % SPELL_ACTIONS === 0) {
      const spell = actions / SPELL_ACTIONS
      await call(app, 'playAs', spell % 2 === 0 ? 'Ada' : 'Bo')
      await call(app, 'changeSettings', { gemSet: null, boardStyle: null, keys: {} })
      await app.page.reload()
      // The first spell is the duel that waits between the two.
      await app.button(spell === 0 ? 'Continue' : STARTS[spell % STARTS.length]).focus()
      await app.page.keyboard.press('Enter')
      await monkey.findBoard()
    }
    await monkey.act()
    expect(app.errors).toEqual([])
  }
  await app.close()
  const games = await storedGames(folder)
  console.log(`${actions} actions, ${monkey.checks} pictures checked, ${games.length} games kept`)
  console.log('Actions on a board:', monkey.played)
  expect(Math.min(monkey.checks, ...Object.values(monkey.played))).toBeGreaterThan(0)
})
