import { once } from 'node:events'
import { mkdirSync, readdirSync, watch } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { Rng } from 'gemfall-core/internal/base'
import { countTiles } from 'gemfall-core/internal/board'
import { checkReplay } from 'gemfall-core/internal/game'
import { pickGroup } from 'gemfall-core/internal/rules'
import { DEFAULT_SETTINGS } from '../../electron/shared/settings.ts'
import type { App } from '../support/app.ts'
import { call, kill, spawnApp } from '../support/main-process.ts'
import { putSettings } from '../support/settings.ts'
import { expect, test } from '../support/test.ts'
import * as play from '../support/play.ts'

const KILLS = Number(process.env.GEMFALL_KILLS ?? 200)
const MAY_LOSE_MS = 1000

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
