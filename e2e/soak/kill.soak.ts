import { once } from 'node:events'
import { mkdirSync, readdirSync, watch } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { Rng } from 'gemfall-core/internal/base'
import { countTiles } from 'gemfall-core/internal/board'
import {
  type Game,
  STRETCH_MOVES,
  Session,
  checkReplay,
  movesMade,
  newDeal,
} from 'gemfall-core/internal/game'
import { DUEL_SWAPS, pickGroup, sideToMove } from 'gemfall-core/internal/rules'
import { DEFAULT_SETTINGS } from '../../electron/shared/settings.ts'
import { playedDuel, playedGame } from '../../electron/storage/testing/games.ts'
import { drafted } from '../../electron/storage/testing/levels.ts'
import { firstMoves } from '../../electron/storage/testing/long-games.ts'
import type { App } from '../support/app.ts'
import { awaitTurn, continueDuel } from '../support/duel.ts'
import { call, kill, spawnApp } from '../support/main-process.ts'
import { expectPosition, playOut } from '../support/rules.ts'
import { putSettings } from '../support/settings.ts'
import { expect, test } from '../support/test.ts'
import * as play from '../support/play.ts'

const KILLS = Number(process.env.GEMFALL_KILLS ?? 200)
const MAY_LOSE_MS = 1000
const AIMED_KILLS = Math.ceil(KILLS / 5)

/** What the player has been shown. */
interface Shown {
  readonly scores: number[]
  /** For the game in hand: when each of its moves was seen, and the tiles that were then left. */
  moves: { at: number; left: number }[]
}

/** Plays small Collapse boards, one after another, until the app is gone. */
async function playOn(app: App, shown: Shown, rng: Rng) {
  const { page } = app
  const resume = (await call(app, 'savedGames')).length > 0
  await app.button(resume ? 'Continue' : 'Collapse').click()
  for (;;) {
    await play.grid(page).or(app.button('Play again')).waitFor()
    let board = (await play.grid(page).isVisible()) ? await play.readBoard(page) : null
    for (let move; board && (move = play.largestPick(board))?.kind === 'pick';) {
      await play.settled(page)
      await page.waitForTimeout(rng.below(3) === 0 ? rng.below(1500) : 0)
      await play.click(page, move)
      const picked = pickGroup(board, move.cell, true)
      if (picked.ok) board = picked.value.board
      shown.moves.push({ at: Date.now(), left: countTiles(board) })
    }
    await app.button('Play again').waitFor()
    shown.scores.push(await play.readFigure(page))
    shown.moves = []
    await app.button('Play again').click()
    await play.grid(page).waitFor()
  }
}

/** Settles as soon as the app starts on a file in `folder`. */
async function nextWrite(folder: string) {
  const watcher = watch(folder)
  await Promise.race([once(watcher, 'change'), delay(15_000, null, { ref: false })])
  watcher.close()
}

test(`${KILLS} kills lose no score and at most a second of play`, async ({ launch, folder }) => {
  const collapse = {
    ...DEFAULT_SETTINGS.options.collapse,
    cols: 4,
    rows: 4,
    colours: 3,
    clearable: false,
  }
  await putSettings(folder, {
    taught: ['collapse'],
    options: { ...DEFAULT_SETTINGS.options, collapse },
  })
  for (const each of ['games', 'saves']) mkdirSync(join(folder, each))
  const rng = new Rng(1)
  const shown: Shown = { scores: [], moves: [] }
  let [killedAt, finished, midWrite, resumed] = [0, 0, 0, 0]

  for (let kills = 0; ; kills++) {
    if (kills < KILLS && kills % 10 === 9) {
      const starting = await spawnApp(folder)
      await delay(rng.below(1500))
      starting.kill('SIGKILL')
      await once(starting, 'exit')
      continue
    }
    const app = await launch()
    const history = (await call(app, 'history')).map(({ score }) => score).toReversed()
    // One more game may have been stored than was shown.
    expect(history.slice(0, shown.scores.length)).toEqual(shown.scores)
    expect(history.length - shown.scores.length).toBeLessThanOrEqual(1)
    const owed = shown.moves.findLast(({ at }) => at < killedAt - MAY_LOSE_MS)
    const [saved] = await call(app, 'savedGames')
    if (owed && history.length === shown.scores.length) {
      expect(saved, 'a game with moves in it').toBeDefined()
      const checked = checkReplay(saved.game.replay)
      expect(checked.ok && checked.value.left).toBeLessThanOrEqual(owed.left)
      resumed++
    }
    expect(readdirSync(folder)).not.toContain('damaged')
    shown.scores.splice(0, Infinity, ...history)
    shown.moves = []
    finished = history.length
    if (kills >= KILLS) break

    let dying = false
    const playing = playOn(app, shown, new Rng(kills)).catch((error: unknown) => {
      if (!dying) throw error
    })
    // Half of the kills are aimed at a write, which chance alone would seldom hit.
    const aim = ['games', 'saves', '.'][rng.below(6)]
    await Promise.race([playing, delay(rng.below(aim ? 3000 : 5000))])
    if (aim) await Promise.race([playing, nextWrite(join(folder, aim))])
    dying = true
    killedAt = Date.now()
    await kill(app)
    await playing
    const files = ['.', 'games', 'saves'].flatMap((each) => readdirSync(join(folder, each)))
    if (files.some((file) => file.includes('.tmp-'))) midWrite++
  }
  console.log(
    `${KILLS} kills: ${finished} games kept, ${resumed} saved games checked,` +
      ` half-written files after ${midWrite}`,
  )
  expect(finished).toBeGreaterThan(0)
})

/** Plays the first move there is, up to this many times, and notes when each was made. */
async function playFirstMoves({ page }: App, { replay }: Game, count: number, madeAt: number[]) {
  const session = Session.resume(replay)
  while (madeAt.length < count) {
    await expectPosition(page, session)
    await play.settled(page)
    const [move] = session.moves()
    await play.click(page, move)
    madeAt.push(Date.now())
    playOut(session, move)
  }
}

for (const [mode, moment] of [
  ['classic', 'as Classic runs out of moves'],
  ['zen', 'as a stretch of Zen turns'],
] as const)
  test(`${AIMED_KILLS} kills ${moment} lose no game and at most a second of play`, async ({
    launch,
    folder,
  }) => {
    await putSettings(folder)
    for (const each of ['games', 'saves']) mkdirSync(join(folder, each))
    const whole = playedGame(1, { deal: newDeal(mode, 1), moves: STRETCH_MOVES })
    const { length } = whole.replay.moves
    const { score } = Session.resume(whole.replay).state
    const replay = firstMoves(whole.replay, length - 1)
    // Classic ends with the next move, and Zen turns with the one after.
    const count = mode === 'zen' ? 2 : 1
    const rng = new Rng(1)
    let passed = 0
    let app = await launch()

    for (let kills = 0; kills < AIMED_KILLS; kills++) {
      const game = { ...whole, id: crypto.randomUUID(), replay }
      await call(app, 'saveGame', game)
      await app.page.reload()
      await app.button(mode === 'zen' ? 'Zen' : 'Continue').click()
      const madeAt: number[] = []
      await playFirstMoves(app, game, count, madeAt)
      const aim = ['games', 'saves'][rng.below(3)]
      // Classic's game may be on the disk already.
      await Promise.race([delay(rng.below(2000)), ...(aim ? [nextWrite(join(folder, aim))] : [])])
      const killedAt = Date.now()
      await kill(app)

      app = await launch()
      const saves = (await call(app, 'savedGames')).map((each) => each.game)
      const ended = (await call(app, 'history')).filter(({ id }) => id.startsWith(game.id))
      const kept = saves[0] ? movesMade(saves[0].replay) : length
      const owed = madeAt.filter((at) => at < killedAt - MAY_LOSE_MS).length
      const hasPassed = kept === length - 1 + count
      expect(kept).toBeGreaterThanOrEqual(length - 1 + owed)
      expect(saves).toHaveLength(mode === 'classic' && hasPassed ? 0 : 1)
      expect(ended.map((each) => each.score)).toEqual(hasPassed ? [score] : [])
      expect(readdirSync(folder)).not.toContain('damaged')
      for (const { id } of saves) await call(app, 'discardSavedGame', id)
      if (hasPassed) passed++
    }
    console.log(`${AIMED_KILLS} kills ${moment}: ${passed} came after it was stored`)
    expect(passed).toBeGreaterThan(0)
  })

for (const opponent of ['a bot', 'a second person'])
  test(`${AIMED_KILLS} kills in a duel against ${opponent} lose no swap, and end it once`, async ({
    launch,
    folder,
  }) => {
    await putSettings(folder)
    for (const each of ['games', 'saves']) mkdirSync(join(folder, each))
    const rng = new Rng(1)
    let app = await launch()
    const { id: owner, name } = await call(app, 'addPlayer', 'Bo')
    const against = opponent === 'a bot' ? { bot: 1 as const } : { name, owner }
    let over = 0

    for (let kills = 0; kills < AIMED_KILLS; kills++) {
      // Ada's swap is the last of the duel, the one before it, or the last of her turn.
      const left = [1, 2, 6][kills % 3]
      const versus = { side: sideToMove(left), against }
      const played = playedDuel(kills + 1, { moves: DUEL_SWAPS - left, versus })
      // The menu suggests it only if no duel has been finished since.
      const game = { ...played, playedAt: new Date().toISOString() }
      await call(app, 'saveGame', game)
      await app.page.reload()
      await continueDuel(app.page)
      await awaitTurn(app.page, /Your turn|Ada/)
      const [swap] = Session.resume(game.replay).moves()
      await play.click(app.page, swap)
      const madeAt = Date.now()
      const aim = ['games', 'saves'][rng.below(4)]
      await Promise.race([delay(rng.below(6000)), ...(aim ? [nextWrite(join(folder, aim))] : [])])
      const isOwed = madeAt < Date.now() - MAY_LOSE_MS
      await kill(app)

      app = await launch()
      const saves = (await call(app, 'savedGames')).map((each) => each.game)
      const ended = (await call(app, 'duels')).slice(kills).map((each) => each.game)
      const kept = { id: game.id, assists: [], versus }
      expect([...saves, ...ended]).toMatchObject([kept])
      expect(readdirSync(folder)).not.toContain('damaged')
      const [waiting] = saves
      if (!waiting) {
        expect(ended).toMatchObject([{ complete: true, moves: DUEL_SWAPS }])
        over++
        continue
      }
      const since = waiting.replay.moves.slice(DUEL_SWAPS - left).map(({ move }) => move)
      expect(since.length).toBeLessThan(left)
      if (isOwed) expect(since[0]).toEqual(swap)
      await call(app, 'finishGame', waiting)
    }
    console.log(`${AIMED_KILLS} kills in a duel against ${opponent}: ${over} came after its end`)
    expect(over).toBeGreaterThan(0)
  })

test(`${AIMED_KILLS} kills in the editor leave one level, and lose at most a second of work`, async ({
  launch,
  folder,
}) => {
  await putSettings(folder)
  mkdirSync(join(folder, 'levels'))
  const rng = new Rng(1)
  let app = await launch()
  await call(app, 'keepLevel', crypto.randomUUID(), drafted(1), 'made')
  let [moves, midWrite] = [1, 0]

  for (let kills = 0; kills < AIMED_KILLS; kills++) {
    const { page } = app
    await app.button('Workshop').click()
    await app.button('Pond').click()
    await play.answer(page, 'Edit')
    const field = page.getByRole('spinbutton', { name: 'Moves', exact: true })
    await expect(field).toHaveValue(String(moves))
    // The moves tell each state of the level from the others.
    const states = [{ moves, at: 0 }]
    let dying = false
    const paint = async () => {
      for (;;) {
        await page.mouse.click(...(await play.centreOf(page, { col: states.length % 5, row: 2 })))
        const state = { moves: ((moves + states.length - 1) % 200) + 1, at: Infinity }
        states.push(state)
        await field.fill(String(state.moves))
        state.at = Date.now()
      }
    }
    const painting = paint().catch((error: unknown) => {
      if (!dying) throw error
    })
    await Promise.race([painting, delay(rng.below(4) * rng.below(1500))])
    if (rng.below(3) > 0) await Promise.race([painting, nextWrite(join(folder, 'levels'))])
    dying = true
    const killedAt = Date.now()
    await kill(app)
    await painting
    const files = readdirSync(join(folder, 'levels'))
    if (files.length !== 2) midWrite++

    app = await launch()
    const levels = await call(app, 'levels')
    expect(levels).toHaveLength(1)
    moves = levels[0].draft.moves
    const owed = states.findLastIndex(({ at }) => at < killedAt - MAY_LOSE_MS)
    expect(states.slice(owed).map((state) => state.moves)).toContain(moves)
    expect(readdirSync(folder)).not.toContain('damaged')
  }
  console.log(`${AIMED_KILLS} kills in the editor: ${midWrite} came in the middle of a save`)
  expect(moves).not.toBe(1)
})
