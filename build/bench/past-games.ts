import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeReplay } from 'gemfall-core/internal/formats'
import { type Game, newDeal } from 'gemfall-core/internal/game'
import { MODE_IDS } from 'gemfall-core/internal/rules'
import { playedGame, scoreOf } from '../../electron/storage/testing/games.ts'

/** Each is stored many times under other ids and dates, which costs the app the same. */
const DEALS_A_MODE = 20
const MOVES = 40
const HOUR_MS = 3_600_000
const HOURS_A_DAY = 24

export interface Scored {
  readonly game: Game
  readonly score: number
}

/** Ordinary finished games of every mode, one for each hour back from now and a daily for each day. */
export function* pastGames(count: number): Generator<Scored> {
  const played = MODE_IDS.flatMap((mode) =>
    Array.from({ length: DEALS_A_MODE }, (_, seed) => {
      const game = playedGame(seed, { deal: newDeal(mode, seed), moves: MOVES })
      return { game, score: scoreOf(game) }
    }),
  )
  for (const [first, { game, score }] of played.entries()) {
    for (let number = first; number < count; number += played.length) {
      const playedAt = new Date(Date.now() - number * HOUR_MS).toISOString()
      const daily = number % HOURS_A_DAY === 0 ? playedAt.slice(0, 10) : null
      yield { game: { ...game, id: `stored-${number}`, playedAt, daily }, score }
    }
  }
}

/** `folder` is the one that holds the games' files. */
export function storeGames(folder: string, count: number): void {
  mkdirSync(folder, { recursive: true })
  for (const { game, score } of pastGames(count))
    writeFileSync(join(folder, `${game.id}.gemfall`), writeReplay(game, score))
}
