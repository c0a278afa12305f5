import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { playLevel } from 'gemfall-core/internal/engine'
import { levelDeal } from 'gemfall-core/internal/formats'
import { type Game, Session, checkReplay } from 'gemfall-core/internal/game'
import { journeyLevel } from 'gemfall-core/internal/journey'
import { parseMove } from 'gemfall-core/internal/rules'

export const levelStop = (page: Page, number: number) =>
  page.getByRole('button', { name: `Level ${number}`, exact: true })

/** A win at this level of the journey, to be stored. */
export function wonLevel(number: number, name = 'Ada'): Game {
  for (let seed = 1; ; seed++) {
    const replay = playLevel(levelDeal(journeyLevel(number), seed), 'casual')
    const checked = checkReplay(replay)
    if (!checked.ok || !checked.value.won) continue
    const playedAt = '2026-01-01T12:00:00Z'
    return { id: `won-level-${number}`, name, playedAt, assists: [], daily: null, replay }
  }
}

/** The three-star win that is kept for each of the sixty. */
export function journeyWins(): Game[] {
  const kept = new URL('../../core/src/journey/fixtures/wins.txt', import.meta.url)
  return readFileSync(kept, 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line, index) => {
      const [seed, ...swaps] = line.split(',')
      const session = new Session(levelDeal(journeyLevel(index + 1), Number(seed)))
      for (const swap of swaps) {
        session.play(parseMove(swap)!)
        session.settle()
      }
      const [id, playedAt] = [`won-level-${index + 1}`, '2026-01-01T12:00:00Z']
      return { id, name: 'Ada', playedAt, assists: [], daily: null, replay: session.replay() }
    })
}

/** A win at the journey's first level, which claims another place. */
export function wonAt(place: { endless: number } | { day: string }, name = 'Ada'): Game {
  const game = wonLevel(1, name)
  const { number: _number, ...level } = game.replay.deal.level!
  const deal = { ...game.replay.deal, level: { ...level, ...place } }
  const id = `won-${name.toLowerCase()}-at-${Object.values(place).join('')}`
  return { ...game, id, replay: { ...game.replay, deal } }
}

/** A level's file. `c1 d1` wins it, on any deal. */
export const shortLevel = (moves: number) => `name: Short
moves: ${moves}
colours: 6
goals: frost

1  1  5  1 3
3  4  1  6 4
5  6  3  4 1
4  3  6  5 6
2f 2f 5f 2 3
`
