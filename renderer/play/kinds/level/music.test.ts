import { signal } from '@preact/signals'
import { expect, test, vi } from 'vitest'
import { levelDeal } from 'gemfall-core/internal/formats'
import { Session } from 'gemfall-core/internal/game'
import { journeyLevel } from 'gemfall-core/internal/journey'
import type { Round } from '../../round.ts'

vi.stubGlobal('document', { documentElement: {} })
const { levelMood } = await import('./music.ts')

function moodAt(number: number, movesLeft: number) {
  const session = new Session(levelDeal(journeyLevel(number), 1))
  return levelMood({ session, state: signal({ ...session.state, movesLeft }) } as unknown as Round)
}

test('each region has its own piece, which grows tense in the last moves', () => {
  const moods = [1, 11, 21, 31, 41, 60].map((number) => moodAt(number, 6))
  expect(moods).toEqual(['cavern', 'glacier', 'volcano', 'ruins', 'night', 'grove'])
  expect(moodAt(21, 2)).toBe('volcanoTense')
})
