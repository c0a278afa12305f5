import type { Page } from '@playwright/test'
import { playLevel } from 'gemfall-core/internal/engine'
import { levelDeal } from 'gemfall-core/internal/formats'
import { type Game, checkReplay } from 'gemfall-core/internal/game'
import { journeyLevel } from 'gemfall-core/internal/journey'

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
