import { type Page, expect } from '@playwright/test'
import { duelSwap, viewOf } from 'gemfall-core/internal/engine'
import { type DuelBot, type Game, Session, type Versus, newDeal } from 'gemfall-core/internal/game'
import type { BySide, Side, Swap } from 'gemfall-core/internal/rules'
import { button, figure, grid, matchingSwaps, readBoard, readFigure } from './play.ts'
import { openStorage } from './storage.ts'

export interface Waiting {
  /** A bot, or the name of a second person. Ada is the first. */
  readonly against: DuelBot | { readonly name: string; readonly gentle?: boolean }
  /** Of both sides. */
  readonly swapsLeft: number
  /** Ada's. */
  readonly side?: Side
  readonly seed?: number
  readonly headStart?: BySide<number>
}

/** Plays the swap that scores most, to a still board. */
export function playBest(session: Session): Swap {
  const swap = duelSwap('greedy', viewOf(session.state))
  session.play(swap)
  session.settle()
  return swap
}

export function duelUpTo({ swapsLeft, seed = 1, headStart }: Waiting): Session {
  const session = new Session({ ...newDeal('duel', seed), ...(headStart && { headStart }) })
  while (session.state.movesLeft! > swapsLeft) playBest(session)
  return session
}

/** Leaves a duel of Ada's waiting in the data folder. With no swap left, it is a finished one. */
export async function storeDuel(folder: string, waiting: Waiting) {
  const { against, swapsLeft, side = 0, seed = 1 } = waiting
  const storage = openStorage(folder)
  const { calls } = storage
  const ada = (await calls.playAs('Ada')).player!
  let seat: Versus['against']
  if (typeof against === 'object') {
    const { id, name } = await calls.addPlayer(against.name)
    if (against.gentle) await calls.changePlayer(id, { gentle: true })
    seat = { name, owner: id }
  } else {
    seat = { bot: against }
  }
  const session = duelUpTo(waiting)
  const game: Game = {
    id: `duel-${String(seed).padStart(6, '0')}`,
    name: ada.name,
    owner: ada.id,
    playedAt: new Date(Date.UTC(2026, 0, 2, seed)).toISOString(),
    assists: [],
    daily: null,
    versus: { side, against: seat },
    replay: session.replay(),
  }
  await (swapsLeft > 0 ? calls.saveGame(game) : calls.finishGame(game))
  await storage.flush()
  return { game, session }
}

export const turn = (page: Page) => figure(page, 'Turn')
export const scoreOf = (page: Page, name: string) => readFigure(page, `${name}’s score`)

/** Waits until a person may swap, and the plate says this. */
export async function awaitTurn(page: Page, words: string | RegExp = 'Your turn') {
  await expect(turn(page)).toContainText(words, { timeout: 60_000 })
  await grid(page).and(page.locator('[aria-busy="false"]:not([aria-readonly="true"])')).waitFor()
}

/** From the menu, the duel that was played last. */
export async function continueDuel(page: Page) {
  await button(page, 'Continue').click()
  await turn(page).waitFor()
}

export async function anySwap(page: Page): Promise<Swap> {
  return matchingSwaps(await readBoard(page))[0]
}

export async function duelResults(page: Page) {
  await expect(button(page, 'Rematch')).toBeEnabled({ timeout: 60_000 })
}
