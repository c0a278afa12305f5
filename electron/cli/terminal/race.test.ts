import { expect, test } from 'vitest'
import { playLevel } from 'gemfall-core/internal/engine'
import { levelDeal } from 'gemfall-core/internal/formats'
import { Session } from 'gemfall-core/internal/game'
import { journeyLevel } from 'gemfall-core/internal/journey'
import { Rival } from './race.ts'

test('a rival at a level is shown with what is left of their goals', () => {
  const replay = playLevel(levelDeal(journeyLevel(11), 1), 'engine')
  const rival = new Rival({ name: 'Bo', assists: [], daily: null, replay })
  const [{ count }] = replay.deal.goals
  expect(rival.describe(new Session(replay.deal))).toContain(`(frost ${count} to go)`)
})
