import { readFile, readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { type Page, expect } from '@playwright/test'
import type { Board } from 'gemfall-core/internal/board'
import { readReplay } from 'gemfall-core/internal/formats'
import { type Deal, Session, type SharedGame, modeOf } from 'gemfall-core/internal/game'
import { type Move, asMatchMode, moveName } from 'gemfall-core/internal/rules'
import {
  button,
  largestPick,
  matchingSwaps,
  readBoard,
  readFigure,
  results,
  settled,
} from './play.ts'

const gems = ({ tiles }: Board) => tiles.map((tile) => tile && `${tile.colour} ${tile.special}`)

export async function expectBoard(page: Page, board: Board) {
  await expect.poll(async () => gems(await readBoard(page))).toEqual(gems(board))
}

/** The window shows this session's board and score. */
export async function expectPosition(page: Page, { state }: Session) {
  await expectBoard(page, state.board)
  await expect.poll(() => readFigure(page)).toBe(state.score)
}

/** Plays a move, which must be legal, and its whole chain. */
export function playOut(session: Session, move: Move) {
  expect(session.play(move).ok, moveName(move)).toBe(true)
  session.settle()
  // Past a reshuffle, whose tiles are still moving when the board has settled.
  session.advance(session.time + 1000)
}

/** A move that scores, and a diagonal one where the mode has them. */
export function goodMove(deal: Deal, board: Board): Move {
  const mode = modeOf(deal)
  if (mode.ruleset === 'collapse') return largestPick(board)!
  const swaps = matchingSwaps(board, asMatchMode(mode).rules.freeSwaps)
  return swaps.find(({ from, to }) => from.col !== to.col && from.row !== to.row) ?? swaps[0]
}

type Make = (move: Move, index: number) => Promise<void>

/** Plays that many moves of a match mode, each on a settled board, and gives them. */
export async function playSwaps(page: Page, deal: Deal, count: number, make: Make) {
  const moves: Move[] = []
  while (moves.length < count) {
    const move = goodMove(deal, await readBoard(page))
    await make(move, moves.push(move) - 1)
    await page.locator('[role="grid"][aria-busy="false"]').or(button(page, 'Play again')).waitFor()
  }
  return moves
}

/** Plays a fresh Collapse deal until no group is left, and gives the moves. */
export async function playPicks(page: Page, deal: Deal, make: Make) {
  const session = new Session(deal)
  const moves: Move[] = []
  while (!session.state.over) {
    await settled(page)
    const move = goodMove(deal, session.state.board)
    await make(move, moves.push(move) - 1)
    playOut(session, move)
  }
  return moves
}

/** The finished games in a data folder, oldest first. */
export async function storedGames(folder: string): Promise<SharedGame[]> {
  const names = await readdir(join(folder, 'games')).catch(() => [])
  const games: SharedGame[] = []
  for (const name of names.filter((each) => each.endsWith('.gemfall'))) {
    const read = readReplay(await readFile(join(folder, 'games', name), 'utf8'))
    if (!read.ok) throw new Error(`${name}: ${read.error.cause}`)
    games.push(read.value.game)
  }
  return games.toSorted((a, b) => a.playedAt!.localeCompare(b.playedAt!))
}

/**
 * Waits for the results, which must show what the rules give for these moves on this deal. Only
 * the times of the moves are taken from the stored game.
 */
export async function expectResults(page: Page, folder: string, deal: Deal, moves: Move[]) {
  await results(page)
  const { replay } = (await storedGames(folder)).at(-1)!
  expect(replay.deal).toEqual(deal)
  expect(replay.moves.map(({ move }) => moveName(move))).toEqual(moves.map(moveName))
  const timed = moves.map((move, index) => ({ move, at: replay.moves[index].at }))
  const { state } = Session.resume({ deal, moves: timed, end: replay.end })
  expect(state.score).toBeGreaterThan(0)
  expect(await readFigure(page)).toBe(state.score)
  return state
}
